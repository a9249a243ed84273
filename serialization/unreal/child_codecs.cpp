#include "serialization/unreal/child_codecs.h"

#include "serialization/tree/tree.h"
#include "serialization/unreal/encoder.h"
#include "serialization/unreal/reader_impl.h"

namespace sw::unreal {
namespace {

class ChildMaker final : public BranchCodec {
public:
    explicit ChildMaker(MakeChild make)
        : m_make(std::move(make))
    {
    }

    Result<SegmentPtr> makeChild(const Node& parent, std::uint32_t row, const Value& value) const override
    {
        return m_make(parent, row, value);
    }

private:
    MakeChild m_make;
};

Result<SegmentPtr> makeProperty(const Value& value, const Dialect& dialect)
{
    Bytes bytes;
    SW_TRY(encodeProperty(bytes, value, dialect));
    Result<SegmentPtr> made = readBack(std::move(bytes), [&](PropertyReader& reader, Reader& in) {
        TagPrediction none{};
        TagPrediction* prediction = &none;
        return reader.impl().readProperty(in, reader.impl().cache(dialect), prediction, Mode::Strict)
            == Outcome::Whole;
    });
    SW_TRY(made);
    const Shape& shape = (*made)->shape((*made)->record((*made)->root()));
    if (shape.kind == Kind::Opaque && !isOpaque(value))
        return shape.note->message;
    return made;
}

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

/// A value with no tag.
Result<SegmentPtr> makeValue(const std::string& name, const TypeName& type, const Value& value,
                             const Dialect& dialect)
{
    Bytes bytes;
    SW_TRY(encodeValue(bytes, type, value, dialect));
    return readBack(std::move(bytes), [&](PropertyReader& reader, Reader& in) {
        return reader.readValue(in, name, type, dialect);
    });
}

Result<SegmentPtr> makeElement(const Node& container, const Value& value, const Dialect& dialect)
{
    const Result<TypeName> type = containerType(container, value);
    SW_TRY(type);
    if (container.kind() != Kind::Map)
        return makeValue({}, type->parameter(0), value, dialect);
    Bytes bytes;
    SW_TRY(encodeEntry(bytes, *type, value, dialect));
    return readBack(std::move(bytes), [&](PropertyReader& reader, Reader& in) {
        return reader.impl().readEntry(in, reader.impl().cache(dialect).form(*type), Mode::Strict)
            == Outcome::Whole;
    });
}

Dialect withSeen(Dialect dialect, const SeenReferences& seen)
{
    if (seen && dialect.references == Dialect::References::Path)
        dialect.references = *seen;
    return dialect;
}

} // namespace

std::shared_ptr<const BranchCodec> childMaker(MakeChild make)
{
    return std::make_shared<ChildMaker>(std::move(make));
}

std::shared_ptr<const BranchCodec> propertyListCodec(const Dialect& dialect)
{
    return propertyListCodec(dialect, {});
}

std::shared_ptr<const BranchCodec> propertyListCodec(const Dialect& dialect, const SeenReferences& seen)
{
    return childMaker([dialect, seen](const Node&, std::uint32_t, const Value& value) {
        return makeProperty(value, withSeen(dialect, seen));
    });
}

std::shared_ptr<const BranchCodec> elementCodec(const Dialect& dialect, const SeenReferences& seen)
{
    return childMaker([dialect, seen](const Node& parent, std::uint32_t, const Value& value) {
        // Elements that were read as plain paths show how this container's are written.
        return makeElement(parent, value, parent.body().empty() ? withSeen(dialect, seen) : dialect);
    });
}

std::shared_ptr<const BranchCodec> entryCodec(const Dialect& dialect)
{
    return childMaker([dialect](const Node& entry, std::uint32_t row, const Value& value) {
        const Node current = entry.child(row);
        return current ? makeValue(current.name(), current.shape().type, value, dialect)
                       : BranchCodec().makeChild(entry, row, value);
    });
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
