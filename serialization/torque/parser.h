#pragma once

#include "serialization/format/open_options.h"
#include "serialization/torque/encoding.h"
#include "serialization/tree/segment.h"

#include <unordered_map>

namespace sw::torque {

/// Notes for values, by the offset at which their statement begins.
using NotesByOffset = std::unordered_map<std::uint32_t, Error>;

struct ParsedScript {
    SegmentPtr segment;
    std::optional<Error> damage{};
};

/// Fails only at a limit or a cancel. From a syntax error on, the text is one broken leaf.
Result<ParsedScript> parseScript(const Slice& file, const DetectedEncoding& detected,
                                 const OpenOptions& options, const NotesByOffset& notes = {});

/// Where a piece of script stands.
enum class Place : std::uint8_t { File, Object, Call };

/// Exactly one statement, member or argument, as the root of a segment.
Result<SegmentPtr> parseFragment(std::string_view text, Encoding encoding, Place place);

} // namespace sw::torque
