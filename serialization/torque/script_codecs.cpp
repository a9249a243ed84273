#include "serialization/torque/script_codecs.h"

#include "serialization/torque/overrides.h"
#include "serialization/torque/parser.h"
#include "serialization/torque/renaming.h"
#include "serialization/torque/script_nodes.h"
#include "serialization/torque/script_shapes.h"
#include "serialization/torque/script_writer.h"
#include "serialization/torque/statement_text.h"
#include "serialization/tree/segment_builder.h"

namespace sw::torque {
namespace {

/// The engine's grammar wants every field before the first child object.
void keepFieldsFirst(Tree& tree, const Node& object)
{
    std::uint32_t fields = 0;
    for (std::uint32_t row = 0; row < object.childCount(); ++row) {
        const Node member = object.child(row);
        if (!isObject(member) && !member.shape().broken)
            tree.move(member.id(), fields++);
    }
}

/// A part of a declaration can take the place of its like, but not be added.
Result<SegmentPtr> replacementForPart(const Node& old, const Value& value)
{
    if (!old || !old.shape().pinned || old.name() != value.name)
        return Core::tr("%1 is part of the object's declaration, and cannot be added on its own")
            .arg(value.name);
    LeafBytes leaf{{}, toBytes(old.body()), {}};
    SW_TRY(old.shape().codec->encode(value.scalar, leaf));
    const auto tail = static_cast<std::uint32_t>(leaf.body.size());
    append(leaf.body, old.tail());
    const auto end = static_cast<std::uint32_t>(leaf.body.size());
    SegmentBuilder builder(Slice(std::move(leaf.body)));
    builder.leaf(builder.addShape(old.shape()), 0, 0, tail, end);
    return builder.finish();
}

class BlockCodec final : public ScriptCodec {
public:
    BlockCodec(Encoding encoding, bool isLoose)
        : ScriptCodec(encoding)
        , m_isLoose(isLoose)
    {
    }

    Result<SegmentPtr> makeChild(const Node& parent, std::uint32_t row, const Value& value) const override
    {
        if (isObject(parent) && value.name.starts_with('@') && value.type.name != node_type::code
            && value.children.empty())
            return replacementForPart(parent.child(row), value);
        const Result<std::string> text = statementText(parent, row, value);
        SW_TRY(text);
        return parseFragment(*text, encoding(), isObject(parent) ? Place::Object : Place::File);
    }

    void write(const Node& node, TreeWriter& writer) const override { writeBlock(node, writer, encoding()); }

    Status settle(Tree& tree, NodeId id) const override
    {
        const Node block = tree.node(id);
        if (!block.wasJustRearranged())
            return {};
        if (isObject(block) && !m_isLoose)
            keepFieldsFirst(tree, block);
        updateOverrideNotes(tree, id);
        return {};
    }

    Status rename(Tree& tree, NodeId child, std::string_view name) const override
    {
        SW_TRY(renameStatement(tree, child, name));
        const Node renamed = tree.node(child);
        updateOverrideNotes(tree, isObject(renamed) ? child : renamed.parent().id());
        return {};
    }

private:
    bool m_isLoose;
};

class CallCodec final : public ScriptCodec {
public:
    using ScriptCodec::ScriptCodec;

    Result<SegmentPtr> makeChild(const Node& parent, std::uint32_t row, const Value& value) const override
    {
        const Result<std::string> text = argumentText(parent, row, value);
        SW_TRY(text);
        return parseFragment(*text, encoding(), Place::Call);
    }

    void write(const Node& node, TreeWriter& writer) const override { writeCall(node, writer, encoding()); }
};

class ExpressionCodec final : public ScriptCodec {
public:
    using ScriptCodec::ScriptCodec;

    Status settle(Tree& tree, NodeId id) const override
    {
        const Node leaf = tree.node(id);
        const std::string literal = decodeText(leaf.body(), encoding());
        if (formOf(literal) != LiteralForm::Expression) {
            Shape shape = leaf.shape();
            describeLiteral(shape, literal, encoding());
            tree.reframe(id, leaf.head(), leaf.tail(), std::move(shape));
        }
        return {};
    }
};

} // namespace

std::shared_ptr<const BranchCodec> blockCodec(Encoding encoding, bool isLoose)
{
    return std::make_shared<BlockCodec>(encoding, isLoose);
}

std::shared_ptr<const BranchCodec> callCodec(Encoding encoding)
{
    return std::make_shared<CallCodec>(encoding);
}

std::shared_ptr<const BranchCodec> expressionCodec(Encoding encoding)
{
    return std::make_shared<ExpressionCodec>(encoding);
}

} // namespace sw::torque
