#include "model/items/node_text.h"

#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/items/node_value.h"
#include "serialization/path/identity.h"

#include <QCoreApplication>
#include <QLocale>

namespace sw {
namespace {

struct NodeText {
    Q_DECLARE_TR_FUNCTIONS(NodeText)
};

constexpr std::uint32_t mostChildrenToSummarise = 64;

QString leafLine(const Node& leaf, int limit = 300)
{
    const std::optional<std::string_view> inPlace =
        leaf.kind() == Kind::String ? leaf.peekText() : std::nullopt;
    return inPlace ? singleLine(*inPlace, limit) : singleLine(leaf.text(), limit);
}

QString bytesText(const Node& leaf)
{
    constexpr qsizetype shown = 16;
    const ByteView body = leaf.body();
    const QString size = sizeText(std::ssize(body));
    if (leaf.kind() == Kind::Opaque)
        return NodeText::tr("%1, not decoded").arg(size);
    if (std::ssize(body) > shown || body.empty())
        return size;
    return QString::fromLatin1(
        QByteArray(reinterpret_cast<const char*>(body.data()), std::ssize(body)).toHex(' '));
}

QString identityText(const Node& element)
{
    if (element.isLeaf() || element.childCount() > mostChildrenToSummarise)
        return {};
    QStringList texts;
    for (const Node& leaf : identityLeaves(element)) {
        const bool isBlank =
            leaf.kind() == Kind::Guid && leaf.text().find_first_not_of('0') == std::string::npos;
        if (!isBlank && leaf.kind() != Kind::Opaque && !leaf.text().empty())
            texts << leafLine(leaf, 120);
    }
    return texts.join(u", ");
}

/// A small struct is told by its values: `Item Lantern, Count 1`.
QString structText(const Node& node)
{
    QStringList members;
    if (node.role() != Role::None || node.childCount() > 4)
        return {};
    for (const Node& member : node.children()) {
        if (!member.isLeaf())
            return {};
        members << (node.childCount() == 1 ? displayValue(member)
                                           : displayName(member) + u' ' + displayValue(member));
    }
    return members.join(u", ");
}

QString branchText(const Node& node)
{
    const std::uint32_t count = node.childCount();
    if (node.role() == Role::ScriptCall && count <= 8) {
        QStringList arguments;
        for (const Node& argument : node.children())
            arguments << displayValue(argument);
        return u'(' + arguments.join(u", ") + u')';
    }
    if (node.role() == Role::ScriptObject && count > 0)
        return singleLine(node.child(classMemberName).text());
    if (node.role() == Role::Optional)
        return count == 0 ? NodeText::tr("not set") : displayValue(node.child(0U));
    if (!node.shape().isSequence())
        return structText(node);
    if (count == 0)
        return NodeText::tr("empty");
    if (node.kind() == Kind::Map)
        return Plural::tr("%Ln entries", nullptr, count);
    return Plural::tr("%Ln elements", nullptr, count);
}

} // namespace

QString byteCountText(qint64 bytes)
{
    return Plural::tr("%Ln bytes", nullptr, bytes);
}

QString sizeText(qint64 bytes)
{
    return bytes < 1024 ? byteCountText(bytes) : QLocale().formattedDataSize(bytes, 1);
}

QString singleLine(std::string_view text, int limit)
{
    QString line = toQString(text.substr(0, static_cast<std::size_t>(limit + 1) * 4));
    if (line.size() > limit)
        line = line.left(limit) + u'…';
    for (QChar& character : line) {
        if (character == u'\n')
            character = u'↵';
        else if (character.unicode() < 0x20)
            character = QChar(0x2400 + character.unicode()); // The control pictures.
        else if (character.category() == QChar::Other_Control || character == QChar::LineSeparator
                 || character == QChar::ParagraphSeparator)
            character = QChar::ReplacementCharacter;
    }
    return line;
}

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

QString shortName(std::string_view path)
{
    const std::size_t cut = path.find_last_of("./:");
    return singleLine(cut == std::string_view::npos || cut + 1 == path.size() ? path : path.substr(cut + 1));
}

QString displayName(const Node& node)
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
    const QString identity = node.parent().kind() == Kind::Set ? QString() : identityText(node);
    if (shape.role == Role::MapEntry && !identity.isEmpty())
        return identity;
    return (QStringLiteral("[%1]  ").arg(node.row()) + identity).trimmed();
}

QString displayValue(const Node& node)
{
    const Node value = valueNode(node);
    if (value.kind() == Kind::Opaque || value.kind() == Kind::ByteArray)
        return bytesText(value);
    switch (formOf(value)) {
    case ValueForm::None:
        return branchText(value);
    case ValueForm::Numbers:
    case ValueForm::Color:
        return value.isLeaf() ? leafLine(value) : partsText(partsOf(value));
    case ValueForm::DateTime:
        return editText(value).replace(u'T', u' ');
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
    lines.removeAll(QString());
    return plainToolTip(lines.join(u'\n'));
}

} // namespace sw
