#include "serialization/unreal/found_lists.h"

#include "serialization/unreal/broken_data.h"
#include "serialization/unreal/object_start.h"

#include <algorithm>

namespace sw::unreal {

std::optional<std::uint32_t> findTag(ByteView bytes, std::uint32_t from)
{
    // It is found backwards from its type's suffix.
    constexpr std::string_view suffix("Property\0", 9);
    const auto stringEndingAt = [&](std::size_t end, std::size_t longest) -> std::optional<std::size_t> {
        for (std::size_t length = 2; length <= longest && end >= from + length + 4; ++length) {
            if (load<std::uint32_t>(bytes.data() + end - length - 4) == length)
                return end - length - 4;
        }
        return std::nullopt;
    };
    const std::string_view text = asText(bytes);
    for (std::size_t at = text.find(suffix, from); at != std::string_view::npos;
         at = text.find(suffix, at + suffix.size())) {
        const std::optional<std::size_t> type = stringEndingAt(at + suffix.size(), 64);
        const std::optional<std::size_t> name = type ? stringEndingAt(*type, 256) : std::nullopt;
        if (name && atTag(bytes.subspan(*name)))
            return static_cast<std::uint32_t>(*name);
    }
    return std::nullopt;
}

FoundLists findLists(FileReading& file, Dialect likely)
{
    const ByteView bytes = file.builder.bytes();
    FoundLists lists;
    std::uint32_t from = file.in.offset();
    while (const std::optional<std::uint32_t> tag = findTag(bytes, from)) {
        Reader in(bytes, *tag);
        const std::optional<ObjectStart> start = findObjectStart(file.impl, in, likely);
        const bool closes = start && file.impl.probeTags(in, file.impl.cache(start->dialect));
        const std::optional<Dialect> dialect =
            closes ? start->dialect : dialectOfBrokenList(bytes.subspan(*tag), likely);
        if (!dialect)
            break;
        likely = *dialect;
        FoundList list{likely, *tag, *tag, closes ? in.offset() + listEndSize : in.end()};
        const auto arrayEndFor = [&](std::uint32_t begin) {
            const std::uint64_t end =
                begin < from + 4 ? 0 : std::uint64_t{begin} + load<std::uint32_t>(bytes.data() + begin - 4);
            return end >= list.end && end <= bytes.size() ? static_cast<std::uint32_t>(end) : 0;
        };
        if (likely.controlByte() && *tag > from && bytes[*tag - 1] == 0 && arrayEndFor(*tag) == 0)
            --list.begin;
        if (!closes) {
            lists.broken = list;
            break;
        }
        list.arrayEnd = arrayEndFor(list.begin);
        from = std::max(list.end, list.arrayEnd);
        lists.whole.push_back(list);
    }
    return lists;
}

std::vector<FoundList> listsThatFollow(ByteView payload, ByteView table, const std::vector<FoundList>& lists)
{
    std::vector<std::uint32_t> offsets;
    for (std::size_t at = 0; at + 4 <= table.size(); ++at)
        offsets.push_back(load<std::uint32_t>(table.data() + at));
    std::sort(offsets.begin(), offsets.end());

    std::vector<FoundList> following;
    std::uint32_t end = lists.front().end;
    const auto consider = [&](const FoundList& list) {
        const std::string_view gap = asText(payload).substr(end, list.begin - end);
        if ((gap.size() <= 2 * usualZeros && gap.find_first_not_of('\0') == std::string_view::npos)
            || std::binary_search(offsets.begin(), offsets.end(), list.begin)) {
            following.push_back(list);
            end = list.end;
        }
    };
    for (std::size_t index = 0; index < lists.size(); ++index) {
        // A list without properties has no tag to be found by.
        const Dialect& dialect = lists[index].dialect;
        const bool isLast = index + 1 == lists.size();
        const std::string_view upToNext =
            asText(payload).substr(0, isLast ? payload.size() : lists[index + 1].begin);
        for (std::size_t at = upToNext.find(listEnd, lists[index].end); at != std::string_view::npos;
             at = upToNext.find(listEnd, at + listEndSize)) {
            const auto none = static_cast<std::uint32_t>(at);
            const std::uint32_t begin = none - (dialect.controlByte() && none > end ? 1 : 0);
            if (std::binary_search(offsets.begin(), offsets.end(), begin))
                consider({dialect, begin, none, none + listEndSize});
        }
        if (!isLast && lists[index + 1].arrayEnd == 0)
            consider(lists[index + 1]);
    }
    return following;
}

bool pointsAt(ByteView table, const FoundList& list)
{
    Bytes offset;
    appendNumber(offset, list.begin);
    return asText(table).find(asText(offset)) != std::string_view::npos;
}

} // namespace sw::unreal
