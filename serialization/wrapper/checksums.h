#pragma once

#include "serialization/archive/bytes.h"

namespace sw {

/// The CRC-32s of a file's bytes as they are stored: in a game's header, or as the file's last word.
class Checksums {
public:
    Checksums() = default;
    /// Each covers the file from its first byte, or from a place in or right after the header, to its end.
    Checksums(ByteView file, std::size_t headerBegin, std::size_t headerEnd);

    bool endsFile() const { return m_last.has_value(); }
    /// Where those in the header are, counted from its first byte.
    std::vector<std::size_t> inHeader() const;
    /// Puts them right in an edited file, whose header has the same size as before.
    void refresh(std::span<Byte> file, std::size_t headerBegin) const;

private:
    struct Word {
        std::size_t at;                  ///< From the header's first byte.
        std::optional<std::size_t> from; ///< The same; nothing for the file's first byte.
    };
    std::vector<Word> m_inHeader; ///< Last first, since an earlier one may cover a later one.
    std::optional<Word> m_last;
};

} // namespace sw
