#pragma once

#include "serialization/container/container.h"
#include "serialization/container/deflate.h"

namespace sw {

struct FoundStream {
    std::size_t begin, end;
    std::size_t plainSize;
    Result<Unpacked> inside; ///< Its container packs the stream alone.
};

/// Tells whether a compressed stream begins at a place among a game's own bytes, and unpacks it.
class StreamFinder {
public:
    /// A raw LZ4 or Oodle block is taken only with its plain size: right before it, or in `plainSizes`.
    StreamFinder(Slice file, const OpenOptions& options, std::span<const std::size_t> plainSizes);

    /// Ask in the order of the places. All that it finds counts against the limit together.
    std::optional<FoundStream> at(std::size_t offset);
    /// False once false starts have cost several times the work of one pass.
    bool mayGoOn() const { return m_wasted <= 4 * m_file.view.size() + (1U << 20); }

private:
    std::optional<FoundStream> find(std::size_t offset);
    FoundStream chunksAt(std::size_t offset) const;
    std::optional<FoundStream> deflatedAt(std::size_t offset, Framing framing);
    std::optional<FoundStream> lz4FrameAt(std::size_t offset);
    std::optional<FoundStream> rawBlockAt(std::size_t offset);
    std::optional<FoundStream> rawBlockOf(std::size_t offset, std::size_t packedSize, std::size_t plainSize);

    Slice m_file;
    OpenOptions m_options;
    std::span<const std::size_t> m_plainSizes;
    std::size_t m_written;
    std::size_t m_lastEnd = 0;
    std::size_t m_wasted = 0;
};

/// Whether chunks, or a zlib or gzip stream, begin here.
bool hasStreamMark(ByteView bytes);

/// How far into a byte array a stream is looked for.
inline constexpr std::size_t longestArrayHeader = 64;

/// A glance that nearly all other bytes fail, quick enough for every byte array of a save.
bool mayHoldStream(ByteView array);

/// Whether an error ends the opening of the whole file, and not just of one stream.
inline bool endsOpening(const Error& error)
{
    return error.code() == ErrorCode::OverLimit || error.code() == ErrorCode::Cancelled;
}

} // namespace sw
