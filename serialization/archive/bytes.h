#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sw {

static_assert(std::endian::native == std::endian::little, "values are loaded with memcpy");

using Byte = std::uint8_t;
using ByteView = std::span<const Byte>;

void* allocateBuffer(std::size_t size);
void freeBuffer(void* buffer, std::size_t size) noexcept;

/// Skips zero-filling and asks for huge pages: on a large save both cost more than parsing it.
template <typename T>
struct BufferAllocator {
    using value_type = T;

    BufferAllocator() = default;
    template <typename U>
    explicit BufferAllocator(const BufferAllocator<U>&) noexcept
    {
    }

    T* allocate(std::size_t count) { return static_cast<T*>(allocateBuffer(count * sizeof(T))); }
    void deallocate(T* buffer, std::size_t count) noexcept { freeBuffer(buffer, count * sizeof(T)); }
    template <typename U>
    void construct(U* place) noexcept
    {
        ::new (static_cast<void*>(place)) U;
    }
    bool operator==(const BufferAllocator&) const = default;
};

/// `Bytes(n)` and `resize(n)` leave the new bytes uninitialised.
using Bytes = std::vector<Byte, BufferAllocator<Byte>>;
using SharedBytes = std::shared_ptr<const Bytes>;

/// A view that keeps alive the buffer it points into.
struct Slice {
    SharedBytes owner;
    ByteView view;

    Slice() = default;
    explicit Slice(Bytes bytes);
    Slice(SharedBytes buffer, ByteView part);

    Slice sub(std::size_t offset, std::size_t size = std::dynamic_extent) const
    {
        return {owner, view.subspan(offset, size)};
    }
};

template <typename T>
T load(const Byte* at)
{
    T value;
    std::memcpy(&value, at, sizeof(T));
    return value;
}

template <typename T>
void store(Byte* at, T value)
{
    std::memcpy(at, &value, sizeof(T));
}

inline void append(Bytes& out, ByteView bytes)
{
    if (bytes.empty())
        return;
    const std::size_t at = out.size();
    out.resize(at + bytes.size());
    std::memcpy(out.data() + at, bytes.data(), bytes.size());
}

template <typename T>
void appendNumber(Bytes& out, T value)
{
    out.resize(out.size() + sizeof(T));
    store(out.data() + out.size() - sizeof(T), value);
}

inline std::string_view asText(ByteView bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView asBytes(std::string_view text)
{
    return {reinterpret_cast<const Byte*>(text.data()), text.size()};
}

inline bool sameBytes(ByteView a, ByteView b)
{
    return a.size() == b.size()
        && (a.empty() || a.data() == b.data() || std::memcmp(a.data(), b.data(), a.size()) == 0);
}

Bytes toBytes(ByteView bytes);
std::string toHex(ByteView bytes);
/// Accepts either case, and white space between bytes.
std::optional<Bytes> fromHex(std::string_view text);

} // namespace sw
