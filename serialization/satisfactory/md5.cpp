#include "serialization/satisfactory/md5.h"

#include <cmath>

namespace sw::satisfactory {
namespace {

constexpr std::size_t md5BlockSize = 64;
using Md5State = std::array<std::uint32_t, 4>;

void digestBlock(Md5State& state, const Byte* block)
{
    static const std::array<std::uint32_t, 64> sines = [] {
        std::array<std::uint32_t, 64> table{};
        for (std::size_t step = 0; step < table.size(); ++step)
            table[step] =
                static_cast<std::uint32_t>(std::abs(std::sin(static_cast<double>(step + 1))) * 4294967296.0);
        return table;
    }();
    Md5State next = state;
    const auto round = [&](std::size_t number, std::array<int, 4> shifts, std::size_t first,
                           std::size_t stride, auto mix) {
        for (std::size_t step = 0; step < 16; ++step) {
            const auto [a, b, c, d] = next;
            const std::uint32_t sum = a + mix(b, c, d) + sines[number * 16 + step]
                + load<std::uint32_t>(block + 4 * ((first + step * stride) % 16));
            next = {d, b + std::rotl(sum, shifts[step % 4]), b, c};
        }
    };
    round(0, {7, 12, 17, 22}, 0, 1, [](auto b, auto c, auto d) { return (b & c) | (~b & d); });
    round(1, {5, 9, 14, 20}, 1, 5, [](auto b, auto c, auto d) { return (b & d) | (c & ~d); });
    round(2, {4, 11, 16, 23}, 5, 3, [](auto b, auto c, auto d) { return b ^ c ^ d; });
    round(3, {6, 10, 15, 21}, 0, 7, [](auto b, auto c, auto d) { return c ^ (b | ~d); });
    for (std::size_t word = 0; word < state.size(); ++word)
        state[word] += next[word];
}

} // namespace

std::array<Byte, 16> md5(ByteView bytes)
{
    Md5State state{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
    const std::size_t whole = bytes.size() / md5BlockSize * md5BlockSize;
    for (std::size_t at = 0; at < whole; at += md5BlockSize)
        digestBlock(state, bytes.data() + at);

    Bytes last = toBytes(bytes.subspan(whole));
    last.push_back(0x80);
    while (last.size() % md5BlockSize != md5BlockSize - 8)
        last.push_back(0);
    appendNumber<std::uint64_t>(last, std::uint64_t{bytes.size()} * 8);
    for (std::size_t at = 0; at < last.size(); at += md5BlockSize)
        digestBlock(state, last.data() + at);
    return std::bit_cast<std::array<Byte, 16>>(state);
}

} // namespace sw::satisfactory
