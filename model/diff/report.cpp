#include "model/diff/report.h"

#include "model/base/text.h"
#include "model/diff/brief_text.h"
#include "model/diff/comparer.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/quoting.h"
#include "serialization/tree/ticks.h"

#include <QDir>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

constexpr std::size_t previewLength = 160;
constexpr std::size_t longestChangedText = 2000;
constexpr std::size_t longestHex = 24;

std::string quotedStart(std::string_view text, std::size_t limit)
{
    std::size_t end = 0;
    while (end < text.size() && end < limit)
        nextCodePoint(text, end);
    return quoteText(text.substr(0, end)) + (end < text.size() ? "..." : "");
}

std::string leafPreview(const Node& leaf, std::size_t limit)
{
    const Scalar value = leaf.value();
    if (const auto* bytes = std::get_if<Bytes>(&value)) {
        const bool isShort = !bytes->empty() && bytes->size() <= longestHex;
        return '<'
            + (isShort ? toHex(*bytes) : toStdString(describe(Core::tr("%1 bytes").arg(bytes->size()))))
            + '>';
    }
    if (const auto* ticks = std::get_if<std::int64_t>(&value);
        ticks != nullptr && leaf.role() == Role::DateTime)
        return isoFromTicks(*ticks).value_or(toText(value));
    return leaf.kind() == Kind::Guid || !std::holds_alternative<std::string>(value)
        ? toText(value)
        : quotedStart(toText(value), limit);
}

void appendPreview(std::string& out, const Node& node)
{
    if (const Node leaf = node.primaryLeaf()) {
        out += leafPreview(leaf, previewLength);
        return;
    }
    const bool isList = node.shape().isSequence();
    out += isList ? '[' : '{';
    for (std::uint32_t row = 0; row < node.childCount(); ++row) {
        out += row == 0 ? "" : ", ";
        if (out.size() >= previewLength) {
            out += "...";
            break;
        }
        const Node child = node.child(row);
        if (!child.name().empty())
            out += PathSegment{PathSegment::Kind::Name, std::string(child.shape().label())}.text() + ": ";
        appendPreview(out, child);
    }
    out += isList ? ']' : '}';
}

QString signedNumber(bool negative, const QString& magnitude)
{
    return (negative ? u'-' : u'+') + magnitude;
}

/// Exact, although the distance between two 64-bit integers may fit neither type.
QString integerDelta(const Scalar& before, const Scalar& after)
{
    const auto distance = [](auto from, auto to) {
        const bool down = to < from;
        const auto gap =
            static_cast<std::uint64_t>(down ? from : to) - static_cast<std::uint64_t>(down ? to : from);
        return gap == 0 ? QString() : signedNumber(down, QString::number(gap));
    };
    if (before.index() != after.index())
        return {};
    if (const auto* from = std::get_if<std::int64_t>(&before))
        return distance(*from, std::get<std::int64_t>(after));
    const auto* from = std::get_if<std::uint64_t>(&before);
    return from != nullptr ? distance(*from, std::get<std::uint64_t>(after)) : QString();
}

QString realDelta(double delta)
{
    return std::isfinite(delta) && delta != 0
        ? signedNumber(delta < 0, QString::number(std::abs(delta), 'g', 6))
        : QString();
}

