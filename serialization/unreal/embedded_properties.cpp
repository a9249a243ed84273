#include "serialization/unreal/embedded_properties.h"

#include "serialization/unreal/gvas_header.h"
#include "serialization/unreal/object_start.h"
#include "serialization/wrapper/length_words.h"

#include <algorithm>

namespace sw {
namespace {

using unreal::Dialect;
using unreal::FileReading;

/// The first tag at or after `from`, found backwards from its type's suffix.
std::optional<std::uint32_t> findTag(ByteView bytes, std::uint32_t from)
{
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
        if (name && unreal::atTag(bytes.subspan(*name)))
            return static_cast<std::uint32_t>(*name);
    }
    return std::nullopt;
}

struct FoundList {
    Dialect dialect;
    std::uint32_t begin = 0; ///< Of the control byte, if there is one.
    std::uint32_t firstTag = 0;
    std::uint32_t end = 0;      ///< After `None`.
    std::uint32_t arrayEnd = 0; ///< Of the byte array that holds it; 0 if there is none.
};

/// Stops at a list that does not close, because later tags may lie inside it, under sizes that we cannot see.
std::vector<FoundList> findLists(FileReading& file, Dialect likely)
{
    const ByteView bytes = file.builder.bytes();
    std::vector<FoundList> lists;
    std::uint32_t from = file.in.offset();
    while (const std::optional<std::uint32_t> tag = findTag(bytes, from)) {
        Reader in(bytes, *tag);
        const std::optional<unreal::ObjectStart> start = unreal::findObjectStart(file.impl, in, likely);
        if (!start || !file.impl.probeTags(in, file.impl.cache(start->dialect)))
            break;
        likely = start->dialect;
        FoundList list{likely, *tag, *tag, in.offset() + unreal::listEndSize};
        const auto arrayEndFor = [&](std::uint32_t begin) {
            const std::uint64_t end =
                begin < from + 4 ? 0 : std::uint64_t{begin} + load<std::uint32_t>(bytes.data() + begin - 4);
            return end >= list.end && end <= bytes.size() ? static_cast<std::uint32_t>(end) : 0;
        };
        if (likely.controlByte() && *tag > from && bytes[*tag - 1] == 0 && arrayEndFor(*tag) == 0)
            --list.begin;
        list.arrayEnd = arrayEndFor(list.begin);
        from = std::max(list.end, list.arrayEnd);
        lists.push_back(list);
    }
    return lists;
}

/// A slot from before GVAS has only its class name in front.
bool readSlotHeader(FileReading& file, const FoundList& list)
{
    Reader in = file.in;
    const std::string saveClass = in.readString();
    if (file.in.offset() != 0 || saveClass.empty() || in.offset() != list.firstTag)
        return false;
    const SegmentBuilder::Mark mark = file.builder.mark();
    file.reader.readValue(file.in, "SaveGameClassName", {"Str"}, list.dialect);
    file.builder.branch(file.builder.addShape(headerShape()), mark, 0, 0, list.firstTag, list.firstTag);
    file.info.saveClass = saveClass;
    return true;
}

void readOneList(FileReading& file, const FoundList& list)
{
    if (readSlotHeader(file, list)) {
        file.readRootObject(list.dialect, 0);
        return;
    }
    const std::uint32_t begin = file.in.offset();
    std::vector<std::uint32_t> ends{list.end};
    for (const std::uint32_t end : {list.end + 4, list.arrayEnd}) {
        if (end > list.end && end <= file.in.end())
            ends.push_back(end);
    }
    const Prefix prefix(file.builder.bytes(), begin, list.begin, {&list.firstTag, 1}, ends);
    prefix.addTo(file.builder, list.firstTag);
    if (begin == list.begin && begin != 0)
        file.builder.extendLast(list.firstTag);
    file.cautionAbout(prefix.unexplainedBytes());
    file.in.rewind(list.firstTag);
    file.readRootObject(list.dialect, list.begin == 0 ? list.firstTag : 0,
                        prefix.codec(unreal::propertyListCodec(list.dialect)));
}

/// Each byte array carries its own length, so it can be edited without knowing the records around it.
void readByteArrays(FileReading& file, const std::vector<FoundList>& lists)
{
    Shape array = primitiveShape(Primitive::ByteArray, "Properties");
    array.type = {"Array", {{"Byte"}}};
    array.headFields = {{HeadField::Holds::ByteSize, 0, 4}};
    const Shape& arrayShape = file.builder.addShape(std::move(array));
    const Shape& between =
        file.builder.addShape({.name = "@bytes",
                               .type = {"Bytes"},
                               .kind = Kind::Opaque,
                               .codec = &opaqueCodec(),
                               .note = Error{Core::tr("the game's own data, between properties")}});
    std::uint32_t at = lists.front().begin - 4;
    const Prefix prefix(file.builder.bytes(), file.in.offset(), at, {}, {});
    prefix.addTo(file.builder, at);
    std::size_t unknown = prefix.unexplainedBytes();
    const auto addUnknown = [&](std::uint32_t until) {
        if (at < until)
            file.builder.leaf(between, at, at, until);
        unknown += until - at;
    };
    for (const FoundList& list : lists) {
        addUnknown(list.begin - 4);
        file.in.rewind(list.begin);
        const Reader::Region region(file.in, list.arrayEnd - list.begin);
        file.reader.readByteArray(file.in, arrayShape, list.begin - 4, list.dialect);
        at = list.arrayEnd;
    }
    addUnknown(file.in.end());
    file.cautionAbout(unknown);
    file.closeRoot({.branch = prefix.codec(nullptr)});
}

Reading readGvasBehindHeader(const Slice& payload, const OpenOptions& options)
{
    constexpr std::size_t longestHeader = 1 << 16;
    const std::size_t found = asText(payload.view).substr(0, longestHeader).find(unreal::gvasMagic);
    if (found == std::string_view::npos)
        return std::nullopt;
    const auto begin = static_cast<std::uint32_t>(found);
    FileReading file(payload, options, format_id::gvas);
    // The image's own end can only be known from its properties, so look before adding the prefix.
    const SegmentBuilder::Mark start = file.builder.mark();
    file.in.rewind(begin);
    const std::optional<unreal::GvasHeader> header = unreal::readGvasHeader(file.impl, file.in);
    if (!header || !(unreal::atTag(file.in.rest()) || unreal::atListEnd(file.in.rest())))
        return std::nullopt;
    std::vector<std::uint32_t> ends;
    if (file.impl.probeTags(file.in, file.impl.cache(header->dialect))
        && file.in.remaining() >= unreal::listEndSize + 4)
        ends.push_back(file.in.offset() + unreal::listEndSize + 4);

    file.builder.rollBack(start);

    const Prefix prefix(payload.view, 0, begin, {}, ends);
    prefix.addTo(file.builder, begin);
    file.cautionAbout(prefix.unexplainedBytes());
    file.in.rewind(begin);
    unreal::readGvasHeader(file.impl, file.in);
    file.info.engine = header->engine;
    file.info.saveClass = header->saveClass;
    file.readRootObject(header->dialect, 0, prefix.codec(unreal::propertyListCodec(header->dialect)));
    return file.finish();
}

} // namespace

