#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/archive/result.h"

namespace sw {

/// A cursor over little-endian bytes that never passes `end()`.
/// It remembers its first failure; from then on every read yields zero and moves nothing.
class Reader {
public:
    explicit Reader(ByteView bytes, std::uint32_t offset = 0);

    std::uint32_t offset() const { return m_offset; }
    std::uint32_t end() const { return m_end; }
    std::uint32_t remaining() const { return m_end - m_offset; }
    ByteView rest() const { return {m_data + m_offset, remaining()}; }
    ByteView since(std::uint32_t begin) const { return {m_data + begin, m_offset - begin}; }

    bool ok() const { return !m_failed; }
    /// Records a failure at the current offset, unless there is one already. Returns false.
    bool fail(Message why);
    /// Takes over the failure of another reader of the same bytes. Returns false.
    bool failLike(const Reader& other);
    Error error() const;
    /// Goes to `offset` and forgets any failure.
    void rewind(std::uint32_t offset);

    bool skip(std::uint64_t size)
    {
        if (m_failed || size > remaining())
            return failShort(size);
        m_offset += static_cast<std::uint32_t>(size);
        return true;
    }

    ByteView take(std::uint64_t size)
    {
        const std::uint32_t begin = m_offset;
        return skip(size) ? since(begin) : ByteView();
    }

    template <typename T>
    T read()
    {
        return skip(sizeof(T)) ? load<T>(m_data + m_offset - sizeof(T)) : T{};
    }

    /// A 4-byte bool, which must be 0 or 1.
    bool readBool();
    /// An int32 count that the remaining bytes could hold, at `smallestElement` bytes each.
    std::uint32_t readCount(std::uint32_t smallestElement = 1);
    /// Passes an FString, checking its length and terminator.
    bool skipString();
    std::string readString();

    /// Moves the end nearer for as long as it lives. Fails the reader if `size` bytes do not remain.
    class Region {
    public:
        Region(Reader& reader, std::uint64_t size);
        ~Region() { m_reader.m_end = m_outerEnd; }
        Region(const Region&) = delete;
        Region& operator=(const Region&) = delete;

        /// Fails the reader unless it stands at the region's end.
        bool finish() { return m_reader.expectEnd(); }

    private:
        Reader& m_reader;
        std::uint32_t m_outerEnd;
    };

    bool expectEnd() { return (ok() && m_offset == m_end) || failLeftOver(); }

private:
    bool failShort(std::uint64_t size);
    bool failLeftOver();

    const Byte* m_data;
    std::uint32_t m_offset;
    std::uint32_t m_end;
    bool m_failed = false;
    std::uint32_t m_failedAt = 0;
    // Trial readings fail often, so the commonest failure is worded only when it is asked for.
    std::uint64_t m_wanted = 0;
    std::uint32_t m_available = 0;
    Message m_why;
};

inline Reader::Region::Region(Reader& reader, std::uint64_t size)
    : m_reader(reader)
    , m_outerEnd(reader.m_end)
{
    if (size > reader.remaining())
        reader.failShort(size);
    else
        reader.m_end = reader.m_offset + static_cast<std::uint32_t>(size);
}

} // namespace sw
