#include "serialization/layout/shape_cache.h"

#include "serialization/layout/branch_codecs.h"
#include "serialization/layout/value_codecs.h"
#include "serialization/unreal/property_reader.h"

namespace sw::layout {
namespace {

std::string bytesOfPointer(const void* pointer)
{
    return {reinterpret_cast<const char*>(&pointer), sizeof pointer};
}

} // namespace

template <typename Make>
const Shape& ShapeCache::cached(const Field& field, const std::string& variant, const Make& make)
{
    const Shape*& shape = variant.empty() ? m_plain[&field] : m_variants[{&field, variant}];
    if (shape == nullptr)
        shape = &m_builder.addShape(make());
    return *shape;
}

Shape ShapeCache::outline(const Field& field, const Type& type) const
{
    Shape shape{field.name, field.arrayIndex, type.name};
    shape.keepAlive = m_spelling->program;
    if (type.form == Type::Form::Sequence) {
        shape.kind = type.kind;
        shape.role = type.isOptional ? Role::Optional : Role::None;
    } else if (type.record != nullptr) {
        shape.role = type.record->role;
        shape.note = type.record->note;
        shape.guessed = type.record->note.has_value();
    }
    if (shape.role == Role::MapEntry)
        shape.type = {"Entry"};
    return shape;
}

const Shape& ShapeCache::leaf(const Field& field, const Type& type)
{
    return cached(field, {}, [&] {
        const bool isReal = type.form == Type::Form::Real;
        Shape shape = primitiveShape(!isReal                                   ? type.primitive
                                         : m_environment.guess(Guess::Doubles) ? Primitive::Double
                                                                               : Primitive::Float,
                                     field.name);
        shape.arrayIndex = field.arrayIndex;
        shape.type = isReal ? shape.type : type.name;
        shape.codec = &leafCodec(type, m_environment);
        shape.keepAlive = m_spelling->program;
        if (type.form == Type::Form::PackedInt)
            shape.packedSize = 0;
        if (type.enumeration) {
            shape.kind = Kind::String;
            shape.role = Role::Enum;
            shape.choices = type.enumeration->names;
        }
        const Slot* slot = m_spelling->program->slotOf(field);
        shape.derived = !field.measures.empty() || (slot != nullptr && slot->isDerived());
        shape.readOnly = field.magic || (slot != nullptr && slot->isFixed);
        return shape;
    });
}

void ShapeCache::addLength(Shape& shape, const Field& field, HeadField::Holds holds) const
{
    const std::uint32_t at = field.type->bulkElementSize || field.type->hasRemovals ? 4 : 0;
    if (field.type->lengthFrom == Type::Length::Prefix)
        shape.headFields.push_back({holds, at, at + 4});
}

const Shape& ShapeCache::bytes(const Field& field)
{
    return cached(field, {}, [&] {
        Shape shape = primitiveShape(Primitive::ByteArray, field.name);
        shape.arrayIndex = field.arrayIndex;
        shape.type = field.type->name;
        if (!m_spelling->program->canResize(field))
            shape.codec = &fixedBytesCodec();
        addLength(shape, field, HeadField::Holds::ByteSize);
        return shape;
    });
}

const Shape* ShapeCache::packed(const Field& field)
{
    const auto [known, isNew] = m_packed.emplace(&field, nullptr);
    if (!isNew)
        return known->second;
    const Type& type = *field.type;
    if (field.magic || !field.measures.empty() || m_spelling->program->isUsed(field))
        return nullptr;
    if (type.form == Type::Form::Real
        || (type.form == Type::Form::Leaf && type.primitive != Primitive::Bool32)) {
        const Shape& shape = leaf(field, type);
        return m_packed[&field] = shape.packedSize != 0 ? &shape : nullptr;
    }
    if (type.form != Type::Form::Record || type.record->steps.empty())
        return nullptr;
    Shape shape = outline(field, type);
    std::uint64_t size = 0;
    for (const Step& step : type.record->steps) {
        const Shape* member = step.form == Step::Form::Read ? packed(*step.field) : nullptr;
        size += member != nullptr ? member->packedSize : Limits::largestPayload;
        if (size >= Limits::largestPayload)
            return nullptr;
        shape.members.push_back(member);
    }
    return m_packed[&field] = &m_builder.addShape(std::move(shape));
}

std::string ShapeCache::describeInputs(const std::vector<std::uint32_t>& inputs) const
{
    std::string text;
    for (const std::uint32_t slot : inputs)
        (text += datumText(m_environment.values[slot])) += '\0';
    return text;
}

const Shape& ShapeCache::sequence(const Field& field, const Shape* packedElement)
{
    const Type& type = *field.type;
    return cached(field, describeInputs(type.inputs), [&] {
        Shape shape = outline(field, type);
        shape.element = packedElement;
        shape.resizable = m_spelling->program->canResize(field);
        shape.branch = sequenceCodec({m_spelling, type.inputs, m_environment}, *type.element);
        addLength(shape, field, HeadField::Holds::ChildCount);
        return shape;
    });
}

const Shape& ShapeCache::record(const Field& field, const Type& type, std::span<const Field* const> taken)
{
    const Record& record = *type.record;
    std::string variant = describeInputs(record.inputs);
    if (&type != field.type)
        variant += bytesOfPointer(&type);
    for (std::size_t row = 0; record.isConditional && row < taken.size(); ++row)
        variant += bytesOfPointer(taken[row]);
    return cached(field, variant, [&] {
        Shape shape = outline(field, type);
        shape.branch =
            recordCodec({m_spelling, record.inputs, m_environment}, record, {taken.begin(), taken.end()});
        if (type.form == Type::Form::Nested)
            addLength(shape, field, HeadField::Holds::ByteSize);
        return shape;
    });
}

const Shape& ShapeCache::properties(const Field& field, const unreal::Dialect& dialect)
{
    return cached(field, dialect.key(), [&] {
        Shape shape = outline(field, *field.type);
        shape.role = Role::Properties;
        shape.resizable = true;
        shape.branch = unreal::propertyListCodec(dialect);
        return shape;
    });
}

const Shape& ShapeCache::unfinished(const Field& field, const Type& type)
{
    return cached(field, "unfinished", [&] {
        Shape shape = outline(field, type);
        shape.role = Role::None;
        return shape;
    });
}

const Shape& ShapeCache::sealed(const Field& field, const Type& type, std::uint32_t size)
{
    return cached(field, "sealed " + std::to_string(size), [&] {
        Shape shape = outline(field, type);
        shape.role = Role::None;
        shape.branch = sealedCodec(size);
        return shape;
    });
}

} // namespace sw::layout
