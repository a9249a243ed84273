#include "serialization/archive/reader.h"

#include "serialization/archive/fstring.h"

#include <algorithm>
#include <limits>

namespace sw {

Reader::Reader(ByteView bytes, std::uint32_t offset)
    : m_data(bytes.data())
    , m_offset(0)
    , m_end(static_cast<std::uint32_t>(
          std::min<std::size_t>(bytes.size(), std::numeric_limits<std::uint32_t>::max())))
{
    skip(offset);
}

bool Reader::fail(Message why)
{
    if (!m_failed) {
        m_failed = true;
        m_failedAt = m_offset;
        m_why = std::move(why);
    }
    return false;
}

bool Reader::failLike(const Reader& other)
{
    if (ok()) {
        fail(other.error().message);
        m_failedAt = other.m_failedAt;
    }
    return false;
}

bool Reader::failShort(std::uint64_t size)
{
    if (m_failed)
        return false;
    m_wanted = size;
    m_available = remaining();
    return fail({});
}

bool Reader::failLeftOver()
{
    return ok() && fail(Core::tr("%1 bytes are left over").arg(remaining()));
}

Error Reader::error() const
{
    Error error{m_why.empty() ? Core::tr("needs %1 bytes, %2 remain").arg(m_wanted).arg(m_available) : m_why};
    error.offset = m_failedAt;
    return error;
}

void Reader::rewind(std::uint32_t offset)
{
    m_offset = std::min(offset, m_end);
    m_failed = false;
}

bool Reader::readBool()
{
    const auto value = read<std::uint32_t>();
    if (value <= 1)
        return value == 1;
    m_offset -= 4;
    return fail(Core::tr("expected a bool (0 or 1), found %1").arg(value));
}

std::uint32_t Reader::readCount(std::uint32_t smallestElement)
{
    const auto count = read<std::int32_t>();
    if (count >= 0 && static_cast<std::uint64_t>(count) * smallestElement <= remaining())
        return static_cast<std::uint32_t>(count);
    const std::uint32_t available = remaining();
    m_offset -= 4;
    fail(Core::tr("a count of %1 does not fit the %2 bytes that remain").arg(count).arg(available));
    return 0;
}

bool Reader::skipString()
{
    const std::uint32_t begin = m_offset;
    const std::int64_t length = read<std::int32_t>();
    if (length == 0)
        return ok();
    if (!skip(static_cast<std::uint64_t>(length > 0 ? length : -2 * length)))
        return false;
    if (m_data[m_offset - 1] == 0 && (length > 0 || m_data[m_offset - 2] == 0))
        return true;
    m_offset = begin;
    return fail(Core::tr("expected a string, but it has no terminator"));
}

std::string Reader::readString()
{
    const std::uint32_t begin = m_offset;
    return skipString() ? decodeFString(since(begin)) : std::string();
}

} // namespace sw
