#pragma once

#include "serialization/tree/stream.h"
#include "serialization/wrapper/checksums.h"

#include <unordered_map>

namespace sw {

struct StreamPlace {
    std::size_t begin, end;
    std::size_t plainSize;
    std::optional<ByteView> plain; ///< Nothing for a stream that stays unread. Needed only to make the frame.
};

/// A game's own bytes before, between and after its compressed streams, and the words in them that depend on
/// those.
class StreamFrame {
public:
    /// `file` must outlive it.
    StreamFrame(ByteView file, std::vector<StreamPlace> places);

    const std::vector<StreamPlace>& places() const { return m_places; }
    std::size_t unexplainedBytes() const;
    /// Whether any of those words lies after the last stream.
    bool hasFooterWords() const;
    /// The file with other streams in the places where one is given, and those words put right.
    Bytes around(std::span<const std::optional<PackedBytes>> streams) const;

private:
    /// What a number would say about one stream.
    struct Meaning {
        StreamMeasure::Of of;
        std::size_t stream;
    };
    /// A place in the original file, and how many streams lie before it.
    struct Spot {
        std::size_t at, gap;
    };
    /// A number that has meanings, and where it stands.
    struct Candidates {
        std::vector<Meaning> meanings;
        std::vector<Spot> spots;
    };
    /// A length or an offset, which grows with the streams that it reaches across.
    struct Span {
        std::size_t at, from, to;
    };

    void search(std::size_t begin, std::size_t end, std::size_t gap, bool holdsSizes,
                std::unordered_map<std::uint32_t, Candidates>& byValue);
    const Meaning* meaningAt(const Candidates& candidates, std::size_t gap) const;
    std::optional<Span> spanAt(const Spot& spot) const;
    bool isBoundary(std::size_t offset) const;
    std::size_t streamsBefore(std::size_t offset) const;

    ByteView m_file;
    std::vector<StreamPlace> m_places;
    Checksums m_checksums;
    std::vector<std::pair<std::size_t, Meaning>> m_measures;
    std::vector<Span> m_spans;
};

std::uint32_t measureOf(StreamMeasure::Of of, const PackedBytes& bytes);

} // namespace sw
