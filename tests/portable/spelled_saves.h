#pragma once

#include "tests/support/wire.h"

/// Small saves that are spelled out by hand, each with one text that the caller chooses.
namespace sw::test::spelled {

using wire::Data;

/// Properties of many types with tags of UE 4; `Hero` holds the text.
Data properties(std::string_view hero);
/// The same with tags of UE 5.4.
Data properties54(std::string_view hero);
/// A save with no header: GameID, which holds the text, Timestamp and SavedActors.
Data actors(std::string_view gameId);
/// A Torque object in UTF-16; `Hero` holds the text.
Data script(std::string_view hero);

/// Palworld's container.
Data plz(const Data& payload);

} // namespace sw::test::spelled
