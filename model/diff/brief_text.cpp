#include "model/diff/brief_text.h"

#include "model/base/text.h"
#include "model/diff/report.h"
#include "serialization/path/identity.h"
#include "serialization/path/quoting.h"

#include <QRegularExpression>
#include <QStringList>

namespace sw {
namespace {

constexpr qsizetype longestBriefText = 48;
constexpr qsizetype longestBriefBranch = 72;

QString briefLeaf(const Node& leaf)
{
    if (leaf.kind() == Kind::Float) {
        const double number = toDouble(leaf.value()).value_or(0);
        return std::abs(number) >= 1e6 && std::abs(number) < 1e15 ? QString::number(number, 'f', 0)
                                                                  : QString::number(number, 'g', 6);
    }
    if (leaf.kind() != Kind::String)
        return previewOf(leaf);
    const QString text = printable(leaf.text());
    if (const QString end = withoutPackage(text); end != text)
        return cutTo(withoutRunTimeNumber(end), longestBriefText);
    if (leaf.role() == Role::Enum && text.contains(u"::"))
        return cutTo(text.section(QStringLiteral("::"), -1), longestBriefText);
    const bool isReference = leaf.role() == Role::Reference || leaf.role() == Role::SoftReference
        || (leaf.shape().primary && leaf.parent().role() == Role::Reference);
    if (isReference && text.isEmpty())
        return describe(Core::tr("none"));
    return u'"' + cutTo(text, longestBriefText) + u'"';
}

QString briefBranch(const Node& node, qsizetype room)
{
    if (const Node leaf = node.primaryLeaf())
        return briefLeaf(leaf);
    if (node.role() == Role::MapEntry && node.childCount() == 2) {
        const QString key = briefBranch(node.child(0U), room);
        return key + QStringLiteral(": ") + briefBranch(node.child(1U), room - key.size());
    }
    const bool isList = node.shape().isSequence();
    const bool isTuple = isOneValue(node);
    QString members;
    for (const Node& child : node.children()) {
        if (!members.isEmpty())
            members += u", ";
        if (members.size() >= room) {
            members += u'…';
            break;
        }
        // A text speaks for itself, and a number does not.
        if (!isList && !isTuple && child.isLeaf() && child.kind() != Kind::String)
            members += printable(child.shape().label()) + u' ';
        members += briefBranch(child, room - members.size());
    }
    if (isList)
        return u'[' + members + u']';
    if (node.childCount() == 1)
        return members;
    return isTuple ? u'(' + members + u')' : u'{' + members + u'}';
}

/// Of two texts that start alike, the parts from shortly before they differ.
BySide<QString> fromFirstDifference(const BySide<QString>& texts)
{
    constexpr qsizetype lead = 12;
    const auto differs =
        std::mismatch(texts.before.begin(), texts.before.end(), texts.after.begin(), texts.after.end());
    const qsizetype start = std::max<qsizetype>(differs.first - texts.before.begin() - lead, 0);
    const auto rest = [start](const QString& text) {
        return (start > 0 ? QStringLiteral("…") : QString()) + cutTo(text.mid(start), longestBriefText);
    };
    return {rest(texts.before), rest(texts.after)};
}

QString wholeValue(const Node& node)
{
    const Node leaf = node.primaryLeaf();
    return leaf && leaf.kind() == Kind::String ? toQString(quoteText(leaf.text())) : previewOf(node);
}

} // namespace

QString printable(std::string_view text)
{
    return toQString(quoteText(text)).mid(1).chopped(1);
}

QString cutTo(const QString& text, qsizetype limit)
{
    if (text.size() <= limit)
        return text;
    return text.left(text[limit - 1].isLowSurrogate() ? limit - 2 : limit - 1) + u'…';
}

QString withoutPackage(const QString& text)
{
    const qsizetype level = text.lastIndexOf(u":PersistentLevel.");
    if (level >= 0)
        return text.mid(text.indexOf(u'.', level) + 1);
    const qsizetype dot = text.startsWith(u'/') ? text.indexOf(u'.') : -1;
    return dot > 0 && dot + 1 < text.size() ? text.mid(dot + 1) : text;
}

QString withoutRunTimeNumber(QString name)
{
    // The engine counts these down from the largest int32.
    static const QRegularExpression number(QStringLiteral("_21\\d{8}\\b"));
    return name.remove(number);
}

QString briefContent(const Node& node)
{
    return briefBranch(node, longestBriefBranch);
}

QString briefElement(const Node& element)
{
    constexpr qsizetype guidDigits = 6;
    QStringList names;
    for (const Node& leaf : identityLeaves(element)) {
        const QString text = withoutPackage(printable(leaf.text()));
        if (!text.isEmpty() && !holdsBytes(leaf))
            names << (leaf.kind() == Kind::Guid ? text.left(guidDigits) : withoutRunTimeNumber(text));
    }
    return u'['
        + (names.isEmpty() ? QString::number(element.row()) : cutTo(names.join(u' '), longestBriefText))
        + u']';
}

QString briefChange(const Diff& diff, const Pairing& pairing)
{
    const BySide<Node> nodes{diff.node(pairing, Side::Before), diff.node(pairing, Side::After)};
    const Side present = Diff::sideOf(pairing);
    BySide<QString> values;
    if (!nodes[opposite(present)]) {
        values[present] = briefContent(nodes[present]);
        if (!defaultsWhenAbsent(nodes[present]))
            return QLatin1String(present == Side::After ? "+ " : "- ") + values[present];
        const Node usual = diff.defaultOf(pairing);
        values[opposite(present)] = defaultText(usual ? briefContent(usual) : QString());
    } else if (pairing.difference == Difference::Name) {
        values = {printable(nodes.before.name()), printable(nodes.after.name())};
    } else if (pairing.difference == Difference::Removals) {
        values = ChangeWriter(diff).textOf({ChangeKind::Changed, &pairing}).value;
    } else if (pairing.difference == Difference::Type) {
        for (const Side side : bothSides) {
            values[side] = printable(nodes[side].shape().type.label()) + u' '
                + cutTo(briefContent(nodes[side]), longestBriefText / 2);
        }
    } else if (holdsBytes(nodes.after)) {
        return QStringLiteral("%1 → %2, %3")
            .arg(previewOf(nodes.before), previewOf(nodes.after), deltaBetween(nodes.before, nodes.after));
    } else {
        values = {briefContent(nodes.before), briefContent(nodes.after)};
        // A short form must not hide the very part that differs.
        if (values.before == values.after)
            values = fromFirstDifference({wholeValue(nodes.before), wholeValue(nodes.after)});
    }
    return values.before + QStringLiteral(" → ") + values.after;
}

} // namespace sw
