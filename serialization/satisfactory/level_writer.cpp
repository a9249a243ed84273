#include "serialization/satisfactory/level.h"
#include "serialization/tree/tree_writer.h"
#include "serialization/unreal/attributes.h"
#include "serialization/unreal/child_codecs.h"
#include "serialization/unreal/encoder.h"

namespace sw::satisfactory {
namespace {

using unreal::closeLength;
using unreal::reserveLength;

class FrameCodec final : public BranchCodec {
public:
    explicit FrameCodec(std::uint8_t lengthWidth)
        : m_width(lengthWidth)
    {
    }

    void write(const Node& node, TreeWriter& writer) const override
    {
        Bytes& out = writer.out();
        std::optional<std::size_t> bodySizeAt;
        for (std::uint32_t row = 0; row < node.childCount(); ++row) {
            const Node child = node.child(row);
            const std::size_t begin = out.size();
            writer.write(child);
            if (child.name() == bodySizeName)
                bodySizeAt = begin;
            if (child.name() != objectsName)
                continue;
            if (const Node next = node.child(row + 1); next && next.name() == destroyedWithHeadersName)
                writer.write(node.child(++row));
            closeLength(out, begin, m_width);
            writeBodies(child, writer);
        }
        append(out, node.tail());
        if (bodySizeAt)
            closeLength(out, *bodySizeAt, m_width);
    }

private:
    void writeBodies(const Node& objects, TreeWriter& writer) const
    {
        const std::size_t lengthAt = reserveLength(writer.out(), m_width);
        appendNumber(writer.out(), objects.childCount());
        for (const Node& object : objects.children())
            writer.write(object.child(object.childCount() - 1));
        closeLength(writer.out(), lengthAt, m_width);
    }

