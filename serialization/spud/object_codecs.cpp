#include "serialization/spud/chunk.h"
#include "serialization/spud/objects.h"
#include "serialization/tree/basic_codecs.h"
#include "serialization/tree/tree_writer.h"
#include "serialization/unreal/encoder.h"

#include <algorithm>

namespace sw::spud {
namespace {

using plugin::partOf;

/// Appends the size of each value that has an offset.
void collectSizes(const Node& holder, std::vector<std::size_t>& sizes)
{
    for (const Node& value : holder.children()) {
        if (value.shape().attributes.contains(groupAttribute)) {
            collectSizes(value, sizes);
        } else if (value.isIntact()) {
            sizes.push_back(value.bytes().size());
        } else {
            const Result<Bytes> bytes = TreeWriter::bytesOf(value);
            sizes.push_back(bytes ? bytes->size() : 0);
        }
    }
}

/// Where each value begins, and where the last one ends.
std::vector<std::size_t> boundariesIn(const Node& table)
{
    std::vector<std::size_t> boundaries{0};
    collectSizes(table, boundaries);
    for (std::size_t at = 1; at < boundaries.size(); ++at)
        boundaries[at] += boundaries[at - 1];
    return boundaries;
}

class OffsetTableCodec final : public BranchCodec {
public:
    explicit OffsetTableCodec(TablePlaces places)
        : m_places(places)
    {
    }

    void write(const Node& table, TreeWriter& writer) const override
    {
        const std::size_t begin = writer.out().size();
        writer.writeInOrder(table);
        const std::size_t body = begin + table.head().size();
        const std::size_t end = writer.out().size();
        writer.patch(body - 4, 4, end - body);
        if (m_places.chunkSize != TablePlaces::ChunkSize::None) {
            const std::size_t at = m_places.chunkSize == TablePlaces::ChunkSize::First ? begin + 4 : body - 8;
            writer.patch(at, 4, end - at - 4);
        }

        // Values never come, go or change places, so the nth smallest offset is the nth value's.
        Reader head(table.head(), m_places.offsetsAt);
        std::vector<std::uint32_t> offsets(head.readCount(4));
        for (std::uint32_t& offset : offsets)
            offset = head.read<std::uint32_t>();
        std::vector<std::uint32_t> ranked = offsets;
        std::ranges::sort(ranked);
        ranked.erase(std::unique(ranked.begin(), ranked.end()), ranked.end());
        const std::vector<std::size_t> boundaries = boundariesIn(table);
        for (std::size_t index = 0; index < offsets.size(); ++index) {
            const auto rank = std::ranges::lower_bound(ranked, offsets[index]) - ranked.begin();
            writer.patch(begin + m_places.offsetsAt + 4 + 4 * index, 4,
                         boundaries.at(static_cast<std::size_t>(rank)));
        }
    }

private:
    TablePlaces m_places;
};

class InlineTableCodec final : public BranchCodec {
public:
    Status settle(Tree& tree, NodeId id) const override
    {
        const Node table = tree.node(id);
        if (boundariesIn(table).back() == load<std::uint32_t>(table.head().last(4).data()))
            return {};
        return Core::tr("the size of a value cannot change here: this version of SPUD overwrites an object's "
                        "offsets with those of the objects nested in it, so they cannot be put right");
    }
};

std::size_t countValues(const Value& holder)
{
    std::size_t count = 0;
    for (const Value& value : holder.children)
        count += value.attributes.contains(groupAttribute) ? countValues(value) : 1;
    return count;
}

const Value* findValue(const Value& properties, const PropertyUse& use)
{
    const Value* holder = &properties;
    for (std::string_view route = use.route; !route.empty(); route.remove_prefix(route.find('/') + 1))
        holder = &partOf(*holder, route.substr(0, route.find('/')));
    return holder->child(use.definition->name);
}

/// Encodes an object by the classes of the level that it is to join.
class ObjectEncoder {
public:
    explicit ObjectEncoder(const Scope& scope)
        : m_scope(scope)
    {
    }

    Status encode(Bytes& out, std::string_view tag, const Value& object) const
    {
        if (object.child(tag == "SPWN" ? "Guid" : "Name") == nullptr)
            return Core::tr("only an object of the same kind fits this list; duplicate or paste one");
        const Value* stated = object.child("Class");
        const Result<std::uint32_t> number = m_scope.classes->numberOf(
            stated != nullptr ? toText(stated->scalar) : object.type.parameter(0).name);
        SW_TRY(number);
        const std::size_t size = appendChunkHead(out, tag);
        for (const Value& part : object.children)
            SW_TRY(encodePart(out, part, *number));
        unreal::closeLength(out, size);
        return {};
    }

private:
    Status encodeClass(Bytes& out, const Value& name) const
    {
        const Result<std::uint32_t> number = m_scope.classes->numberOf(toText(name.scalar));
        SW_TRY(number);
        appendNumber(out, *number);
        return {};
    }

    Status encodeFields(Bytes& out, std::span<const Value> fields) const
    {
        for (const Value& field : fields)
            SW_TRY(field.type.name == "Class" ? encodeClass(out, field)
                                              : unreal::encodeValue(out, field.type, field, m_scope.dialect));
        return {};
    }

