#include "serialization/archive/fstring.h"
#include "serialization/rama/records.h"
#include "serialization/tree/tree_writer.h"
#include "serialization/unreal/encoder.h"

namespace sw::rama {
namespace {

using plugin::partOf;

/// Encodes new records as if they began the file. The writer puts their ends right where they land.
class RecordEncoder {
public:
    explicit RecordEncoder(const Style& style)
        : m_style(style)
    {
    }

    Bytes take() { return std::move(m_out); }

    Status property(const Value& value)
    {
        appendFString(m_out, value.name);
        const std::size_t end = openEnd();
        const TypeName* own = pluginTypeOf(value.name);
        SW_TRY(own != nullptr && !unreal::isOpaque(value)
                   ? encode(*own, value)
                   : plugin::encodeUntagged(m_out, value, m_style.dialect));
        closeEnd(end);
        return {};
    }

    Status actor(const Value& value)
    {
        const Value& component = partOf(value, "SaveComponent");
        if (component.children.empty())
            return Core::tr("a new actor needs the properties of its save component; duplicate or paste one");
        const std::size_t end = openEnd();
        SW_TRY(encode({"Str"}, partOf(value, "ClassName")));
        SW_TRY(encode({"Str"}, partOf(value, "ClassPath")));
        if (m_style.hasIdAndTags()) {
            for (const char* name : {idName, tagsName})
                SW_TRY(encode(*pluginTypeOf(name), partOf(component, name)));
        }
        if (m_style.hasLevels())
            SW_TRY(encode({"Str"}, partOf(value, "Level")));
        SW_TRY(list<std::int64_t>(component));
        SW_TRY(list<std::int64_t>(partOf(value, plugin::propertiesName)));
        if (const Value* bodies = value.child("Physics"))
            SW_TRY(physics(*bodies));
        SW_TRY(components(partOf(value, "Components")));
        closeEnd(end);
        return {};
    }

private:
    std::size_t openEnd() { return unreal::reserveLength(m_out, 8); }
    void closeEnd(std::size_t at) { store(m_out.data() + at, static_cast<std::int64_t>(m_out.size())); }

    Status encode(const TypeName& type, const Value& value)
    {
        return unreal::encodeValue(m_out, type, value, m_style.dialect);
    }

    Status fields(const Value& record)
    {
        for (const Value& field : record.children)
            SW_TRY(encode(field.type, field));
        return {};
    }

    template <typename Count>
    Status list(const Value& properties)
    {
        const Value* pawn = properties.child(pawnName);
        appendNumber(m_out, static_cast<Count>(properties.children.size() - (pawn != nullptr ? 1 : 0)));
        for (const Value& each : properties.children)
            SW_TRY(&each == pawn ? fields(each) : property(each));
        return {};
    }

    Status physics(const Value& bodies)
    {
        const bool hasBodies = bodies.type.name != "NoBodies";
        appendNumber<std::int32_t>(m_out, hasBodies ? 1 : 0);
        if (!hasBodies)
            return {};
        appendNumber(m_out, static_cast<std::int32_t>(bodies.children.size()));
        const std::size_t end = openEnd();
        for (const Value& body : bodies.children)
            SW_TRY(fields(body));
        closeEnd(end);
        return {};
    }

    Status components(const Value& all)
    {
        if (!all.attributes.contains(namedAttribute))
            return list<std::int64_t>(all);
        appendNumber(m_out, static_cast<std::int32_t>(all.children.size()));
        for (const Value& component : all.children) {
            appendFString(m_out, component.name);
            const std::size_t end = openEnd();
            SW_TRY(list<std::int32_t>(component));
            closeEnd(end);
        }
        return {};
    }

    const Style& m_style;
    Bytes m_out;
};

class PropertyListCodec final : public BranchCodec {
public:
    explicit PropertyListCodec(Style style)
        : m_style(std::move(style))
    {
    }

    Result<SegmentPtr> makeChild(const Node&, std::uint32_t, const Value& value) const override
    {
        if (value.name.starts_with('@') || value.name == physicsFlagName || value.arrayIndex != 0)
            return BranchCodec::makeChild({}, 0, value);
        RecordEncoder encoder(m_style);
        SW_TRY(encoder.property(value));
        const TypeName type = unreal::asPropertyType(value.type, false);
        return plugin::readNewNode(encoder.take(), m_style.dialect, [&](plugin::PluginReading& file) {
            return RecordReader(file, m_style).readProperty({}, unreal::isOpaque(value) ? nullptr : &type);
        });
    }

    void write(const Node& list, TreeWriter& writer) const override
    {
        const std::size_t begin = writer.out().size();
        writer.writeInOrder(list);
        // A pawn's state lies between the count and the properties, and is not one of them.
        if (list.childCount() > 0 && list.child(0U).shape().pinned && list.child(0U).name() == pawnName)
            writer.patch(begin, 8, list.childCount() - 1);
    }

private:
    Style m_style;
};

class ActorCodec final : public BranchCodec {
public:
    Status settle(Tree& tree, NodeId actor) const override
    {
        const Node path = tree.node(actor).child("ClassPath");
        const Node id = tree.node(actor).child("SaveComponent").child(idName);
        const Node tags = tree.node(actor).child("SaveComponent").child(tagsName);
        if (path.tail().empty() || !id || id.kind() != Kind::Guid || !tags || tags.shape().guessed
            || tags.kind() != Kind::Array || (id.editStamp() | tags.editStamp() | path.editStamp()) == 0)
            return {};
        Bytes repeated = toBytes(id.body());
        appendNumber(repeated, tags.childCount());
        for (const Node& tag : tags.children())
            append(repeated, tag.bytes());
        if (!sameBytes(repeated, path.tail()))
            tree.reframe(path.id(), path.head(), repeated);
        return {};
    }
};

} // namespace

std::shared_ptr<const BranchCodec> propertyListCodec(const Style& style)
{
    return std::make_shared<PropertyListCodec>(style);
}

std::shared_ptr<const BranchCodec> actorListCodec(const Style& style)
{
    return unreal::childMaker([style](const Node&, std::uint32_t, const Value& value) -> Result<SegmentPtr> {
        RecordEncoder encoder(style);
        SW_TRY(encoder.actor(value));
        return plugin::readNewNode(encoder.take(), style.dialect, [&](plugin::PluginReading& file) {
            return RecordReader(file, style).readActor();
        });
    });
}

std::shared_ptr<const BranchCodec> actorCodec()
{
    return std::make_shared<ActorCodec>();
}

} // namespace sw::rama
