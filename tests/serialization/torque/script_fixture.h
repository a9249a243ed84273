#pragma once

#include "serialization/torque/script_nodes.h"
#include "serialization/torque/torque_format.h"
#include "serialization/tree/tree_writer.h"
#include "tests/support/files.h"
#include "tests/support/wire.h"

namespace sw::test {

inline std::string scriptFixture(const QString& name)
{
    return wire::dataOf(contentsOf(projectFile("tests/fixtures/torque/" + name)).view);
}

/// Throws, and so fails the test, if the text is not taken for script.
inline Decoded readScript(const std::string& text)
{
    return *torque::read(wire::slice(text), {}).value();
}

inline std::string writtenScript(const Tree& tree, bool reencode = false)
{
    return wire::dataOf(*TreeWriter::bytesOf(tree.root(), {.reencode = reencode}));
}

/// Each step is a name, or a row if it is a number.
inline Node scriptNode(const Tree& tree, const QString& path)
{
    Node node = tree.root();
    for (const QString& step : path.split('/', Qt::SkipEmptyParts))
        node = step[0].isDigit() ? node.child(step.toUInt()) : node.child(step.toStdString());
    return node;
}

/// All names and values on one line: `Group{@class=SimGroup a[2]=1 }`.
inline std::string outlineOf(const Node& node)
{
    std::string text = node.name();
    if (node.shape().arrayIndex != 0)
        text += '[' + std::to_string(node.shape().arrayIndex) + ']';
    if (node.isLeaf())
        return node.kind() == Kind::Opaque ? text : text + '=' + node.text();
    text += '{';
    for (const Node& child : node.children())
        text += outlineOf(child) + ' ';
    return text + '}';
}

inline Status addToScript(Tree& tree, const Node& parent, std::uint32_t row, const Value& value)
{
    const Result<SegmentPtr> made = parent.shape().branch->makeChild(parent, row, value);
    SW_TRY(made);
    tree.insert(parent.id(), row, *made);
    return tree.settle(parent.id());
}

} // namespace sw::test
