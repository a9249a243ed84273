#include "serialization/torque/renaming.h"

#include "serialization/torque/script_nodes.h"
#include "serialization/torque/script_shapes.h"
#include "serialization/torque/statement_text.h"

namespace sw::torque {
namespace {

Result<Bytes> spliced(const Units& units, Span span, std::string_view text)
{
    const Result<Bytes> middle = encodeText(text, units.encoding());
    SW_TRY(middle);
    Bytes bytes = toBytes(units.bytes(0, span.begin));
    append(bytes, *middle);
    append(bytes, units.bytes(span.end, units.text().size()));
    return bytes;
}

Status renameDeclared(Tree& tree, const Node& object, std::string_view name)
{
    if (!name.empty())
        SW_TRY(requireIdentifier(name));
    const Node className = object.child(node_name::className);
    const Units units(className.tail(), encodingOf(object));
    Scanner scanner(units);
    scanner.expect("(");
    const Span old = scanner.objectName();
    const bool isQuoted =
        units.text()[old.begin] == '"' && scanner.taken() == tokenAt(units.text(), old.begin).end();
    const Result<Bytes> tail =
        spliced(units, old, isQuoted ? '"' + std::string(name) + '"' : std::string(name));
    SW_TRY(tail);
    tree.reframe(className.id(), className.head(), *tail);

    Shape shape = object.shape();
    shape.name = name;
    shape.attributes.erase(attribute::spelling);
    tree.reframe(object.id(), object.head(), object.tail(), std::move(shape));
    return {};
}

/// An index stays unless the new name brings its own, and so does all after a receiver that alone changes.
Result<std::string> newSpelling(const Node& statement, const Target& old, std::string_view oldSpelling,
                                std::string_view name)
{
    const NameUse use = statement.role() == Role::ScriptCall ? NameUse::Call
        : isObject(statement.parent())                       ? NameUse::Field
                                                             : NameUse::Assignment;
    const std::string_view receiver = receiverOf(name);
    const std::string_view oldReceiver = receiverOf(old.name);
    if (!receiver.empty() && !oldReceiver.empty() && receiverOf(oldSpelling) == oldReceiver
        && name.substr(receiver.size()) == std::string_view(old.name).substr(oldReceiver.size())) {
        SW_TRY(checkName(std::string(receiver) + ".member", use));
        return std::string(receiver).append(oldSpelling.substr(oldReceiver.size()));
    }
    SW_TRY(checkName(name, use));
    const bool keepsIndex = old.index && !name.ends_with(']');
    return std::string(name).append(keepsIndex ? oldSpelling.substr(oldSpelling.rfind('[')) : "");
}

} // namespace

Status renameStatement(Tree& tree, NodeId statement, std::string_view name)
{
    const Node node = tree.node(statement);
    if (isObject(node))
        return name == node.name() ? Status() : renameDeclared(tree, node, name);
    if (node.shape().pinned || node.kind() == Kind::Opaque)
        return Core::tr("only objects, fields, assignments and calls can be renamed");
    if (name == node.name())
        return {};

    const Units head(node.head(), encodingOf(node));
    Scanner scanner(head);
    if (node.shape().attributes.contains(attribute::fieldType))
        scanner.take();
    const Target old = *scanner.target();
    const Result<std::string> spelling =
        newSpelling(node, old, head.decoded(old.span.begin, old.span.end), name);
    SW_TRY(spelling);
    const std::optional<Target> target = parseTarget(*spelling);
    if (!target)
        return requireIdentifier(*spelling);
    const Result<Bytes> bytes = spliced(head, old.span, *spelling);
    SW_TRY(bytes);
    Shape shape = node.shape();
    nameAfter(shape, *target, *spelling);
    tree.reframe(statement, *bytes, node.tail(), std::move(shape));
    return {};
}

} // namespace sw::torque
