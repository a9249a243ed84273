#include "serialization/torque/script_nodes.h"

#include "serialization/torque/lexer.h"
#include "serialization/torque/script_codecs.h"
#include "serialization/torque/script_shapes.h"
#include "serialization/tree/tree_writer.h"

namespace sw::torque {

std::string_view attributeOf(const Attributes& attributes, const char* key)
{
    const auto found = attributes.find(key);
    return found == attributes.end() ? std::string_view() : found->second;
}

bool declaresObject(const Value& value)
{
    return value.child(node_name::className) != nullptr
        || (!keywordFor(value.type.name).empty() && !value.type.parameters.empty());
}

void spellZeroIndex(Value& field)
{
    if (field.type.name != node_type::call && !declaresObject(field))
        field.attributes.try_emplace(attribute::spelling, field.name + "[0]");
}

std::uint32_t firstMemberRow(const Node& block)
{
    std::uint32_t row = 0;
    while (row < block.childCount() && block.child(row).shape().pinned)
        ++row;
    return row;
}

std::string_view receiverOf(std::string_view statementName)
{
    const std::size_t dot = statementName.find('.');
    return dot == std::string_view::npos ? std::string_view() : statementName.substr(0, dot);
}

Encoding encodingOf(const Node& node)
{
    const auto* codec = dynamic_cast<const ScriptCodec*>(node.tree().root().shape().branch.get());
    return codec == nullptr ? Encoding::Utf8 : codec->encoding();
}

Result<Value> verbatimValue(const Node& statement)
{
    const Result<Bytes> bytes = TreeWriter::bytesOf(statement);
    SW_TRY(bytes);
    const std::string text = decodeText(*bytes, encodingOf(statement));
    Value value = valueOf(statement);
    value.attributes[attribute::verbatim] = text.substr(0, gapStart(text));
    return value;
}

} // namespace sw::torque
