#pragma once

#include "tests/support/wire.h"

/// The save plugins' files, spelled out from their formats' descriptions. Each holds one text that the caller
/// chooses, with sizes and offsets after it that depend on its length.
namespace sw::test::spelled {

/// Rama Save System's payload for 4.27, with no chunks. Two actors, each with `Label` and `Coins`; the
/// first one's `Label` is the text.
wire::Data ramaPayload(std::string_view label);

/// Stock SPUD of version 2, 3 or 4. Level `Cave` has the actor `Chest_1`, whose `Label` is the text and whose
/// `Coins` follow it, a spawned chest and the destroyed `Wall_3`.
wire::Data spudSave(std::string_view label, int version = 4);

/// Easy Multi Save's level file of 5.3, in generation 1, 2 or 3, with no chunks. The actor `Cave_Chest` has
/// `Label`, which is the text, and a component.
wire::Data emsLevel(std::string_view label, int generation);
/// The third generation's header and footer around content as it is stored.
wire::Data emsFrame(const wire::Data& content, bool isCompressed);

/// An Oodle stream of stored blocks.
wire::Data storedOodle(const wire::Data& plain);
/// One of Unreal's chunks around an Oodle stream.
wire::Data oodleChunk(const wire::Data& stream, std::size_t plainSize);

} // namespace sw::test::spelled
