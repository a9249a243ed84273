#pragma once

#include "serialization/tree/segment_builder.h"
#include "serialization/tree/tree.h"

namespace sw {

/// A game's own bytes before its properties, and the words in them that hold the length of what follows.
class Prefix {
public:
    /// `starts` and `ends` are where a length could be counted from and to, besides the word itself
    /// and the payload's ends.
    Prefix(ByteView payload, std::uint32_t begin, std::uint32_t end, std::span<const std::uint32_t> starts,
           std::span<const std::uint32_t> ends);

    std::uint32_t unexplainedBytes() const
    {
        return m_end - m_begin - 4 * static_cast<std::uint32_t>(m_words.size());
    }
    /// Adds the pinned `@prefix` node, unless it would be empty. It may take a control byte as its tail.
    void addTo(SegmentBuilder& builder, std::uint32_t tailEnd) const;
    /// For the root that holds it: writes it with the lengths put right, and leaves new children to `inner`.
    std::shared_ptr<const BranchCodec> codec(std::shared_ptr<const BranchCodec> inner) const;

    struct LengthWord {
        std::uint32_t at;                  ///< From the prefix's first byte.
        std::optional<std::uint32_t> from; ///< The same; nothing for the payload's first byte.
        std::uint32_t beforeEnd;
    };

private:
    std::uint32_t m_begin, m_end;
    std::vector<LengthWord> m_words;
};

} // namespace sw