QString timeDelta(double seconds)
{
    const auto whole = static_cast<qint64>(std::abs(seconds));
    if (whole < 60)
        return describe(Core::tr("%1 s").arg(toStdString(realDelta(seconds))));
    return signedNumber(seconds < 0,
                        QString::asprintf("%lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60));
}

QString bytesDelta(ByteView before, ByteView after)
{
    const auto first = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first;
    return describe(Core::tr("from byte %1").arg(first - before.begin()));
}

QString sideText(const Diff& diff, const Change& change, Side side, const BySide<Node>& nodes)
{
    const Node& node = nodes[side];
    if (change.kind == ChangeKind::Moved && change.pairing->relocated)
        return describe(Core::tr("in %1").arg(sw::pathOf(node.parent())));
    if (change.kind == ChangeKind::Moved)
        return describe(Core::tr("position %1").arg(change.pairing->row[side]));
    if (const Node usual = diff.defaultOf(*change.pairing); !node && usual)
        return defaultText(previewOf(usual));
    if (!node)
        return defaultsWhenAbsent(nodes[opposite(side)]) ? defaultText({}) : QString();
    switch (change.pairing->difference) {
    case Difference::Value:
        return toQString(leafPreview(node, longestChangedText));
    case Difference::Type:
        return previewOf(node) + QStringLiteral(" (") + printable(node.shape().type.label()) + u')';
    case Difference::Name:
        return describe(Core::tr("named %1").arg(quoteText(node.name())));
    case Difference::Removals:
        return describe(Core::tr("removal list %1").arg(quotedStart(removalsOf(node), previewLength)));
    default:
        return previewOf(node);
    }
}

} // namespace

QString ChangeText::values() const
{
    const bool hasBoth = !value.before.isEmpty() && !value.after.isEmpty();
    const QString both = value.before + QLatin1String(hasBoth ? " -> " : "") + value.after;
    return delta.isEmpty() ? both : both + QStringLiteral(" (") + delta + u')';
}

std::string ChangeWriter::pathOf(const Pairing& pairing)
{
    const Side side = Diff::sideOf(pairing);
    return m_spellers[side].pathOf(m_diff.node(pairing, side));
}

ChangeText ChangeWriter::textOf(const Change& change)
{
    const Pairing& pairing = *change.pairing;
    const BySide<Node> nodes{m_diff.node(pairing, Side::Before), m_diff.node(pairing, Side::After)};
    const bool hasDelta = change.kind == ChangeKind::Changed && pairing.difference == Difference::Value;
    return {pairing.parent != nullptr ? toQString(pathOf(pairing)) : QStringLiteral("/"),
            {sideText(m_diff, change, Side::Before, nodes), sideText(m_diff, change, Side::After, nodes)},
            hasDelta ? deltaBetween(nodes.before, nodes.after) : QString()};
}

std::string ChangeWriter::lineOf(const Change& change)
{
    const ChangeText text = textOf(change);
    return std::string{signOf(change.kind), ' '}
    + toStdString(text.path + QStringLiteral(": ") + text.values());
}

char signOf(ChangeKind kind)
{
    return std::string_view("~+->")[static_cast<std::size_t>(kind)];
}

std::string_view nameOf(ChangeKind kind)
{
    constexpr std::array<std::string_view, 4> names{"changed", "added", "removed", "moved"};
    return names[static_cast<std::size_t>(kind)];
}

QString describe(const ChangeCounts& counts)
{
    QStringList parts;
    const auto add = [&](std::uint32_t count, Message pattern) {
        if (count != 0)
            parts << describe(std::move(pattern).arg(count));
    };
    add(counts.changed, Core::tr("%1 changed"));
    add(counts.added, Core::tr("%1 added"));
    add(counts.removed, Core::tr("%1 removed"));
    add(counts.moved, Core::tr("%1 moved"));
    return parts.isEmpty() ? describe(Core::tr("No differences")) : parts.join(u", ");
}

QString describeSelection(const Diff& diff, const ChangeSelection& selection)
{
    const QString counts = describe(countsOf(diff, selection));
    const std::size_t others = diff.changes().size() - selection.size();
    return others == 0 ? counts
                       : describe(Core::tr("%1 (filtered out: %2)").arg(toStdString(counts)).arg(others));
}

BySide<QString> distinctTitles(const BySide<QString>& paths)
{
    const auto ending = [&](Side side, int names) {
        return QDir::cleanPath(QFileInfo(paths[side]).absoluteFilePath()).section(u'/', -names);
    };
    const bool isOneFile = ending(Side::Before, 0) == ending(Side::After, 0);
    const auto most = QFileInfo(paths.before).absoluteFilePath().count(u'/') + 1;
    int names = 1;
    while (!isOneFile && names < most && ending(Side::Before, names) == ending(Side::After, names))
        ++names;
    // Of the folders, only the one that differs is shown.
    const auto title = [&](Side side) {
        const QString end = ending(side, names);
        return names <= 2 ? end : end.section(u'/', 0, 0) + QStringLiteral("/…/") + end.section(u'/', -1);
    };
    return {title(Side::Before), title(Side::After)};
}

bool holdsBytes(const Node& node)
{
    return node.kind() == Kind::Opaque || node.kind() == Kind::ByteArray;
}

bool isOneValue(const Node& node)
{
    constexpr std::array roles{Role::Vector, Role::Rotator,   Role::Quaternion,   Role::Color,
                               Role::Text,   Role::Reference, Role::SoftReference};
    return node && std::find(roles.begin(), roles.end(), node.role()) != roles.end();
}

QString previewOf(const Node& node)
{
    std::string preview;
    appendPreview(preview, node);
    return toQString(preview);
}

bool defaultsWhenAbsent(const Node& node)
{
    const Node parent = node.parent();
    return parent && parent.kind() == Kind::Struct && parent.shape().resizable && !node.shape().pinned
        && !node.name().empty() && node.role() != Role::ScriptObject && node.role() != Role::ScriptCall;
}

QString defaultText(const QString& value)
{
    return describe(value.isEmpty() ? Core::tr("default") : Core::tr("%1 (default)").arg(toStdString(value)));
}

QString deltaBetween(const Node& before, const Node& after)
{
    if (holdsBytes(before) && holdsBytes(after))
        return bytesDelta(before.body(), after.body());
    const Scalar from = before.value();
    const Scalar to = after.value();
    const bool isTime = after.role() == Role::DateTime || after.role() == Role::Timespan;
    if (const QString whole = integerDelta(from, to); !whole.isEmpty())
        return isTime ? timeDelta(whole.toDouble() / ticksPerSecond) : whole;
    if (after.kind() == Kind::String && after.role() != Role::ScriptValue)
        return {};
    const Result<double> x = asDouble(from);
    const Result<double> y = asDouble(to);
    return x && y && after.kind() != Kind::Guid ? realDelta(*y - *x) : QString();
}

std::string textReport(const Diff& diff)
{
    return textReport(diff, allChanges(diff));
}

std::string textReport(const Diff& diff, const ChangeSelection& selection)
{
    ChangeWriter writer(diff);
    std::string report;
    for (const std::uint32_t at : selection)
        report += writer.lineOf(diff.changes()[at]) + '\n';
    return report;
}

} // namespace sw
