#include "app/gui/diff/row_text.h"

#include "model/base/text.h"
#include "model/diff/brief_text.h"
#include "model/diff/report.h"
#include "model/graph/object_graph.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/titles/short_value.h"
#include "serialization/path/identity.h"

#include <QCoreApplication>

#include <cmath>

namespace sw {
namespace {

struct DiffRowText {
    Q_DECLARE_TR_FUNCTIONS(DiffRowText)
};

/// An element goes by its identity where it has one: its number is what an insertion makes noise of.
QString briefName(const Node& node)
{
    constexpr std::uint32_t mostMembers = 64;
    const bool isRecord =
        node.name().empty() && node.kind() == Kind::Struct && node.childCount() <= mostMembers;
    const std::vector<Node> identity = isRecord ? identityLeaves(node) : std::vector<Node>();
    if (identity.size() != 1 || identity.front().kind() != Kind::String || identity.front().text().empty())
        return displayName(node);
    return withoutPackage(singleLine(identity.front().text()));
}

QString nameText(const DiffModel::Row& row, Side side)
{
    QStringList names;
    for (Node at = row.node[side]; at && names.size() <= row.joined; at = at.parent())
        names.prepend(briefName(at));
    return names.join(u" › ");
}

bool isOwnChange(const DiffModel::Row& row, Difference difference)
{
    return row.pairing != nullptr && row.pairing->difference == difference;
}

QString valueText(const Diff& diff, const DiffModel::Row& row, Side side)
{
    const Node& node = row.node[side];
    if (!node && (row.pairing == nullptr || !defaultsWhenAbsent(row.anyNode())))
        return {};
    if (!node) {
        const Node usual = diff.defaultOf(*row.pairing);
        return defaultText(usual ? displayValue(usual) : QString());
    }
    if (isOwnChange(row, Difference::Removals))
        return ChangeWriter(diff).textOf({ChangeKind::Changed, row.pairing}).value[side];
    if (const auto graph = diff.snapshot(side)->objectsIfBuilt(); graph && !row.node[opposite(side)]) {
        if (const ObjectIndex object = graph->objectOfRecord(node.id()); object < graph->savedCount())
            return singleLine(shortClassName(graph->object(object).className));
    }
    const bool isElement = node.name().empty() && formOf(valueNode(node)) == ValueForm::None;
    const QString value = isElement ? shortContent(node) : displayValue(node);
    if (value.isEmpty() && row.pairing != nullptr && !row.node[opposite(side)]
        && formOf(node) == ValueForm::None)
        return previewOf(node);
    if (isOwnChange(row, Difference::Type))
        return QStringLiteral("%1 (%2)").arg(value, displayType(node)).trimmed();
    // A short form must not hide the very part that differs.
    const Node& other = row.node[opposite(side)];
    const bool hidesChange = other && row.kind() == ChangeKind::Changed
        && withoutPackage(value) == withoutPackage(displayValue(other));
    return hidesChange ? value : withoutPackage(value);
}

/// For a vector, how far apart the two are.
QString compactDelta(const BySide<Node>& nodes)
{
    const BySide<Node> values{valueNode(nodes.before), valueNode(nodes.after)};
    if (values.before.isLeaf() && values.after.isLeaf())
        return deltaBetween(values.before, values.after);
    if (values.after.role() != Role::Vector || values.before.childCount() != values.after.childCount())
        return {};
    double distance = 0;
    for (std::uint32_t row = 0; row < values.after.childCount(); ++row) {
        distance = std::hypot(distance,
                              toDouble(values.after.child(row).value()).value_or(0)
                                  - toDouble(values.before.child(row).value()).value_or(0));
    }
    return DiffRowText::tr("%1 apart").arg(distance, 0, 'g', 6);
}

QString nuanceText(const Pairing& pairing)
{
    return QStringList{QString(), DiffRowText::tr("renumbered"), DiffRowText::tr("followed its object"),
                       DiffRowText::tr("same value"), DiffRowText::tr("only the type")}
        .at(static_cast<int>(pairing.nuance));
}

QString noteText(const DiffModel::Row& row)
{
    const Pairing* pairing = row.pairing;
    if (pairing == nullptr)
        return {};
    if (pairing->relocated)
        return pairing->moved ? DiffRowText::tr("from another list") : DiffRowText::tr("to another list");
    if (pairing->ignored)
        return pairing->moved || pairing->difference != Difference::None ? DiffRowText::tr("ignored")
                                                                         : QString();
    if (const QString nuance = nuanceText(*pairing); !nuance.isEmpty())
        return nuance;
    if (pairing->difference == Difference::Value && !pairing->moved)
        return deltaBetween(row.node.before, row.node.after);
    if (pairing->difference == Difference::Name)
        return DiffRowText::tr("renamed");
    if (pairing->difference == Difference::Type && !pairing->moved)
        return DiffRowText::tr("another type");
    if (pairing->moved)
        return QStringLiteral("%1 → %2").arg(pairing->row.before).arg(pairing->row.after);
    if (pairing->children.empty())
        return {};
    if (row.isCompact()) {
        const bool followed =
            std::all_of(pairing->children.begin(), pairing->children.end(), [](const Pairing& part) {
                return !part.differs() || part.nuance == Nuance::Followed;
            });
        return followed ? DiffRowText::tr("followed its object") : compactDelta(row.node);
    }
    QStringList counts;
    for (const ChangeKind kind : allChangeKinds) {
        if (row.counts.of(kind) != 0)
            counts << signText(kind) + QString::number(row.counts.of(kind));
    }
    return counts.join(u' ');
}

} // namespace

Side sideOfColumn(int column)
{
    return column >= DiffModel::NameAfter ? Side::After : Side::Before;
}

QString signText(ChangeKind kind)
{
    return QStringLiteral("≠+−↕").mid(static_cast<int>(kind), 1);
}

QString kindWord(std::optional<ChangeKind> kind)
{
    const QStringList words{DiffRowText::tr("Changed"), DiffRowText::tr("Added"), DiffRowText::tr("Removed"),
                            DiffRowText::tr("Moved")};
    return kind ? words[static_cast<int>(*kind)] : QString();
}

Tone toneOf(ChangeKind kind)
{
    return std::array{Tone::Changed, Tone::Added, Tone::Removed, Tone::Moved}[static_cast<std::size_t>(kind)];
}

QString cellText(const Diff& diff, const DiffModel::Row& row, DiffModel::Column column)
{
    switch (column) {
    case DiffModel::Sign: {
        const std::optional<ChangeKind> kind = row.kind();
        return kind ? signText(*kind) : QString();
    }
    case DiffModel::NameBefore:
    case DiffModel::NameAfter: {
        const Side side = sideOfColumn(column);
        const bool isDefault = !row.node[side] && row.pairing != nullptr && defaultsWhenAbsent(row.anyNode());
        return nameText(row, isDefault ? opposite(side) : side);
    }
    case DiffModel::Note:
        return noteText(row);
    default:
        return valueText(diff, row, sideOfColumn(column));
    }
}

QString cellToolTip(const DiffModel::Row& row, DiffModel::Column column)
{
    if (column == DiffModel::Sign)
        return kindWord(row.kind());
    if (column == DiffModel::Note)
        return row.counts.total() != 0 ? describe(row.counts) : QString();
    const Node& node = row.node[sideOfColumn(column)];
    if (node)
        return nodeToolTip(node);
    return defaultsWhenAbsent(row.anyNode())
        ? DiffRowText::tr("Not in this save, so the game uses its default.")
        : QString();
}

} // namespace sw