    std::uint8_t m_width;
};

std::int32_t numberAttribute(const Value& value, const char* key, std::int32_t fallback)
{
    const std::string* text = unreal::attribute::find(value.attributes, key);
    const Result<std::int64_t> number = text != nullptr ? asSigned(*text, INT32_MIN, INT32_MAX) : fallback;
    return number ? static_cast<std::int32_t>(*number) : fallback;
}

Status encodeBody(Bytes& out, const Value& data, const LevelForm& form, bool isActor)
{
    // A body keeps its own version where the file can record one; otherwise it is converted.
    const std::int32_t version = form.hasObjectVersions()
        ? std::min(numberAttribute(data, versionAttribute, form.levelVersion), form.saveVersion)
        : form.levelVersion;
    const bool hasSuffix = form.hasObjectVersions() && version >= VersionData;
    const std::string* ownHex =
        hasSuffix ? unreal::attribute::find(data.attributes, versionDataAttribute) : nullptr;
    const Bytes own = fromHex(ownHex != nullptr ? *ownHex : "").value_or(Bytes());
    Reader ownReader(own);
    const ByteView ownData = takeVersionData(ownReader);
    const unreal::Dialect dialect = dialectOf(version, ownData.empty() ? asBytes(form.versionData) : ownData);
    if (form.hasObjectVersions()) {
        appendNumber(out, version);
        appendNumber(out, numberAttribute(data, migrateAttribute, 0));
    }
    const std::size_t sizeAt = reserveLength(out, 4);
    if (unreal::isOpaque(data)) {
        SW_TRY(unreal::encodeOpaque(out, data, dialect));
    } else {
        const auto properties = unreal::encodeFields(
            out, data, dialect, isActor ? transferActorLinks : [](unreal::Transfer&) {});
        SW_TRY(properties);
        SW_TRY(unreal::encodeObject(out, data, *properties, dialect));
    }
    closeLength(out, sizeAt, 4);
    if (hasSuffix)
        appendNumber<std::int32_t>(out, ownData.empty() ? 0 : 1);
    append(out, ownData);
    return {};
}

Status encodeSaveObject(Bytes& headers, Bytes& bodies, const Value& object, const LevelForm& form)
{
    bool isActor = false;
    const auto others = unreal::encodeFields(headers, object, dialectOf(0), [&](unreal::Transfer& ar) {
        isActor = transferObjectHeader(ar, form.levelVersion);
    });
    SW_TRY(others);
    for (const Value* other : *others) {
        if (other->name != dataName && other->name != "Flags")
            return Core::tr("%1 has no part named %2 in this save")
                .arg("SaveObject")
                .arg(quotedExcerpt(other->name));
    }
    const Value* data = object.child(dataName);
    return encodeBody(bodies, data != nullptr ? *data : Value(), form, isActor);
}

Status encodeLevel(Bytes& out, const Value& level, LevelForm form)
{
    const unreal::Dialect dialect = dialectOf(0);
    const auto encodePart = [&](Bytes& into, const std::function<void(unreal::Transfer&)>& transfer) {
        return unreal::encodeFields(into, level, dialect, transfer);
    };
    if (const Value* version = form.saveVersion >= LevelVersions ? level.child("Version") : nullptr) {
        const Result<std::int64_t> number = asSigned(version->scalar, 0, form.saveVersion);
        SW_TRY(number);
        form.levelVersion = static_cast<std::int32_t>(*number);
    }
    if (const Value* versionData = level.child("VersionData")) {
        Bytes encoded;
        SW_TRY(unreal::encodeValue(encoded, {"VersionData"}, *versionData, dialect));
        form.versionData = asText(encoded);
    }

    const Value* objects = level.child(objectsName);
    const std::span<const Value> all =
        objects != nullptr ? std::span(objects->children) : std::span<const Value>();
    SW_TRY(encodePart(out, [](unreal::Transfer& ar) { ar.field("Name", "Str"); }));
    Bytes bodies;
    const std::size_t lengthAt = reserveLength(out, form.lengthWidth());
    reserveLength(bodies, form.lengthWidth());
    for (Bytes* list : {&out, &bodies})
        appendNumber(*list, static_cast<std::int32_t>(all.size()));
    for (const Value& object : all)
        SW_TRY(encodeSaveObject(out, bodies, object, form));
    if (level.child(destroyedWithHeadersName) != nullptr)
        SW_TRY(encodePart(out,
                          [](unreal::Transfer& ar) { ar.field(destroyedWithHeadersName, "Array(Object)"); }));
    closeLength(out, lengthAt, form.lengthWidth());
    closeLength(bodies, 0, form.lengthWidth());
    append(out, bodies);
    SW_TRY(encodePart(
        out, [&](unreal::Transfer& ar) { transferLevelEnd(ar, form.saveVersion, LevelKind::Named); }));
    return {};
}

Result<SegmentPtr> makeSaveObject(const Value& value, const LevelForm& form)
{
    if (value.child("ClassName") == nullptr)
        return Core::tr("an object cannot be made from nothing; duplicate one instead");
    Bytes bytes;
    Bytes body;
    SW_TRY(encodeSaveObject(bytes, body, value, form));
    append(bytes, body);
    return unreal::readBack(std::move(bytes), [&](unreal::PropertyReader& reader, Reader& in) {
        return LevelReader(reader).readObject(in, in, form);
    });
}

Result<SegmentPtr> makeLevel(const Value& value, const LevelForm& file)
{
    Bytes bytes;
    SW_TRY(encodeLevel(bytes, value, file));
    return unreal::readBack(std::move(bytes), [&](unreal::PropertyReader& reader, Reader& in) {
        return LevelReader(reader).readLevel(in, file, LevelKind::Named, unreal::Mode::Strict)
            == unreal::Outcome::Whole;
    });
}

} // namespace

std::shared_ptr<const BranchCodec> frameCodec(std::uint8_t lengthWidth)
{
    return std::make_shared<FrameCodec>(lengthWidth);
}

std::shared_ptr<const BranchCodec> objectListCodec(const LevelForm& form)
{
    return unreal::childMaker(
        [form](const Node&, std::uint32_t, const Value& value) { return makeSaveObject(value, form); });
}

std::shared_ptr<const BranchCodec> levelListCodec(const LevelForm& file)
{
    return unreal::childMaker(
        [file](const Node&, std::uint32_t, const Value& value) { return makeLevel(value, file); });
}

} // namespace sw::satisfactory
