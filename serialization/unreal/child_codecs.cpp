#include "serialization/unreal/child_codecs.h"

#include "serialization/tree/tree.h"
#include "serialization/unreal/encoder.h"
#include "serialization/unreal/reader_impl.h"

namespace sw::unreal {
namespace {

class DialectCodec : public BranchCodec {
public:
    explicit DialectCodec(const Dialect& dialect)
        : m_dialect(dialect)
    {
    }

protected:
    Dialect m_dialect;
};

class PropertyListCodec final : public DialectCodec {
public:
    using DialectCodec::DialectCodec;

    Result<SegmentPtr> makeChild(const Node&, std::uint32_t, const Value& value) const override
    {
        Bytes bytes;
        SW_TRY(encodeProperty(bytes, value, m_dialect));
        Result<SegmentPtr> made = readBack(std::move(bytes), [this](PropertyReader& reader, Reader& in) {
            TagPrediction none{};
            TagPrediction* prediction = &none;
            return reader.impl().readProperty(in, reader.impl().cache(m_dialect), prediction, Mode::Strict)
                == Outcome::Whole;
        });
        SW_TRY(made);
        const Shape& shape = (*made)->shape((*made)->record((*made)->root()));
        if (shape.kind == Kind::Opaque && !isOpaque(value))
            return shape.note->message;
        return made;
    }
};

/// The type of a container's elements. A guess about one that was empty in the file rests on nothing,
/// so there only an element that was added since, or the new value, can tell.
Result<TypeName> containerType(const Node& container, const Value& added)
{
    TypeName type = container.shape().type;
    const bool wasEmpty = container.body().empty();
    if (!container.shape().guessed || !wasEmpty)
        return type;
    const bool isMap = container.kind() == Kind::Map;
    for (std::uint32_t part = 0; part < type.parameters.size(); ++part) {
        TypeName& parameter = type.parameters[part];
        if (parameter.name != "Struct" && parameter.name != "Byte")
            continue;
        const Value* given = isMap ? added.child(part == 0 ? "key" : "value") : &added;
        if (container.childCount() > 0)
            parameter = (isMap ? container.child(0).child(part) : container.child(0)).shape().type;
        else if (given != nullptr && given->type.name == parameter.name)
            parameter = given->type;
        else
            return Core::tr("the file does not say what this empty container holds; paste an element from a "
                            "save that has one");
    }
    return type;
}

class ElementCodec final : public DialectCodec {
public:
    using DialectCodec::DialectCodec;

    Result<SegmentPtr> makeChild(const Node& parent, std::uint32_t, const Value& value) const override
    {
        const Result<TypeName> type = containerType(parent, value);
        SW_TRY(type);
        const bool isMap = parent.kind() == Kind::Map;
        Bytes bytes;
        SW_TRY(isMap ? encodeEntry(bytes, *type, value, m_dialect)
                     : encodeValue(bytes, type->parameter(0), value, m_dialect));
        return readBack(std::move(bytes), [&](PropertyReader& reader, Reader& in) {
            if (isMap)
                return reader.impl().readEntry(in, reader.impl().cache(m_dialect).form(*type), Mode::Strict)
                    == Outcome::Whole;
            return reader.readValue(in, {}, type->parameter(0), m_dialect);
        });
    }
};

/// Remakes the child at a row, with the name and type that it has.
class FixedChildCodec final : public DialectCodec {
public:
    using DialectCodec::DialectCodec;

    Result<SegmentPtr> makeChild(const Node& parent, std::uint32_t row, const Value& value) const override
    {
        const Node current = parent.child(row);
        if (!current)
            return BranchCodec::makeChild(parent, row, value);
        Bytes bytes;
        SW_TRY(encodeValue(bytes, current.shape().type, value, m_dialect));
        return readBack(std::move(bytes), [&](PropertyReader& reader, Reader& in) {
            return reader.readValue(in, current.name(), current.shape().type, m_dialect);
        });
    }
};

} // namespace

std::shared_ptr<const BranchCodec> propertyListCodec(const Dialect& dialect)
{
    return std::make_shared<PropertyListCodec>(dialect);
}

std::shared_ptr<const BranchCodec> elementCodec(const Dialect& dialect)
{
    return std::make_shared<ElementCodec>(dialect);
}

std::shared_ptr<const BranchCodec> entryCodec(const Dialect& dialect)
{
    return std::make_shared<FixedChildCodec>(dialect);
}

Result<SegmentPtr> readBack(Bytes bytes, const std::function<bool(PropertyReader&, Reader&)>& read)
{
    SegmentBuilder builder{Slice(std::move(bytes))};
    PropertyReader reader(builder);
    Reader in(builder.bytes());
    if ((!read(reader, in) || !in.expectEnd()) && !builder.stopped())
        return Core::tr("the value does not fit this save: %1").arg(in.error().message);
    return builder.finish();
}

} // namespace sw::unreal
