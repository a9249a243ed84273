#pragma once

#include "serialization/tree/segment_builder.h"
#include "serialization/tree/tree.h"
#include "serialization/wrapper/checksums.h"

namespace sw {

inline constexpr const char* prefixName = "@prefix";
/// The root's last child, where further property lists follow the first.
inline constexpr const char* laterListsName = "@lists";

/// The size of the counted text that begins `bytes`, with its count; 0 if there is none. Nothing in it is a
/// measure of the file, whatever it happens to equal.
std::size_t countedTextSize(ByteView bytes);

/// The one leaf of a root's `@prefix`, if no word in it depends on the rest, so that it can change its size.
Node plainHeaderOf(const Node& root);

/// What a word in a game's own bytes could measure, besides the word's own place and the payload's ends.
struct Landmarks {
    std::vector<std::uint32_t> starts{}, ends{};
    std::vector<std::uint32_t> laterLists{}; ///< Where each child of `@lists` begins.
    bool cutShort = false;                   ///< The payload has lost its end.
};

/// A game's own bytes before its properties, and the words in them that depend on what follows: lengths,
/// offsets and checksums.
class Prefix {
public:
    Prefix(ByteView payload, std::uint32_t begin, std::uint32_t end, const Landmarks& landmarks = {});

    std::uint32_t unexplainedBytes() const
    {
        return m_end - m_begin - 4 * static_cast<std::uint32_t>(m_names.size());
    }
    /// The payload's last word is then a checksum, and must be the end of the root's tail.
    bool hasFinalChecksum() const { return m_checksums.endsFile(); }
    /// Adds the pinned `@prefix` node, unless it would be empty. It may take a control byte as its tail.
    void addTo(SegmentBuilder& builder, std::uint32_t tailEnd) const;
    /// For the root that holds it: writes it with those words put right, and leaves new children to `inner`.
    std::shared_ptr<const BranchCodec> codec(std::shared_ptr<const BranchCodec> inner) const;

    struct LengthWord {
        std::uint32_t at;                  ///< From the prefix's first byte.
        std::optional<std::uint32_t> from; ///< The same; nothing for the payload's first byte.
        std::uint32_t beforeEnd;
        std::optional<std::uint32_t> laterList{}; ///< It counts up to this one, not to the payload's end.
    };

private:
    std::uint32_t m_begin, m_end;
    Checksums m_checksums;
    std::vector<LengthWord> m_words;
    std::map<std::uint32_t, const char*> m_names; ///< Of each word that is understood, by its place.
};

} // namespace sw
