#include "serialization/unreal/embedded_properties.h"

#include "serialization/container/damage.h"
#include "serialization/unreal/attributes.h"
#include "serialization/unreal/broken_data.h"
#include "serialization/unreal/found_lists.h"
#include "serialization/unreal/gvas_header.h"
#include "serialization/unreal/object_start.h"
#include "serialization/wrapper/length_words.h"

#include <algorithm>

namespace sw {
namespace {

using unreal::Dialect;
using unreal::FileReading;
using unreal::FoundList;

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

const Shape& bytesBetween(FileReading& file, const char* name, bool pinned)
{
    return file.builder.addShape({.name = name,
                                  .type = {"Bytes"},
                                  .kind = Kind::Opaque,
                                  .pinned = pinned,
                                  .codec = &opaqueCodec(),
                                  .note = Error{Core::tr("the game's own data, between properties")}});
}

/// The first list's properties are the root's, as they are where it is alone. The others go into `@lists`.
void readSeveralLists(FileReading& file, const FoundList& first, const std::vector<FoundList>& later,
                      std::uint32_t body, std::shared_ptr<const BranchCodec> codec)
{
    file.reader.readProperties(file.in, first.dialect);
    // The next node takes `None` as its head, so that new properties go before both.
    std::uint32_t begin = first.end - unreal::listEndSize;
    const ByteView gap = file.builder.bytes().subspan(first.end, later.front().begin - first.end);
    if (!withoutFinalZeros(gap).empty()) {
        file.builder.leaf(bytesBetween(file, unreal::trailerName, true), begin, first.end,
                          later.front().begin);
        begin = later.front().begin;
    }
    const SegmentBuilder::Mark lists = file.builder.mark();
    const Shape& outline = file.builder.addShape({.type = {"Properties"}});
    std::size_t unknown = 0;
    std::uint32_t end = first.end;
    for (std::size_t index = 0; index < later.size(); ++index) {
        const FoundList& list = later[index];
        unknown += withoutFinalZeros(file.builder.bytes().subspan(end, list.begin - end)).size();
        end = list.end;
        file.in.rewind(list.firstTag);
        const Reader::Region region(
            file.in, (index + 1 < later.size() ? later[index + 1].begin : file.in.end()) - list.firstTag);
        file.impl.readObject(file.in, file.impl.cache(list.dialect),
                             {outline, list.begin, unreal::Mode::Strict}, file.builder.mark(), list.firstTag);
    }
    file.cautionAbout(unknown
                      + withoutFinalZeros(file.builder.bytes().subspan(end, file.in.end() - end)).size());
    const Shape& shape = file.builder.addShape(
        {.name = laterListsName, .type = {"Array", {{"Properties"}}}, .kind = Kind::Array, .pinned = true});
    file.builder.branch(shape, lists, begin, later.front().begin, file.in.end(), file.in.end());
    file.closeRoot({.role = Role::Properties,
                    .resizable = true,
                    .branch = std::move(codec),
                    .attributes = {{unreal::attribute::object, "1"}}},
                   body);
}

void readLists(FileReading& file, const FoundList& list, const std::vector<FoundList>& later, bool cutShort)
{
    const bool isSlot = readSlotHeader(file, list);
    const std::uint32_t begin = file.in.offset();
    Landmarks landmarks{.starts = {list.firstTag}, .ends = {list.end}, .cutShort = cutShort};
    for (const std::uint32_t end : {list.end + 4, list.arrayEnd}) {
        if (end > list.end && end <= (later.empty() ? file.in.end() : later.front().begin))
            landmarks.ends.push_back(end);
    }
    for (const FoundList& next : later)
        landmarks.laterLists.push_back(next.begin);
    const Prefix prefix(file.builder.bytes(), isSlot ? 0 : begin, isSlot ? 0 : list.begin, landmarks);
    const auto codec = file.addPrefix(prefix, list.firstTag, file.impl.cache(list.dialect).listCodec());
    file.cautionAbout(prefix.unexplainedBytes());
    if (begin == list.begin && begin != 0)
        file.builder.extendLast(list.firstTag);
    const std::uint32_t body = list.begin == 0 ? list.firstTag : 0;
    if (later.empty())
        file.readRootObject(list.dialect, body, codec);
    else
        readSeveralLists(file, list, later, body, codec);
}

/// Each byte array carries its own length, so it can be edited without knowing the records around it.
void readByteArrays(FileReading& file, const std::vector<FoundList>& lists)
{
    Shape array = primitiveShape(Primitive::ByteArray, "Properties");
    array.type = {"Array", {{"Byte"}}};
    array.headFields = {{HeadField::Holds::ByteSize, 0, 4}};
    const Shape& arrayShape = file.builder.addShape(std::move(array));
    const Shape& between = bytesBetween(file, "@bytes", false);
    std::uint32_t at = lists.front().begin - 4;
    const Prefix prefix(file.builder.bytes(), file.in.offset(), at);
    const auto codec = file.addPrefix(prefix, at, nullptr);
    std::size_t unknown = prefix.unexplainedBytes();
    const auto addUnknown = [&](std::uint32_t until) {
        if (at < until)
            file.builder.leaf(between, at, at, until);
        unknown += until - at;
    };
    for (const FoundList& list : lists) {
        addUnknown(list.begin - 4);
        file.in.rewind(list.begin);
        at = std::min(list.arrayEnd, file.in.end());
        const Reader::Region region(file.in, at - list.begin);
        file.reader.readByteArray(file.in, arrayShape, list.begin - 4, list.dialect);
    }
    addUnknown(file.in.end());
    file.cautionAbout(unknown);
    file.closeRoot({.branch = codec});
}

bool readWholeLists(FileReading& file, std::vector<FoundList> lists)
{
    if (lists.empty())
        return false;
    const FoundList first = lists.front();
    const ByteView table = file.in.rest().first(first.begin - file.in.offset());
    const std::vector<FoundList> later =
        first.arrayEnd == 0 ? listsThatFollow(file.builder.bytes(), table, lists) : std::vector<FoundList>();
    const bool isAlone = lists.size() == 1;
    const bool takesAll = later.size() + 1 >= lists.size();
    const std::uint32_t end = takesAll && !later.empty() ? later.back().end : first.end;
    std::erase_if(lists, [](const FoundList& list) { return list.arrayEnd == 0; });
    // A small list in the middle of a game's records may lie under sizes that we cannot see.
    const bool leads = table.empty() || (end - first.begin) * std::uint64_t{2} >= file.in.remaining()
        || (takesAll && unreal::pointsAt(table, first)) || (file.isVerifying && lists.empty());
    if ((isAlone && first.arrayEnd != 0) || (leads && first.arrayEnd == 0))
        readLists(file, first, later, false);
    else if (!lists.empty())
        readByteArrays(file, lists);
    else
        return false;
    return true;
}

Reading readGvasBehindHeader(const Slice& payload, const OpenOptions& options)
{
    constexpr std::size_t longestHeader = 1 << 16;
    const std::size_t found = asText(payload.view).substr(0, longestHeader).find(unreal::gvasMagic);
    if (found == std::string_view::npos)
        return std::nullopt;
    const auto begin = static_cast<std::uint32_t>(found);
    FileReading file(payload, options, format_id::gvas);
    // Text may end in the same four letters, so the version must be there too.
    if (payload.view.size() > found + 4 && payload.view[found + 4] != 0 && payload.view[found + 4] <= 3
        && unreal::breaksOffInGvasHeader(payload.view.subspan(found))) {
        file.keepAllAsBroken(breaksOffError(payload.view));
        return file.finish();
    }
    // The image's own end can only be known from its properties, so look before adding the prefix.
    const SegmentBuilder::Mark start = file.builder.mark();
    file.in.rewind(begin);
    const std::optional<unreal::GvasHeader> header = unreal::readGvasHeader(file.impl, file.in);
    if (!header || !unreal::atProperties(file.in.rest()))
        return std::nullopt;
    Landmarks landmarks;
    landmarks.cutShort = !file.impl.probeTags(file.in, file.impl.cache(header->dialect));
    if (!landmarks.cutShort && file.in.remaining() >= unreal::listEndSize + 4)
        landmarks.ends.push_back(file.in.offset() + unreal::listEndSize + 4);
    file.builder.rollBack(start);

    const Prefix prefix(payload.view, 0, begin, landmarks);
    const auto codec = file.addPrefix(prefix, begin, file.impl.cache(header->dialect).listCodec());
    file.cautionAbout(prefix.unexplainedBytes());
    unreal::readGvasHeader(file.impl, file.in);
    file.info.engine = header->engine;
    file.info.saveClass = header->saveClass;
    file.readRootObject(header->dialect, 0, codec);
    return file.finish();
}

} // namespace

bool readEmbeddedProperties(FileReading& file, const Dialect& likely)
{
    const unreal::FoundLists lists = findLists(file, likely);
    if (!lists.broken)
        return readWholeLists(file, lists.whole);
    if (lists.whole.empty())
        readLists(file, *lists.broken, {}, true);
    else if (readWholeLists(file, lists.whole))
        file.info.damage = breaksOffError(file.builder.bytes());
    else
        file.keepAllAsBroken(breaksOffError(file.builder.bytes()));
    return true;
}

Reading readWrapped(const Slice& payload, const OpenOptions& options)
{
    const std::optional<std::uint32_t> tag = unreal::findTag(payload.view, 0);
    const bool gvasComesFirst =
        !tag || asText(payload.view).substr(0, *tag).find(unreal::gvasMagic) != std::string_view::npos;
    if (Reading gvas = gvasComesFirst ? readGvasBehindHeader(payload, options) : std::nullopt)
        return gvas;
    if (!tag)
        return std::nullopt;
    const Dialect usual = Dialect::assumedFor(false, false);
    FileReading trial(payload, options, format_id::properties);
    const auto start = unreal::findObjectStart(trial.impl, Reader(payload.view, *tag), usual);
    const auto dialect =
        start ? start->dialect : unreal::dialectOfBrokenList(payload.view.subspan(*tag), usual);
    if (!dialect)
        return std::nullopt;
    return unreal::readLearningDialect(payload, options, format_id::properties, *dialect,
                                       readEmbeddedProperties);
}

} // namespace sw
