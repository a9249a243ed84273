#include "serialization/satisfactory/level.h"
#include "serialization/unreal/attributes.h"

namespace sw::satisfactory {
namespace {

using unreal::Mode;
using unreal::Outcome;

constexpr std::uint32_t smallestObjectHeader = 16;

std::uint64_t readLength(Reader& in, const LevelForm& form)
{
    return form.lengthWidth() == 8 ? in.read<std::uint64_t>() : in.read<std::uint32_t>();
}

/// Where the file records none, the bodies are passed over; if they break off, it is more than remains.
std::uint64_t readBodiesLength(Reader& in, const LevelForm& form)
{
    if (form.listLengthWidth() != 0)
        return readLength(in, form);
    Reader ahead = in;
    for (auto count = ahead.read<std::uint32_t>(); count > 0 && ahead.ok(); --count)
        ahead.skip(ahead.readCount());
    return ahead.ok() ? ahead.offset() - in.offset() : std::uint64_t{in.remaining()} + 1;
}

/// A named level's version lies after the lists that depend on it.
LevelForm lookAhead(Reader in, LevelForm form)
{
    in.skip(readLength(in, form));
    in.skip(readLength(in, form));
    if (form.saveVersion >= LevelVersions)
        form.levelVersion = in.read<std::int32_t>();
    if (form.saveVersion >= VersionData) {
        for (std::uint64_t strings = std::uint64_t{2} * in.readCount(8); strings > 0 && in.ok(); --strings)
            in.skipString();
        if (in.readBool())
            form.versionData = asText(takeVersionData(in));
    }
    return form;
}

} // namespace

const char* destroyedListType(std::int32_t saveVersion, LevelKind kind)
{
    return kind == LevelKind::Persistent && saveVersion >= Partitioned ? "Array(LevelActors)"
                                                                       : "Array(Object)";
}

void transferLevelEnd(unreal::Transfer& ar, std::int32_t saveVersion, LevelKind kind)
{
    const bool isNamed = kind == LevelKind::Named;
    if (isNamed && saveVersion >= LevelVersions)
        ar.field("Version", "Int", unreal::Decides, saveVersion);
    ar.field("Destroyed", destroyedListType(saveVersion, kind));
    if (isNamed && saveVersion >= VersionData && ar.field("HasVersionData", "Bool32", unreal::Decides) != 0)
        ar.field("VersionData", "VersionData");
}

LevelReader::LevelReader(unreal::PropertyReader& reader)
    : m_impl(reader.impl())
    , m_builder(m_impl.builder())
    , m_headerFields(m_impl.cache(dialectOf(0)).form({"ObjectHeader"}))
    , m_linkFields(m_impl.cache(dialectOf(0)).form({"ActorLinks"}))
    , m_levelFields(m_impl.cache(dialectOf(0)).form({"Level"}))
    , m_blank(m_builder.addShape({}))
    , m_actor(m_builder.addShape({.type = {"Actor"}, .scattered = true}))
    , m_component(m_builder.addShape({.type = {"Subobject"}, .scattered = true}))
{
}

const Shape& LevelReader::levelShape(const LevelForm& form, LevelKind kind, bool broken)
{
    const bool isNamed = kind == LevelKind::Named;
    return m_impl.variant(m_blank, nullptr,
                          isNamed      ? "level"
                              : broken ? "broken"
                                       : "persistent",
                          [&](Shape& shape) {
                              shape = {.name = isNamed ? "" : "PersistentLevel",
                                       .type = {"Level"},
                                       .broken = broken,
                                       .branch = frameCodec(form.listLengthWidth())};
                              if (broken)
                                  shape.attributes[endingAttribute] = "00000000";
                          });
}

const Shape& LevelReader::objectsShape(const LevelForm& form, bool broken)
{
    const std::string detail =
        (broken ? "broken objects " : "objects ") + std::to_string(form.levelVersion) + form.versionData;
    return m_impl.variant(m_blank, nullptr, detail, [&](Shape& shape) {
        shape = {.name = objectsName,
                 .type = {"Array", {{"SaveObject"}}},
                 .kind = Kind::Array,
                 .resizable = true,
                 .scattered = true,
                 .broken = broken,
                 .branch = objectListCodec(form),
                 .headFields = {{HeadField::Holds::ChildCount, form.listLengthWidth()}}};
        if (broken)
            shape.attributes[endingAttribute] = {};
    });
}

Outcome LevelReader::readLevel(Reader& in, const LevelForm& file, LevelKind kind, Mode mode)
{
    const std::uint32_t begin = in.offset();
    const SegmentBuilder::Mark mark = m_builder.mark();
    const bool isNamed = kind == LevelKind::Named;
    if (isNamed)
        m_impl.readFields(
            in, m_levelFields, [](unreal::Transfer& ar) { ar.field("Name", "Str", unreal::Identifies); },
            Mode::Strict);
    const LevelForm form = isNamed ? lookAhead(in, file) : file;
    const Outcome outcome = readObjects(in, form, kind, mode);
    const auto readEnd = [&](unreal::Transfer& ar) { transferLevelEnd(ar, file.saveVersion, kind); };
    if (outcome == Outcome::Failed
        || (outcome == Outcome::Whole && !m_impl.readFields(in, m_levelFields, readEnd, Mode::Strict)))
        return Outcome::Failed;
    m_builder.branch(levelShape(form, kind, outcome == Outcome::Partial), mark, begin, begin, in.offset(),
                     in.offset());
    return outcome;
}

std::uint64_t LevelReader::readHeadersLength(Reader& in, const LevelForm& form)
{
    if (form.listLengthWidth() != 0)
        return readLength(in, form);
    Reader ahead = in;
    const SegmentBuilder::Mark mark = m_builder.mark();
    const auto passHeader = [&](unreal::Transfer& ar) { transferObjectHeader(ar, form.levelVersion); };
    for (std::uint32_t count = ahead.readCount(smallestObjectHeader); count > 0 && ahead.ok(); --count) {
        m_impl.readFields(ahead, m_headerFields, passHeader, Mode::Probe);
        m_builder.rollBack(mark);
    }
    if (!ahead.ok())
        in.failLike(ahead);
    return ahead.offset() - in.offset();
}

Outcome LevelReader::readObjects(Reader& in, const LevelForm& form, LevelKind kind, Mode mode)
{
    const std::uint32_t begin = in.offset();
    const std::uint64_t headersSize = readHeadersLength(in, form);
    Reader headers = in;
    const Reader::Region headerRegion(headers, headersSize);
    in.skip(headersSize);
    const std::uint64_t bodiesSize = readBodiesLength(in, form);
    const bool breaksOff = bodiesSize > in.remaining() && mode == Mode::Truncated;
    const Reader::Region bodyRegion(in, breaksOff ? in.remaining() : bodiesSize);
    const std::uint32_t count = headers.readCount(smallestObjectHeader);
    if (in.read<std::uint32_t>() != count)
        in.fail(Core::tr("a level has %1 object headers, but another number of bodies").arg(count));
    if (!in.ok())
        return Outcome::Failed;

    const std::uint32_t body = headers.offset();
    const SegmentBuilder::Mark mark = m_builder.mark();
    for (std::uint32_t index = 0; index < count; ++index) {
        const SegmentBuilder::Mark objectMark = m_builder.mark();
        const std::uint32_t headerBegin = headers.offset();
        const std::uint32_t bodyBegin = in.offset();
        if (readObject(headers, in, form))
            continue;
        if (!breaksOff)
            return Outcome::Failed;
        m_builder.rollBack(objectMark);
        m_builder.branch(objectsShape(form, true), mark, begin, body, headerBegin, headerBegin);
        return m_impl.keepRest(in, m_builder.mark(), bodyBegin, mode);
    }
    m_builder.branch(objectsShape(form, false), mark, begin, body, headers.offset(), headers.offset());

    const auto readDestroyed = [&](unreal::Transfer& ar) {
        ar.field(destroyedWithHeadersName, destroyedListType(form.saveVersion, kind));
    };
    if (headers.remaining() > 0)
        m_impl.readFields(headers, m_levelFields, readDestroyed, Mode::Strict);
    if (!headers.expectEnd())
        in.failLike(headers);
    return in.expectEnd() ? Outcome::Whole : Outcome::Failed;
}

bool LevelReader::readObject(Reader& headers, Reader& bodies, const LevelForm& form)
{
    const std::uint32_t begin = headers.offset();
    const SegmentBuilder::Mark mark = m_builder.mark();
    bool isActor = false;
    if (!m_builder.mayContinue(bodies.offset()))
        return bodies.fail(Core::tr("reading was stopped"));
    const auto readHeader = [&](unreal::Transfer& ar) {
        isActor = transferObjectHeader(ar, form.levelVersion);
    };
    if (!m_impl.readFields(headers, m_headerFields, std::cref(readHeader), Mode::Strict))
        return bodies.failLike(headers);
    const std::uint32_t end = headers.offset();
    if (!readBody(bodies, form, isActor))
        return false;
    m_builder.branch(isActor ? m_actor : m_component, mark, begin, begin, end, end);
    return true;
}

const LevelReader::BodyKind& LevelReader::bodyKind(const LevelForm& form, std::int32_t version,
                                                   std::int32_t migrate, ByteView suffix)
{
    const std::string_view versionData = suffix.size() > 4 ? asText(suffix.subspan(4)) : form.versionData;
    auto key = std::tuple(version, migrate, form.hasObjectVersions(), suffix.size(),
                          version >= VersionData ? versionData : "");
    if (const auto known = m_bodyKinds.find(key); known != m_bodyKinds.end())
        return known->second;

    const std::uint32_t sizeAt = form.hasObjectVersions() ? 8 : 0;
    Shape outline{.name = dataName,
                  .type = {"Properties"},
                  .detached = true,
                  .headFields = {{HeadField::Holds::ByteSize, sizeAt, sizeAt + 4, 4,
                                  static_cast<std::uint32_t>(suffix.size())}}};
    outline.attributes[versionAttribute] = std::to_string(version);
    if (migrate != 0)
        outline.attributes[migrateAttribute] = std::to_string(migrate);
    if (suffix.size() > 4)
        outline.attributes[versionDataAttribute] = toHex(suffix.subspan(4));
    const BodyKind kind{&m_impl.cache(dialectOf(version, asBytes(versionData))),
                        &m_builder.addShape(std::move(outline))};
    std::get<std::string_view>(key) = m_keyTexts.emplace_back(std::get<std::string_view>(key));
    return m_bodyKinds.emplace(key, kind).first->second;
}

bool LevelReader::readBody(Reader& in, const LevelForm& form, bool isActor)
{
    const std::uint32_t begin = in.offset();
    const std::int32_t version = form.hasObjectVersions() ? in.read<std::int32_t>() : form.levelVersion;
    const std::int32_t migrate = form.hasObjectVersions() ? in.read<std::int32_t>() : 0;
    const std::uint32_t size = in.readCount();
    Reader body = in;
    const Reader::Region region(body, size);
    in.skip(size);
    const std::uint32_t bodyEnd = in.offset();
    if (form.hasObjectVersions() && version >= VersionData && in.readBool())
        takeVersionData(in);
    if (!in.ok())
        return false;
    const BodyKind& kind = bodyKind(form, version, migrate, in.since(bodyEnd));

    const std::uint32_t first = body.offset();
    const SegmentBuilder::Mark mark = m_builder.mark();
    if (!m_impl.passCopied(body, begin, size)) {
        const bool hasLinks =
            isActor && m_impl.readFields(body, m_linkFields, transferActorLinks, Mode::Strict, true);
        if (kind.cache->dialect().controlByte() && body.read<Byte>() != 0)
            body.fail(Core::tr("an object has a serialization control that is not known"));
        if (hasLinks)
            m_builder.extendLast(body.offset());
        if (m_impl.readObject(body, *kind.cache, {*kind.outline, begin, Mode::Partial}, mark,
                              isActor ? first : body.offset())
            == Outcome::Failed) {
            m_builder.rollBack(mark);
            Shape opaque = *kind.outline;
            opaque.attributes[unreal::attribute::dialect] = kind.cache->dialect().key();
            m_builder.opaque(std::move(opaque), body.error(), begin, first, bodyEnd);
        }
    }
    m_builder.extendLast(in.offset());
    return true;
}

} // namespace sw::satisfactory
