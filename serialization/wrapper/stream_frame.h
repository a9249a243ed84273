#pragma once

#include "serialization/wrapper/checksums.h"

namespace sw {

struct StreamPlace {
    std::size_t begin, end;
    std::size_t earlierEnd = 0; ///< Of another stream before it.
};

/// A game's own bytes before and after a compressed stream, and the words in them that depend on it.
class StreamFrame {
public:
    /// `file` must outlive it.
    StreamFrame(ByteView file, const StreamPlace& place, ByteView plain);

    std::size_t headerSize() const { return m_place.begin; }
    std::size_t unexplainedBytes() const;
    /// The file with another stream in the same place, and those words put right.
    Bytes around(ByteView packed, ByteView plain) const;

private:
    enum class Measure : std::uint8_t {
        PlainSize,
        Span, ///< A length or an offset that reaches across the stream, and so grows with it.
        PlainCrc,
        PackedCrc,
    };
    struct Word {
        std::size_t at; ///< In the original file.
        Measure measure;
    };

    bool spansStream(std::size_t at) const;

    ByteView m_file;
    StreamPlace m_place;
    Checksums m_checksums;
    std::vector<Word> m_words;
};

} // namespace sw
