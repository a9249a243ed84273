#include "serialization/wrapper/checksums.h"

#include "serialization/container/deflate.h"

#include <algorithm>
#include <map>

namespace sw {
namespace {

/// The CRC-32 of `bytes` from each of the header's first and last places, to that place. One pass serves all.
std::map<std::uint32_t, std::size_t> crcsFrom(ByteView bytes, std::size_t headerBegin, std::size_t headerEnd)
{
    constexpr std::size_t reach = 64;
    const ByteView rest = bytes.subspan(headerEnd);
    const std::uint32_t restCrc = crc32Of(rest);
    std::map<std::uint32_t, std::size_t> places;
    const auto add = [&](std::size_t from) {
        places.emplace(joinCrc32(crc32Of(bytes.subspan(from, headerEnd - from)), restCrc, rest.size()), from);
    };
    add(0);
    for (std::size_t from = headerBegin; from <= headerEnd; ++from) {
        if (from - headerBegin <= reach || headerEnd - from <= reach)
            add(from);
    }
    places.erase(0); // That of no bytes.
    return places;
}

} // namespace

Checksums::Checksums(ByteView file, std::size_t headerBegin, std::size_t headerEnd)
{
    constexpr std::size_t longestHeader = 1 << 16;
    if (file.size() < headerEnd + 4 || headerEnd - headerBegin > longestHeader)
        return;
    const auto relative = [headerBegin](std::size_t from) {
        return from < headerBegin ? std::nullopt : std::optional(from - headerBegin);
    };
    // Plain properties end in zeros or in `None`, and then cost nothing here.
    const auto last = load<std::uint32_t>(file.data() + file.size() - 4);
    if (last != 0 && !asText(file).ends_with(std::string_view("None\0", 5))) {
        const auto places = crcsFrom(file.first(file.size() - 4), headerBegin, headerEnd);
        if (const auto found = places.find(last); found != places.end())
            m_last = Word{0, relative(found->second)};
    }
    if (headerEnd - headerBegin < 4)
        return;
    const auto places = crcsFrom(file.first(file.size() - (m_last ? 4 : 0)), headerBegin, headerEnd);
    for (std::size_t end = headerEnd; end >= headerBegin + 4; --end) {
        const auto found = places.find(load<std::uint32_t>(file.data() + end - 4));
        if (found != places.end() && found->second >= end)
            m_inHeader.push_back({end - 4 - headerBegin, relative(found->second)});
    }
}

std::vector<std::size_t> Checksums::inHeader() const
{
    std::vector<std::size_t> places(m_inHeader.size());
    std::transform(m_inHeader.begin(), m_inHeader.end(), places.rbegin(),
                   [](const Word& word) { return word.at; });
    return places;
}

void Checksums::refresh(std::span<Byte> file, std::size_t headerBegin) const
{
    const ByteView covered = file.first(file.size() - (m_last ? 4 : 0));
    const auto crcFor = [&](const Word& word) {
        return crc32Of(covered.subspan(word.from ? headerBegin + *word.from : 0));
    };
    for (const Word& word : m_inHeader)
        store(file.data() + headerBegin + word.at, crcFor(word));
    if (m_last)
        store(file.data() + covered.size(), crcFor(*m_last));
}

} // namespace sw
