#include "serialization/wrapper/stream_frame.h"

#include "serialization/container/chunks.h"
#include "serialization/container/deflate.h"
#include "serialization/wrapper/length_words.h"

#include <algorithm>

namespace sw {

StreamFrame::StreamFrame(ByteView file, const StreamPlace& place, ByteView plain)
    : m_file(file)
    , m_place(place)
{
    if (place.begin == 0 && place.end == file.size())
        return;
    m_checksums = Checksums(file, 0, place.begin);
    const std::vector<std::size_t> checksums = m_checksums.inHeader();
    const std::uint32_t plainCrc = crc32Of(plain);
    const std::uint32_t packedCrc = crc32Of(file.subspan(place.begin, place.end - place.begin));

    const auto search = [&](std::size_t begin, std::size_t end, bool holdsSizes) {
        for (std::size_t at = begin; at + 4 <= end; ++at) {
            const auto number = load<std::uint32_t>(file.data() + at);
            // A small number also reads as a multiple of 256 from the byte before it.
            const bool isSize =
                holdsSizes && (number % 256 != 0 || (at - begin) % 4 == 0 || (end - at) % 4 == 0);
            std::optional<Measure> measure;
            if (const std::size_t text = countedTextSize(file.subspan(at, end - at)))
                at += text - 1;
            else if (std::binary_search(checksums.begin(), checksums.end(), at))
                at += 3;
            else if (number == plainCrc || number == packedCrc)
                measure = number == plainCrc ? Measure::PlainCrc : Measure::PackedCrc;
            else if (isSize && at >= place.earlierEnd && number == plain.size())
                measure = Measure::PlainSize;
            else if (isSize && spansStream(at))
                measure = Measure::Span;
            if (measure && number != 0) {
                m_words.push_back({at, *measure});
                at += 3;
            }
        }
    };
    search(0, place.begin, true);
    // A long trailer is further data. Its sizes are its own, even where they equal this stream's.
    constexpr std::size_t longestFooter = 48;
    const std::size_t end = file.size() - (m_checksums.endsFile() ? 4 : 0);
    const bool isFooter = end <= place.end + longestFooter;
    search(place.end, std::min(end, place.end + longestFooter), isFooter);
    if (!isFooter)
        search(std::max(end - longestFooter, place.end + longestFooter), end, false);
}

bool StreamFrame::spansStream(std::size_t at) const
{
    const std::size_t number = load<std::uint32_t>(m_file.data() + at);
    const std::size_t packedSize = m_place.end - m_place.begin;
    if (number == m_file.size() || (number == packedSize && at >= m_place.earlierEnd))
        return true;
    if (at >= m_place.end)
        return number == at || number == m_place.end;
    const bool isWide = at + 8 <= m_place.begin && load<std::uint32_t>(m_file.data() + at + 4) == 0;
    const std::size_t lastEnd = m_file.size() - (m_checksums.endsFile() ? 4 : 0);
    for (const std::size_t to : {m_place.end, lastEnd, m_file.size()}) {
        for (const std::size_t from : {std::size_t{0}, at, at + (isWide ? 8 : 4), at + 4, m_place.begin}) {
            if (number == to - from && (at >= m_place.earlierEnd || from != m_place.begin))
                return true;
        }
    }
    return number > m_place.end && number < m_file.size() && atChunk(m_file.subspan(number));
}

std::size_t StreamFrame::unexplainedBytes() const
{
    const std::size_t words =
        m_words.size() + m_checksums.inHeader().size() + (m_checksums.endsFile() ? 1 : 0);
    const std::size_t size = m_file.size() - (m_place.end - m_place.begin);
    return size - std::min(size, 4 * words);
}

Bytes StreamFrame::around(ByteView packed, ByteView plain) const
{
    Bytes out = toBytes(m_file.first(m_place.begin));
    append(out, packed);
    append(out, m_file.subspan(m_place.end));
    const std::size_t growth = out.size() - m_file.size(); // Wraps around where it shrinks, as do the sums.
    for (const Word& word : m_words) {
        Byte* const at = out.data() + (word.at < m_place.begin ? word.at : word.at + growth);
        if (word.measure == Measure::PlainSize)
            store(at, static_cast<std::uint32_t>(plain.size()));
        else if (word.measure == Measure::Span)
            store(at, static_cast<std::uint32_t>(load<std::uint32_t>(at) + growth));
        else
            store(at, crc32Of(word.measure == Measure::PlainCrc ? plain : packed));
    }
    m_checksums.refresh(out, 0);
    return out;
}

} // namespace sw