    Status encodePart(Bytes& out, const Value& part, std::uint32_t classNumber) const
    {
        if (part.name == plugin::propertiesName)
            return encodeProperties(out, part, classNumber);
        if (part.name == "ComponentClasses") {
            appendNumber(out, static_cast<std::uint32_t>(part.children.size()));
            return encodeFields(out, part.children);
        }
        if (part.name != "Core" && part.name != "CustomData")
            return encodeFields(out, {&part, 1});
        const std::size_t size = appendChunkHead(out, part.name == "Core" ? "CORA" : "CUST");
        const std::size_t count = unreal::reserveLength(out);
        if (part.name == "Core")
            appendNumber<std::uint16_t>(out, 1);
        SW_TRY(part.name == "Core" ? encodeFields(out, part.children)
                                   : unreal::encodeByteArray(out, part, m_scope.dialect));
        unreal::closeLength(out, count);
        unreal::closeLength(out, size);
        return {};
    }

    Status encodeProperties(Bytes& out, const Value& properties, std::uint32_t classNumber) const
    {
        if (properties.attributes.contains(inlineAttribute))
            return Core::tr("this object's offsets are lost, so it can be duplicated but not pasted");
        Bytes offsets;
        Bytes data;
        SW_TRY(encodeTable(offsets, data, properties, m_scope.classes->propertiesOf(classNumber)));
        if (m_scope.hasOffsetsFirst())
            append(out, std::exchange(offsets, {}));
        const std::size_t size = appendChunkHead(out, "PROP");
        append(out, offsets);
        append(out, data);
        unreal::closeLength(out, size);
        return {};
    }

    /// Each of `offsets` and `data` gets its count too.
    Status encodeTable(Bytes& offsets, Bytes& data, const Value& properties,
                       const std::vector<PropertyUse>& uses) const
    {
        const Message differs = Core::tr("this level lists other properties for the object's class");
        if (countValues(properties) != uses.size())
            return differs;
        const std::uint32_t count = uses.empty() ? 0 : uses.back().index + 1;
        appendNumber(offsets, count);
        offsets.insert(offsets.end(), std::size_t{4} * count, Byte{0});
        const std::size_t size = unreal::reserveLength(data);
        for (const PropertyUse& use : uses) {
            const Value* value = findValue(properties, use);
            if (value == nullptr)
                return differs;
            store(offsets.data() + 4 + 4 * use.index, static_cast<std::uint32_t>(data.size() - 4));
            SW_TRY(encodeProperty(data, use, *value));
        }
        unreal::closeLength(data, size);
        return {};
    }

    Status encodeNested(Bytes& out, const PropertyUse& use, const Value& object) const
    {
        SW_TRY(encodeClass(out, partOf(object, "Class")));
        const auto number = load<std::uint32_t>(out.data() + out.size() - 4);
        const Value* properties = object.child(plugin::propertiesName);
        if (use.definition->type != Component)
            out.push_back(properties != nullptr ? 0 : 1);
        if (properties == nullptr)
            return encodeFields(out, std::span(object.children).subspan(1));
        Bytes offsets;
        Bytes data;
        SW_TRY(encodeTable(offsets, data, *properties,
                           m_scope.classes->propertiesOf(number, use.innerPrefix())));
        append(out, offsets);
        append(out, data);
        return {};
    }

    Status encodeProperty(Bytes& out, const PropertyUse& use, const Value& value) const
    {
        const std::uint16_t type = use.definition->type;
        if (type == EngineBytes && value.type.parameters.empty() && isContainerType(value.type.name)) {
            out.insert(out.end(), value.type.name == "Array" ? 4 : 8, Byte{0});
            return {};
        }
        if (type == EngineBytes)
            return plugin::encodeUntagged(out, value, m_scope.dialect);
        if (unreal::isOpaque(value))
            return Core::tr("a value that is only partly decoded cannot be copied");
        if ((type == NumberOrObject || type == Component) && !value.children.empty())
            return encodeNested(out, use, value);
        if (value.type.name == "Class" || value.type.name == "Bool")
            return encodeFields(out, {&value, 1});
        const TypeName plain = engineTypeOf(type & ~ArrayOf);
        if ((type & ArrayOf) == 0)
            return unreal::encodeValue(out, plain, value, m_scope.dialect);
        appendNumber(out, static_cast<std::uint16_t>(value.children.size()));
        for (const Value& element : value.children)
            SW_TRY(unreal::encodeValue(out, plain, element, m_scope.dialect));
        return {};
    }

    const Scope& m_scope;
};

Result<SegmentPtr> makeDestroyed(const Value& name)
{
    Bytes bytes;
    const std::size_t size = appendChunkHead(bytes, "KILL");
    SW_TRY(unreal::encodeValue(bytes, {"Str"}, name, {}));
    unreal::closeLength(bytes, size);
    return plugin::readNewNode(std::move(bytes), {}, readDestroyed);
}

Result<SegmentPtr> makeObject(const Scope& scope, std::string_view tag, const Value& object)
{
    Bytes bytes;
    SW_TRY(ObjectEncoder(scope).encode(bytes, tag, object));
    return plugin::readNewNode(std::move(bytes), scope.dialect, [&scope](plugin::PluginReading& file) {
        PropertyTables tables(file, scope);
        return readObject(file, scope, tables);
    });
}

} // namespace

std::shared_ptr<const BranchCodec> tableCodec(TablePlaces places, bool isInline)
{
    if (isInline)
        return std::make_shared<InlineTableCodec>();
    return std::make_shared<OffsetTableCodec>(places);
}

std::shared_ptr<const BranchCodec> listCodec(const Scope& scope, std::string_view tag)
{
    return unreal::childMaker([scope, tag](const Node&, std::uint32_t,
                                           const Value& value) -> Result<SegmentPtr> {
        if (tag == "LEVL")
            return Core::tr("a level has its own list of classes, so it can be duplicated but not pasted");
        return tag == "KILL" ? makeDestroyed(value) : makeObject(scope, tag, value);
    });
}

} // namespace sw::spud
