#include "serialization/archive/unicode.h"
#include "serialization/unreal/attributes.h"
#include "serialization/unreal/candidates.h"
#include "serialization/unreal/reader_impl.h"
#include "serialization/unreal/string_codecs.h"

namespace sw::unreal {
namespace {

Outcome outcomeOf(bool whole)
{
    return whole ? Outcome::Whole : Outcome::Failed;
}

/// A guessed binary reading must not swallow a damaged property list, nor show integers as floats.
bool checkGuess(Reader& in, const Form& form, ByteView bytes)
{
    const bool isList = atTag(bytes) || (atListEnd(bytes) && form.wire.how != Wire::How::SoftPath);
    if (isList
        || (form.fixedSize != 0 && bytes.size() >= form.fixedSize && !isPlausible(*form.shape, bytes.data())))
        return in.fail(Core::tr("the bytes do not look like this type"));
    return true;
}

} // namespace

/// Counts one level of nesting for as long as it lives.
class PropertyReader::Impl::Descent {
public:
    Descent(Impl& reader, Reader& in)
        : m_depth(reader.m_depth)
    {
        if (!reader.m_builder.allowsDepth(++m_depth, in.offset()))
            in.fail(Core::tr("reading was stopped"));
    }
    ~Descent() { --m_depth; }
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;

private:
    std::uint32_t& m_depth;
};

Outcome PropertyReader::Impl::read(Reader& in, Form& form, const Site& site)
{
    if (form.unverified && !checkGuess(in, form, in.rest()))
        return Outcome::Failed;
    if (form.wire.how <= Wire::How::Fixed)
        return readLeaf(in, form, site);

    const Descent descent(*this, in);
    if (!in.ok())
        return Outcome::Failed;
    if (form.wire.how == Wire::How::List)
        return readList(in, form, site);
    if (form.wire.how == Wire::How::ByteArray) {
        const Reader::Region region(in, in.readCount());
        return in.ok() ? readBytes(in, *form.cache, site) : Outcome::Failed;
    }
    if (form.wire.how != Wire::How::Native)
        return readSequence(in, form, site);

    const std::uint32_t body = in.offset();
    const SegmentBuilder::Mark mark = m_builder.mark();
    if (!readFields(in, form, form.wire.transfer, site.mode))
        return Outcome::Failed;
    m_builder.branch(site.shape, mark, site.begin, body, in.offset(), in.offset());
    return Outcome::Whole;
}

Outcome PropertyReader::Impl::readLeaf(Reader& in, Form& form, const Site& site)
{
    const std::uint32_t body = in.offset();
    const Wire& wire = form.wire;
    if (wire.how == Wire::How::Unknown)
        in.fail(Core::tr("the layout of %1 is not known").arg(form.shape->type.label()));
    else if (wire.how == Wire::How::SoftPath)
        skipSoftPath(in, form.cache->dialect().softPaths);
    else if (wire.how == Wire::How::OptionalString)
        static_cast<void>(in.readBool() && in.skipString());
    else if (wire.primitive == Primitive::Bool32)
        in.readBool();
    else if (form.fixedSize != 0)
        in.skip(form.fixedSize);
    else if (wire.primitive == Primitive::Utf8String)
        static_cast<void>(isValidUtf8(asText(in.take(in.readCount())))
                          || in.fail(Core::tr("expected UTF-8 text")));
    else if (wire.primitive == Primitive::AnsiString)
        in.skip(in.readCount());
    else
        in.skipString();

    if (in.ok() && wire.how == Wire::How::Fixed)
        m_builder.packed(site.shape, site.begin, body, in.offset());
    else if (in.ok())
        m_builder.leaf(site.shape, site.begin, body, in.offset());
    return outcomeOf(in.ok());
}

Outcome PropertyReader::Impl::readList(Reader& in, Form& form, const Site& site)
{
    const std::uint32_t body = in.offset();
    const SegmentBuilder::Mark mark = m_builder.mark();
    // Under a tag of its own, a struct may write more than its properties.
    const bool fillsTag = site.mode == Mode::Partial && site.begin != body;
    Outcome outcome = readTags(in, *form.cache, form.firstTag, site.mode);
    if (outcome == Outcome::Failed && fillsTag && !m_builder.stopped()
        && !atTag(m_builder.bytes().subspan(body))) {
        in.rewind(body);
        if (!addPrefix(in, *form.cache))
            return outcomeOf(
                in.fail(Core::tr("the layout of %1 is not known").arg(form.shape->type.label())));
        outcome = readTags(in, *form.cache, form.firstTag, site.mode);
    }
    if (outcome == Outcome::Partial)
        return closePartial(in, site, mark, body);
    if (outcome == Outcome::Failed)
        return outcome;
    std::uint32_t tail = in.offset();
    if (fillsTag && tail != body && in.remaining() > listEndSize) {
        addTrailer(in, *form.cache);
        tail = in.offset();
    } else {
        in.skip(listEndSize);
    }
    m_builder.branch(site.shape, mark, site.begin, body, tail, in.offset());
    return Outcome::Whole;
}

const Shape& PropertyReader::Impl::readRemovals(Reader& in, Form& form, const Site& site)
{
    const std::uint32_t begin = in.offset();
    const auto count = in.read<std::int32_t>();
    if (count == 0)
        return site.shape;
    if (count < -1)
        in.fail(
            Core::tr("a count of %1 does not fit the %2 bytes that remain").arg(count).arg(in.remaining()));
    const SegmentBuilder::Mark mark = m_builder.mark();
    std::string keys;
    for (std::int32_t index = 0; index < count && in.ok(); ++index) {
        const std::uint32_t keyBegin = in.offset();
        const Shape& key = *form.element->shape;
        if (read(in, *form.element, {key, keyBegin, Mode::Probe}) == Outcome::Whole
            && site.mode != Mode::Probe)
            keys += (index == 0 ? "" : ", ")
                + (key.codec != nullptr && key.kind != Kind::ByteArray
                       ? toText(key.codec->decode({{}, in.since(keyBegin), {}}))
                       : toHex(in.since(keyBegin)));
        m_builder.rollBack(mark);
    }
    if (!in.ok() || site.mode == Mode::Probe)
        return site.shape;

    const std::string encoded = toHex(in.since(begin));
    return variant(site.shape, nullptr, "removals " + encoded, [&](Shape& shape) {
        for (HeadField& field : shape.headFields) {
            if (field.holds == HeadField::Holds::ChildCount)
                field.at = in.offset() - site.begin;
        }
        shape.attributes[attribute::removedBytes] = encoded;
        if (count > 0) {
            shape.attributes[attribute::removed] = keys;
            shape.note =
                Error{Core::tr("On loading, the game also drops these default entries: %1").arg(keys)};
        }
    });
}

Outcome PropertyReader::Impl::readSequence(Reader& in, Form& form, const Site& site)
{
    const bool hasRemovals = form.wire.how == Wire::How::Set || form.wire.how == Wire::How::Map;
    const Shape& shape = hasRemovals ? readRemovals(in, form, site) : site.shape;
    // Elements are checked one by one, so that a file that breaks off still shows the first ones.
    const std::uint32_t count =
        form.wire.how == Wire::How::Optional ? (in.readBool() ? 1 : 0) : in.read<std::uint32_t>();
    in.skip(site.innerTagSize);
    if (!in.ok())
        return Outcome::Failed;
    if (shape.element == nullptr)
        return readElements(in, form, {shape, site.begin, site.mode}, count);

    const std::uint32_t body = in.offset();
    const std::uint32_t stride = shape.element->packedSize;
    const ByteView elements = in.take(std::uint64_t{count} * stride);
    const bool checksValue = form.value != nullptr && form.value->unverified;
    for (std::size_t at = 0; (form.element->unverified || checksValue) && at < elements.size() && in.ok();
         at += stride) {
        if (form.element->unverified)
            checkGuess(in, *form.element, elements.subspan(at));
        if (checksValue)
            checkGuess(in, *form.value, elements.subspan(at + form.element->fixedSize));
    }
    if (in.ok())
        m_builder.packed(shape, site.begin, body, in.offset());
    return outcomeOf(in.ok());
}

Outcome PropertyReader::Impl::readElements(Reader& in, Form& form, const Site& site, std::uint32_t count)
{
    const std::uint32_t body = in.offset();
    const SegmentBuilder::Mark mark = m_builder.mark();
    // Only tags show where an element ends, so only they are worth keeping from a damaged container.
    const Mode mode = site.mode == Mode::Partial && !form.holdsTags ? Mode::Strict : site.mode;
    for (std::uint32_t index = 0; index < count; ++index) {
        const std::uint32_t begin = in.offset();
        const SegmentBuilder::Mark elementMark = m_builder.mark();
        if (!m_builder.mayContinue(begin))
            return outcomeOf(in.fail(Core::tr("reading was stopped")));
        Outcome outcome = form.value != nullptr
            ? readEntry(in, form, mode)
            : read(in, *form.element, {*form.element->shape, begin, mode});
        if (outcome == Outcome::Failed && (index > 0 || mode == Mode::Truncated))
            outcome = keepRest(in, elementMark, begin, mode);
        if (outcome != Outcome::Whole)
            return outcome == Outcome::Partial ? closePartial(in, site, mark, body) : outcome;
        if (mode == Mode::Probe)
            m_builder.rollBack(mark);
    }
    m_builder.branch(site.shape, mark, site.begin, body, in.offset(), in.offset());
    return Outcome::Whole;
}

Outcome PropertyReader::Impl::readEntry(Reader& in, Form& form, Mode mode)
{
    const std::uint32_t begin = in.offset();
    const SegmentBuilder::Mark mark = m_builder.mark();
    if (read(in, *form.element, {*form.keyShape, begin, std::min(mode, Mode::Strict)}) != Outcome::Whole)
        return Outcome::Failed;
    const Outcome outcome = read(in, *form.value, {*form.valueShape, in.offset(), mode});
    if (outcome == Outcome::Partial)
        return closePartial(in, {*form.entryShape, begin, mode}, mark, begin);
    if (outcome == Outcome::Whole)
        m_builder.branch(*form.entryShape, mark, begin, begin, in.offset(), in.offset());
    return outcome;
}

Outcome PropertyReader::Impl::keepRest(Reader& in, const SegmentBuilder::Mark& childMark,
                                       std::uint32_t childBegin, Mode mode)
{
    if (mode < Mode::Partial || m_builder.stopped())
        return Outcome::Failed;
    const Error why = in.error();
    if (mode == Mode::Truncated)
        m_damage = why;
    m_builder.rollBack(childMark);
    m_builder.opaque(
        {.name = undecodedName, .type = {"Bytes"}, .pinned = true, .broken = mode == Mode::Truncated}, why,
        childBegin, childBegin, in.end());
    in.rewind(in.end());
    return Outcome::Partial;
}

Outcome PropertyReader::Impl::closePartial(Reader& in, const Site& site, const SegmentBuilder::Mark& mark,
                                           std::uint32_t body)
{
    const bool broken = site.mode == Mode::Truncated;
    const Shape& partial = variant(site.shape, nullptr, broken ? "broken" : "partial", [&](Shape& shape) {
        shape.broken = broken;
        if (broken && shape.kind == Kind::Struct && shape.resizable)
            shape.attributes[endingAttribute] =
                toHex(asBytes(listEnd)) + (shape.role == Role::Properties ? "00000000" : "");
        if (broken)
            return; // Salvage drops the rest, and then the count is ours to write.
        shape.resizable = false;
        std::erase_if(shape.headFields,
                      [](const HeadField& field) { return field.holds == HeadField::Holds::ChildCount; });
    });
    m_builder.branch(partial, mark, site.begin, body, in.offset(), in.offset());
    return Outcome::Partial;
}

} // namespace sw::unreal
