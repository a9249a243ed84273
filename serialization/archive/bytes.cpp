#include "serialization/archive/bytes.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sw {
namespace {

constexpr std::size_t hugePageSize = std::size_t{2} << 20;

int hexDigitValue(char digit)
{
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    const int lower = digit | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

} // namespace

void* allocateBuffer(std::size_t size)
{
    if (size < hugePageSize)
        return ::operator new(size);
    void* buffer = ::operator new (size, std::align_val_t{hugePageSize});
#ifdef __linux__
    madvise(buffer, size, MADV_HUGEPAGE);
#endif
    return buffer;
}

void freeBuffer(void* buffer, std::size_t size) noexcept
{
    if (size < hugePageSize)
        ::operator delete(buffer);
    else
        ::operator delete (buffer, std::align_val_t{hugePageSize});
}

Slice::Slice(Bytes bytes)
    : owner(std::make_shared<const Bytes>(std::move(bytes)))
    , view(*owner)
{
}

Slice::Slice(SharedBytes buffer, ByteView part)
    : owner(std::move(buffer))
    , view(part)
{
}

Bytes toBytes(ByteView bytes)
{
    Bytes copy;
    append(copy, bytes);
    return copy;
}

std::string toHex(ByteView bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    text.reserve(bytes.size() * 2);
    for (const Byte byte : bytes) {
        text += digits[byte >> 4];
        text += digits[byte & 15];
    }
    return text;
}

std::optional<Bytes> fromHex(std::string_view text)
{
    constexpr std::string_view spaces = " \t\r\n";
    Bytes bytes;
    for (std::size_t at = text.find_first_not_of(spaces); at < text.size();
         at = text.find_first_not_of(spaces, at + 2)) {
        const int high = hexDigitValue(text[at]);
        const int low = at + 1 < text.size() ? hexDigitValue(text[at + 1]) : -1;
        if (high < 0 || low < 0)
            return std::nullopt;
        bytes.push_back(static_cast<Byte>(high * 16 + low));
    }
    return bytes;
}

} // namespace sw
