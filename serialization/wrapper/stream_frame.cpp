#include "serialization/wrapper/stream_frame.h"

#include "serialization/container/chunks.h"
#include "serialization/container/deflate.h"
#include "serialization/wrapper/length_words.h"

#include <algorithm>

namespace sw {

StreamFrame::StreamFrame(ByteView file, std::vector<StreamPlace> places)
    : m_file(file)
    , m_places(std::move(places))
{
    using Of = StreamMeasure::Of;
    const std::size_t count = m_places.size();
    if (count == 1 && m_places[0].begin == 0 && m_places[0].end == file.size())
        return;
    m_checksums = Checksums(file, 0, m_places[0].begin);
    std::unordered_map<std::uint32_t, Candidates> byValue;
    for (std::size_t stream = 0; stream < count; ++stream) {
        const StreamPlace& place = m_places[stream];
        const auto add = [&](Of of, std::size_t value) {
            byValue[static_cast<std::uint32_t>(value)].meanings.push_back({of, stream});
        };
        add(Of::PlainSize, place.plainSize);
        add(Of::StoredSize, place.end - place.begin);
        if (place.plain) {
            add(Of::PlainCrc, crc32Of(*place.plain));
            add(Of::StoredCrc, crc32Of(file.subspan(place.begin, place.end - place.begin)));
        }
    }

    // What lies far from any stream is further data. Its sizes are its own, even where they equal a stream's.
    constexpr std::size_t longestFooter = 48;
    constexpr std::size_t longestLaterHeader = 512;
    search(0, m_places[0].begin, 0, true, byValue);
    for (std::size_t gap = 1; gap <= count; ++gap) {
        const bool isLast = gap == count;
        const std::size_t begin = m_places[gap - 1].end;
        const std::size_t end = isLast ? file.size() - (m_checksums.endsFile() ? 4 : 0) : m_places[gap].begin;
        const std::size_t reach = isLast ? longestFooter : longestLaterHeader;
        if (end <= begin + reach) {
            search(begin, end, gap, true, byValue);
            continue;
        }
        search(begin, begin + longestFooter, gap, !isLast, byValue);
        search(std::max(end - reach, begin + longestFooter), end, gap, !isLast, byValue);
    }

    for (const auto& [value, found] : byValue) {
        // Streams of one size each have their own word, in their order, be it in a table or beside them.
        const bool pairsUp = found.spots.size() == found.meanings.size();
        for (std::size_t index = 0; index < found.spots.size(); ++index) {
            const Spot& spot = found.spots[index];
            if (const Meaning* meaning = pairsUp ? &found.meanings[index] : meaningAt(found, spot.gap))
                m_measures.emplace_back(spot.at, *meaning);
        }
    }
}

void StreamFrame::search(std::size_t begin, std::size_t end, std::size_t gap, bool holdsSizes,
                         std::unordered_map<std::uint32_t, Candidates>& byValue)
{
    const std::vector<std::size_t> checksums = gap == 0 ? m_checksums.inHeader() : std::vector<std::size_t>();
    for (std::size_t at = begin; at + 4 <= end; ++at) {
        const auto number = load<std::uint32_t>(m_file.data() + at);
        if (const std::size_t text = countedTextSize(m_file.subspan(at, end - at))) {
            at += text - 1;
            continue;
        }
        if (std::binary_search(checksums.begin(), checksums.end(), at)) {
            at += 3;
            continue;
        }
        if (number == 0)
            continue;
        // A small number also reads as a multiple of 256 from the byte before it.
        const bool isSize = holdsSizes && (number % 256 != 0 || (at - begin) % 4 == 0 || (end - at) % 4 == 0);
        const auto known = byValue.find(number);
        const bool isOutermost = gap == 0 || gap == m_places.size();
        if (known != byValue.end() && (isOutermost || meaningAt(known->second, gap) != nullptr)
            && (isSize || known->second.meanings.front().of >= StreamMeasure::Of::PlainCrc)) {
            known->second.spots.push_back({at, gap});
            at += 3;
        } else if (const std::optional<Span> span = isSize ? spanAt({at, gap}) : std::nullopt) {
            m_spans.push_back(*span);
            at += 3;
        }
    }
}

const StreamFrame::Meaning* StreamFrame::meaningAt(const Candidates& candidates, std::size_t gap) const
{
    const std::vector<Meaning>& meanings = candidates.meanings;
    const auto next = std::partition_point(meanings.begin(), meanings.end(),
                                           [gap](const Meaning& meaning) { return meaning.stream < gap; });
    if (next != meanings.end() && next->stream == gap)
        return &*next;
    if (next != meanings.begin() && std::prev(next)->stream + 1 == gap)
        return &*std::prev(next);
    return meanings.size() == 1 && (gap == 0 || gap == m_places.size()) ? meanings.data() : nullptr;
}

std::optional<StreamFrame::Span> StreamFrame::spanAt(const Spot& spot) const
{
    const auto [at, gap] = spot;
    const std::size_t number = load<std::uint32_t>(m_file.data() + at);
    if (number == m_file.size() || (gap != 0 && number == at))
        return Span{at, 0, number};
    if (gap < m_places.size()) {
        const StreamPlace& next = m_places[gap];
        const bool isWide = at + 8 <= next.begin && load<std::uint32_t>(m_file.data() + at + 4) == 0;
        const std::size_t lastEnd = m_file.size() - (m_checksums.endsFile() ? 4 : 0);
        for (const std::size_t to : {next.end, m_places.back().end, lastEnd, m_file.size()}) {
            for (const std::size_t from : {std::size_t{0}, at, at + (isWide ? 8 : 4), at + 4, next.begin}) {
                if (number == to - from)
                    return Span{at, from, to};
            }
        }
    }
    // An offset in a table counts from the file's first byte, or from the first stream's.
    const std::size_t first = m_places.front().begin;
    if (isBoundary(number))
        return Span{at, 0, number};
    if (gap == 0 && isBoundary(first + number))
        return Span{at, first, first + number};
    return std::nullopt;
}

bool StreamFrame::isBoundary(std::size_t offset) const
{
    const std::size_t before = streamsBefore(offset);
    if (before == 0)
        return false;
    return m_places[before - 1].end == offset
        || (before < m_places.size() ? m_places[before].begin == offset
                                     : offset < m_file.size() && atChunk(m_file.subspan(offset)));
}

std::size_t StreamFrame::streamsBefore(std::size_t offset) const
{
    return static_cast<std::size_t>(
        std::partition_point(m_places.begin(), m_places.end(),
                             [offset](const StreamPlace& place) { return place.end <= offset; })
        - m_places.begin());
}

std::size_t StreamFrame::unexplainedBytes() const
{
    const std::size_t words =
        m_measures.size() + m_spans.size() + m_checksums.inHeader().size() + (m_checksums.endsFile() ? 1 : 0);
    std::size_t size = m_file.size();
    for (const StreamPlace& place : m_places)
        size -= place.plain ? place.end - place.begin : 0;
    return size - std::min(size, 4 * words);
}

bool StreamFrame::hasFooterWords() const
{
    const std::size_t end = m_places.back().end;
    return m_checksums.endsFile()
        || std::any_of(m_measures.begin(), m_measures.end(),
                       [end](const auto& word) { return word.first >= end; })
        || std::any_of(m_spans.begin(), m_spans.end(), [end](const Span& span) { return span.at >= end; });
}

Bytes StreamFrame::around(std::span<const std::optional<PackedBytes>> streams) const
{
    Bytes out;
    std::vector<std::size_t> growth{0}; // Up to each gap. It wraps around where it shrinks, as do the sums.
    std::size_t done = 0;
    for (std::size_t index = 0; index < m_places.size(); ++index) {
        const StreamPlace& place = m_places[index];
        append(out, m_file.subspan(done, (streams[index] ? place.begin : place.end) - done));
        if (streams[index])
            append(out, streams[index]->stored.view);
        done = place.end;
        growth.push_back(out.size() - done);
    }
    append(out, m_file.subspan(done));

    const auto moved = [&](std::size_t offset) { return offset + growth[streamsBefore(offset)]; };
    for (const Span& span : m_spans)
        store(out.data() + moved(span.at), static_cast<std::uint32_t>(moved(span.to) - moved(span.from)));
    for (const auto& [at, meaning] : m_measures) {
        if (const std::optional<PackedBytes>& stream = streams[meaning.stream])
            store(out.data() + moved(at), measureOf(meaning.of, *stream));
    }
    m_checksums.refresh(out, 0);
    return out;
}

std::uint32_t measureOf(StreamMeasure::Of of, const PackedBytes& bytes)
{
    using Of = StreamMeasure::Of;
    const ByteView measured =
        of == Of::PlainSize || of == Of::PlainCrc ? bytes.plain.view : bytes.stored.view;
    return of >= Of::PlainCrc ? crc32Of(measured) : static_cast<std::uint32_t>(measured.size());
}

} // namespace sw
