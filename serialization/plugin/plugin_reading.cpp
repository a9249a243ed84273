#include "serialization/plugin/plugin_reading.h"

#include "serialization/container/damage.h"
#include "serialization/unreal/attributes.h"
#include "serialization/unreal/encoder.h"
#include "serialization/unreal/gvas_header.h"

namespace sw::plugin {
namespace {

/// No version number says whether it is there. In UE4 the engine's major and minor stand in its place.
bool atUe5Version(ByteView bytes)
{
    return bytes.size() >= 4 && load<std::uint32_t>(bytes.data()) / 1000 == 1;
}

bool hasElementTag(const TypeName& type, const unreal::Dialect& dialect)
{
    return dialect.structArrayTags && type.name == "Array" && type.parameter(0).name == "Struct";
}

std::string keyOf(const Frame& frame)
{
    return frame.name + '\n' + std::to_string(frame.headSize) + ' ' + std::to_string(frame.traits) + ' '
        + std::to_string(static_cast<int>(frame.certainty)) + (frame.endsInOffset ? "+" : "");
}

} // namespace

void Frame::applyTo(Shape& shape) const
{
    shape.name = name;
    shape.readOnly = (traits & unreal::Decides) != 0;
    shape.identifies = (traits & unreal::Identifies) != 0;
    for (HeadField& field : shape.headFields) {
        field.at += headSize;
        field.from += headSize;
    }
    if (endsInOffset)
        shape.headFields.push_back({HeadField::Holds::EndOffset, headSize - 8, 0, 8});
    if (certainty == Certainty::Known)
        return;
    shape.guessed = true;
    Message note = certainty == Certainty::Blind
        ? Core::tr(
            "The file records no type here, and holds only zeros. %1 is a guess: an empty text or list "
            "looks the same, and the game would misread a number in its place. The game's project "
            "tells the type.")
        : Core::tr("The file does not record this type exactly; %1 is a guess that fits the bytes.");
    shape.note = Error{std::move(note).arg(shape.type.label())};
}

PluginReading::PluginReading(const Slice& bytes, const OpenOptions& options, std::string_view format)
    : FileReading(bytes, options, format)
    , payload(bytes)
{
}

void PluginReading::backTo(const Start& place)
{
    builder.rollBack(place.mark);
    in.rewind(place.begin);
}

bool PluginReading::mayContinue()
{
    return in.ok() && (builder.mayContinue(in.offset()) || in.fail(Core::tr("reading was stopped")));
}

const Shape& PluginReading::shape(const std::string& key, const std::function<Shape()>& make)
{
    const Shape*& made = m_shapes[key];
    if (made == nullptr)
        made = &builder.addShape(make());
    return *made;
}

bool PluginReading::close(const Shape& outline, const Start& from, std::uint32_t body)
{
    if (in.ok())
        builder.branch(outline, from.mark, from.begin, body, in.offset(), in.offset());
    return in.ok();
}

bool PluginReading::field(const char* name, const TypeName& type, unsigned traits)
{
    return value(type, dialect, {.name = name, .traits = traits});
}

bool PluginReading::value(TypeName type, const unreal::Dialect& style, const Frame& frame, unreal::Mode mode)
{
    if (!in.ok())
        return false;
    unreal::FormCache& cache = impl.cache(style);
    const std::uint32_t body = in.offset();
    std::uint32_t tagSize = 0;
    std::uint32_t sizeAt = 0; // Of the elements' size in their tag, unless the game wrote it wrong.
    if (hasElementTag(type, style)) {
        unreal::TagPrediction none{};
        const unreal::KnownTag* tag = in.skip(4) && unreal::atTag(in.rest()) ? cache.tag(in, none) : nullptr;
        if (tag == nullptr || tag->tag.type.name != "Struct")
            return in.fail(Core::tr("expected the tag of a struct array's elements"));
        type.parameters = {tag->tag.type};
        tagSize = static_cast<std::uint32_t>(tag->bytes.size());
        if (load<std::uint32_t>(in.since(body).data() + 4 + tag->offsets.size) == in.remaining())
            sizeAt = 4 + tag->offsets.size;
        in.rewind(body);
    }
    unreal::Form& form = cache.form(type);
    const auto frameIt = [&](Shape& framed) {
        if (sizeAt != 0)
            framed.headFields.push_back({HeadField::Holds::ByteSize, sizeAt, 4 + tagSize});
        frame.applyTo(framed);
    };
    const Shape& framed = mode == unreal::Mode::Probe
        ? *form.shape
        : impl.variant(*form.shape, this,
                       keyOf(frame) + ' ' + std::to_string(sizeAt) + ' ' + std::to_string(tagSize), frameIt);
    return impl.read(in, form, {framed, body - frame.headSize, mode, tagSize}) == unreal::Outcome::Whole;
}

void PluginReading::keepOpaque(const Frame& frame, const Message& why)
{
    const Shape& opaque = shape("opaque " + keyOf(frame) + why.text(), [&] {
        // An edit can leave a guessed value like no type at all, which is no reason not to save it.
        Shape made{
            .type = {"Bytes"}, .kind = isVerifying ? Kind::ByteArray : Kind::Opaque, .codec = &opaqueCodec()};
        frame.applyTo(made);
        made.note = Error{why};
        made.attributes[unreal::attribute::dialect] = dialect.key();
        return made;
    });
    builder.leaf(opaque, in.offset() - frame.headSize, in.offset(), in.end());
    in.rewind(in.end());
}

bool PluginReading::readPackageVersions()
{
    const std::uint32_t begin = in.offset();
    if (!field("PackageVersionUE4", {"Int"}, unreal::Decides))
        return false;
    const bool isUe5 = atUe5Version(in.rest()) && field("PackageVersionUE5", {"Int"}, unreal::Decides);
    const Byte* numbers = in.since(begin).data();
    dialect =
        unreal::Dialect::ofPackage(load<std::int32_t>(numbers), isUe5 ? load<std::int32_t>(numbers + 4) : 0);
    return true;
}

bool PluginReading::readEngineVersion()
{
    const ByteView bytes = in.rest();
    if (field("EngineVersion", {"EngineVersion"}))
        info.engine = unreal::engineVersionText(bytes.data());
    return in.ok();
}

void PluginReading::keepRest(const Start& from)
{
    const auto size = static_cast<std::uint32_t>(payload.view.size());
    const std::size_t written = withoutFinalZeros(payload.view).size();
    info.damage = in.end() == written && written < size ? breaksOffError(payload.view) : in.error();
    builder.rollBack(from.mark);
    builder.opaque({.name = unreal::undecodedName, .type = {"Bytes"}, .pinned = true, .broken = true},
                   *info.damage, from.begin, from.begin, size);
}

void PluginReading::closeBroken(Shape outline, const Start& from, std::uint32_t body, ByteView ending)
{
    const auto size = static_cast<std::uint32_t>(payload.view.size());
    outline.broken = true;
    if (!ending.empty())
        outline.attributes[endingAttribute] = toHex(ending);
    builder.branch(builder.addShape(std::move(outline)), from.mark, from.begin, body, size, size);
}

bool atVersions(ByteView bytes)
{
    Reader in(bytes);
    const auto ue4 = in.read<std::int32_t>();
    if (ue4 < 342 || ue4 >= 600)
        return false;
    in.skip(atUe5Version(in.rest()) ? 4 : 0);
    const auto major = in.read<std::uint16_t>();
    const auto minor = in.read<std::uint16_t>();
    return in.ok() && major >= 4 && major <= 6 && minor < 100;
}

Reading readMindingZeros(const Slice& payload, const OpenOptions& options, std::string_view format,
                         const std::function<bool(PluginReading&)>& read)
{
    const auto readFirst = [&](std::size_t size) -> Reading {
        PluginReading file(payload, options, format);
        file.in = Reader(payload.view.first(size));
        if (!read(file) && !file.builder.stopped())
            return std::nullopt;
        return file.finish();
    };
    const auto isDamaged = [](const Reading& reading) {
        return reading && *reading && (*reading)->info.damage;
    };
    Reading whole = readFirst(payload.view.size());
    if (whole && !isDamaged(whole))
        return whole;
    const std::size_t written = withoutFinalZeros(payload.view).size();
    if (payload.view.size() - written < 8)
        return whole;
    Reading cut = readFirst(written);
    return isDamaged(cut) ? cut : whole;
}

Result<SegmentPtr> readNewNode(Bytes bytes, const unreal::Dialect& dialect,
                               const std::function<bool(PluginReading&)>& read)
{
    PluginReading file(Slice(std::move(bytes)), {});
    file.dialect = dialect;
    if ((!read(file) || !file.in.expectEnd()) && !file.builder.stopped())
        return Core::tr("the value does not fit this save: %1").arg(file.in.error().message);
    return file.builder.finish();
}

Status encodeUntagged(Bytes& out, const Value& value, const unreal::Dialect& dialect)
{
    if (unreal::isOpaque(value))
        return unreal::encodeOpaque(out, value, dialect);
    const TypeName type = unreal::asPropertyType(value.type, false);
    if (!hasElementTag(type, dialect))
        return unreal::encodeValue(out, type, value, dialect);
    // Only a whole property gets the tag of its elements.
    Bytes property;
    SW_TRY(unreal::encodeProperty(property, value, dialect));
    Reader in(property);
    unreal::TagOffsets offsets;
    unreal::readTag(in, dialect, offsets, nullptr);
    append(out, in.rest());
    return {};
}

const Value& partOf(const Value& whole, std::string_view name)
{
    static const Value absent;
    const Value* part = whole.child(name);
    return part != nullptr ? *part : absent;
}

} // namespace sw::plugin
