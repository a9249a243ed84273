#include "model/items/node_text.h"

#include "model/base/text.h"
#include "model/items/node_value.h"

#include <QCoreApplication>

namespace sw {
namespace {

struct NodeText {
    Q_DECLARE_TR_FUNCTIONS(NodeText)
};

QString leafLine(const Node& leaf, int limit = 300)
{
    const std::optional<std::string_view> inPlace =
        leaf.kind() == Kind::String ? leaf.peekText() : std::nullopt;
    return inPlace ? singleLine(*inPlace, limit) : singleLine(leaf.text(), limit);
}

} // namespace

QString plainToolTip(const QString& text)
{
    if (text.isEmpty())
        return text;
    // Qt wraps rich text to a narrow column, which suits only long lines.
    const QStringList lines = text.split(u'\n');
    const bool wraps =
        std::any_of(lines.begin(), lines.end(), [](const QString& line) { return line.size() > 110; });
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(wraps ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString displayName(const Node& node)
{
    return displayName(node, nullptr);
}

QString displayName(const Node& node, const schema::Schema* schema)
{
    const Shape& shape = node.shape();
    if (shape.name == headerName)
        return NodeText::tr("Header");
    if (shape.name == "@class")
        return NodeText::tr("Class");
    if (!shape.name.empty()) {
        const QString label = singleLine(shape.label());
        return shape.hasIndex() ? label + QStringLiteral("[%1]").arg(shape.arrayIndex) : label;
    }
    if (!node.parent())
        return NodeText::tr("Whole file");
    const QString identity = node.parent().kind() == Kind::Set ? QString() : shortIdentity(node, schema);
    if (shape.role == Role::MapEntry && !identity.isEmpty())
        return identity;
    return (QStringLiteral("[%1]  ").arg(node.row()) + identity).trimmed();
}

QString displayValue(const Node& node)
{
    const Node value = valueNode(node);
    if (value.kind() == Kind::Opaque || value.kind() == Kind::ByteArray)
        return shortValue(value);
    switch (formOf(value)) {
    case ValueForm::None:
        return shortValue(node);
    case ValueForm::Numbers:
    case ValueForm::Color:
        return value.isLeaf() ? leafLine(value) : partsText(partsOf(value));
    case ValueForm::DateTime:
        return editText(value).replace(u'T', u' ');
    case ValueForm::Tags:
        return tagList(value).childCount() == 0 ? shortValue(node) : singleLine(toStdString(editText(value)));
    case ValueForm::Timespan:
        return editText(value);
    default:
        return leafLine(value.primaryLeaf());
    }
}

QString displayType(const Node& node)
{
    const Node typed = node.role() == Role::MapEntry && node.child("value") ? node.child("value") : node;
    const QString label = singleLine(typed.shape().type.label());
    return typed.shape().guessed ? NodeText::tr("%1 (guessed)").arg(label) : label;
}

QString nodeToolTip(const Node& node)
{
    return nodeToolTip(node, {});
}

QString nodeToolTip(const Node& node, const QStringList& remarks)
{
    const Shape& shape = node.shape();
    QStringList lines{shape.name.empty() ? displayName(node) : singleLine(shape.name),
                      singleLine(shape.type.text())};
    const Node value = valueNode(node);
    lines << (value.kind() == Kind::String ? leafLine(value, 2000).replace(u'↵', u'\n')
                                           : displayValue(value));
    if (shape.derived)
        lines << NodeText::tr("Savewright keeps this value right when it saves.");
    else if (shape.readOnly)
        lines << NodeText::tr("Read-only: the layout of other bytes depends on it.");
    if (shape.note)
        lines << describe(*shape.note);
    lines << remarks;
    lines.removeAll(QString());
    return plainToolTip(lines.join(u'\n'));
}

} // namespace sw
