#include "serialization/unreal/forms.h"

#include "serialization/unreal/attributes.h"
#include "serialization/unreal/candidates.h"
#include "serialization/unreal/child_codecs.h"
#include "serialization/unreal/string_codecs.h"

namespace sw::unreal {

FormCache& FormCaches::of(const Dialect& dialect)
{
    for (FormCache& cache : m_caches) {
        if (cache.dialect() == dialect)
            return cache;
    }
    return m_caches.emplace_back(*this, m_builder, dialect);
}

FormCache::FormCache(FormCaches& all, SegmentBuilder& builder, const Dialect& dialect)
    : m_all(all)
    , m_builder(builder)
    , m_dialect(dialect)
    , m_listCodec(propertyListCodec(dialect, all.references()))
{
}

Form& FormCache::form(const TypeName& type, bool inferred)
{
    const auto [entry, isNew] = m_forms.try_emplace((inferred ? '?' : '=') + type.text());
    Form& made = entry->second;
    if (isNew) {
        Shape shape;
        compile(made, shape, type, inferred);
        made.shape = &m_builder.addShape(std::move(shape));
        if (made.wire.how == Wire::How::Leaf || made.wire.how == Wire::How::Fixed)
            made.fixedSize = made.shape->packedSize;
    }
    return made;
}

Form& FormCache::form(Candidate& candidate)
{
    if (candidate.form == nullptr)
        candidate.form = &m_all.of(candidate.dialect).form(candidate.type, candidate.inferred);
    return *candidate.form;
}

const Shape& FormCache::named(const Form& form, std::string name)
{
    Shape shape = *form.shape;
    shape.name = std::move(name);
    return m_builder.addShape(std::move(shape));
}

void FormCache::compile(Form& form, Shape& shape, const TypeName& type, bool inferred)
{
    Dialect inside = m_dialect;
    inside.taggedNatives = false;
    form.cache = &m_all.of(inside);
    form.wire = wireOf(type, m_dialect);
    form.unverified = inferred && type.name == "Struct" && form.wire.how != Wire::How::List;
    switch (form.wire.how) {
    case Wire::How::Unknown:
        shape.kind = Kind::Opaque;
        break;
    case Wire::How::Leaf:
        shape = primitiveShape(form.wire.primitive);
        break;
    case Wire::How::SoftPath:
    case Wire::How::OptionalString:
        shape.kind = Kind::String;
        shape.codec = form.wire.how == Wire::How::SoftPath ? &softPathCodec(m_dialect.softPaths)
                                                           : &optionalStringCodec();
        break;
    case Wire::How::Fixed:
        for (const Wire::Member& member : form.wire.members)
            shape.members.push_back(&named(this->form(member.type), member.name));
        break;
    case Wire::How::Native:
        form.holdsTags = type.name == "Struct";
        break;
    case Wire::How::List:
        form.holdsTags = true;
        shape.resizable = true;
        shape.branch = form.cache->listCodec();
        if (!form.wire.members.empty())
            shape.attributes[attribute::listed] = "1";
        else if (wireOf(type, inside).how != Wire::How::List)
            shape.attributes[attribute::tagged] = "1";
        break;
    case Wire::How::ByteArray:
        shape = primitiveShape(Primitive::ByteArray);
        shape.headFields.push_back({HeadField::Holds::ByteSize, 0, 4});
        break;
    default:
        compileSequence(form, shape, type, inferred);
    }
    shape.type = type;
    shape.role = form.wire.role;
}

void FormCache::compileSequence(Form& form, Shape& shape, const TypeName& type, bool inferred)
{
    const Wire::How how = form.wire.how;
    const bool hasRemovals = how == Wire::How::Set || how == Wire::How::Map;
    shape.kind = how == Wire::How::Map ? Kind::Map : how == Wire::How::Set ? Kind::Set : Kind::Array;
    shape.resizable = true;
    shape.branch = elementCodec(m_dialect, m_all.references());
    shape.headFields.push_back({HeadField::Holds::ChildCount, hasRemovals ? 4U : 0U});
    form.element = &this->form(type.parameter(0), inferred);
    form.holdsTags = form.element->holdsTags;
    if (how != Wire::How::Map) {
        if (form.element->fixedSize != 0)
            shape.element = form.element->shape;
        return;
    }
    form.value = &this->form(type.parameter(1), inferred);
    form.holdsTags = form.holdsTags || form.value->holdsTags;
    form.keyShape = &named(*form.element, "key");
    form.valueShape = &named(*form.value, "value");
    Shape entry{.type = {"Entry"}, .role = Role::MapEntry, .branch = entryCodec(m_dialect)};
    if (form.element->fixedSize != 0 && form.value->fixedSize != 0)
        entry.members = {form.keyShape, form.valueShape};
    form.entryShape = &m_builder.addShape(std::move(entry));
    if (form.entryShape->isPacked())
        shape.element = form.entryShape;
}

std::vector<Candidate>& FormCache::candidates(const TypeName& type, bool listFirst)
{
    const auto [entry, isNew] = m_candidates.try_emplace((listFirst ? 'L' : 'N') + type.text());
    if (isNew)
        entry->second = candidatesFor(type, m_dialect, listFirst);
    return entry->second;
}

KnownTag* FormCache::lookUp(Reader& in)
{
    const std::uint32_t begin = in.offset();
    TagOffsets offsets;
    if (!readTag(in, m_dialect, offsets, nullptr))
        return nullptr;
    m_scratch = asText(in.since(begin));
    std::memset(m_scratch.data() + offsets.size, 0, 4);
    if (const auto found = m_tagsByBytes.find(m_scratch); found != m_tagsByBytes.end())
        return found->second;

    KnownTag& known = m_tags.emplace_back();
    known.bytes = m_scratch;
    Reader again(asBytes(known.bytes));
    readTag(again, m_dialect, known.offsets, &known.tag);
    m_tagsByBytes[known.bytes] = &known;
    if (known.tag.type.name == "Bool" && !known.tag.skipped) {
        Shape shape = taggedShape(known, nullptr);
        const std::shared_ptr<const ValueCodec> codec = tagBoolCodec(known.offsets, m_dialect);
        shape.kind = Kind::Bool;
        shape.codec = codec.get();
        shape.keepAlive = codec;
        known.quickShape = &m_builder.addShape(std::move(shape));
    }
    return &known;
}

KnownTag& FormCache::pairing(KnownTag& outer, const KnownTag& inner, bool innerSizeIsRight)
{
    KnownTag*& paired = outer.pairings[&inner][innerSizeIsRight ? 1 : 0];
    if (paired == nullptr) {
        paired = &m_tags.emplace_back();
        paired->tag = outer.tag;
        paired->tag.type.parameters = {inner.tag.type};
        paired->offsets = outer.offsets;
        paired->bytes = outer.bytes;
        paired->inner = &inner;
        paired->innerSizeIsRight = innerSizeIsRight;
    }
    return *paired;
}

Shape FormCache::taggedShape(const KnownTag& known, const Form* form) const
{
    const auto tagSize = static_cast<std::uint32_t>(known.bytes.size());
    Shape shape = form != nullptr ? *form->shape : Shape{.type = known.tag.type};
    shape.name = known.tag.name;
    shape.arrayIndex = known.tag.arrayIndex;
    for (HeadField& field : shape.headFields) {
        field.at += tagSize;
        field.from += tagSize;
    }
    shape.headFields.push_back({HeadField::Holds::ByteSize, known.offsets.size, tagSize});
    if (form != nullptr && known.inner != nullptr && known.innerSizeIsRight)
        shape.headFields.push_back({HeadField::Holds::ByteSize, tagSize + 4 + known.inner->offsets.size,
                                    tagSize + 4 + static_cast<std::uint32_t>(known.inner->bytes.size())});
    if (!known.tag.propertyGuid.empty())
        shape.attributes[attribute::propertyGuid] = known.tag.propertyGuid;
    if (known.tag.native)
        shape.attributes[attribute::native] = "1";
    return shape;
}

const Shape& FormCache::shapeFor(KnownTag& known, Candidate& candidate)
{
    for (const auto& [reading, shape] : known.shapes) {
        if (reading == &candidate)
            return *shape;
    }
    Shape shape = taggedShape(known, &form(candidate));
    if (candidate.guessed) {
        shape.guessed = true;
        shape.note =
            Error{Core::tr("The file does not record this type exactly; %1 is a guess that fits the bytes.")
                      .arg(shape.type.label())};
    }
    return *known.shapes.emplace_back(&candidate, &m_builder.addShape(std::move(shape))).second;
}

} // namespace sw::unreal