bool readEmbeddedProperties(FileReading& file, const Dialect& likely)
{
    std::vector<FoundList> lists = findLists(file, likely);
    if (lists.empty())
        return false;
    const FoundList first = lists.front();
    const bool leads = first.begin == file.in.offset()
        || (first.end - first.begin) * std::uint64_t{2} >= file.in.remaining();
    const bool isAlone = lists.size() == 1;
    std::erase_if(lists, [](const FoundList& list) { return list.arrayEnd == 0; });
    if ((isAlone && first.arrayEnd != 0) || (leads && (isAlone || first.arrayEnd == 0)))
        readOneList(file, first);
    else if (!lists.empty())
        readByteArrays(file, lists);
    else
        return false;
    return true;
}

Reading readWrapped(const Slice& payload, const OpenOptions& options)
{
    const std::optional<std::uint32_t> tag = findTag(payload.view, 0);
    const bool gvasComesFirst =
        !tag || asText(payload.view).substr(0, *tag).find(unreal::gvasMagic) != std::string_view::npos;
    if (Reading gvas = gvasComesFirst ? readGvasBehindHeader(payload, options) : std::nullopt)
        return gvas;
    if (!tag)
        return std::nullopt;
    FileReading trial(payload, options, format_id::properties);
    const auto start =
        unreal::findObjectStart(trial.impl, Reader(payload.view, *tag), Dialect::assumedFor(false, false));
    if (!start)
        return std::nullopt;
    return unreal::readLearningDialect(payload, options, format_id::properties, start->dialect,
                                       readEmbeddedProperties);
}

} // namespace sw
