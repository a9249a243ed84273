#include "model/diff/folding.h"

#include "model/base/text.h"
#include "model/graph/object_graph.h"

#include <QRegularExpression>

#include <cmath>

namespace sw {
namespace {

/// The numbers of a float, of a vector, or of script text that holds only numbers. None for anything else.
std::vector<double> realNumbersOf(const Node& node)
{
    std::vector<double> numbers;
    bool onlyReals = true;
    walk(node, [&](const Node& part) {
        if (part.kind() == Kind::Float) {
            numbers.push_back(toDouble(part.value()).value_or(0));
        } else if (part.role() == Role::ScriptValue) {
            for (const QString& word : toQString(part.text()).split(u' ', Qt::SkipEmptyParts)) {
                bool isNumber = false;
                numbers.push_back(word.toDouble(&isNumber));
                onlyReals = onlyReals && isNumber;
            }
        } else if (part.kind() != Kind::Struct) {
            onlyReals = false;
        }
        return onlyReals;
    });
    return onlyReals ? numbers : std::vector<double>();
}

/// Only the sixth digit or a later one differs. A vector's parts are measured by the largest of them.
bool isJitter(const BySide<Node>& nodes)
{
    constexpr double share = 1e-5, least = 1e-7, most = 0.1;
    const BySide<std::vector<double>> numbers{realNumbersOf(nodes.before), realNumbersOf(nodes.after)};
    if (numbers.before.empty() || numbers.before.size() != numbers.after.size())
        return false;
    const bool isVector = !nodes.after.isLeaf();
    double largest = 0;
    for (const double number : numbers.before)
        largest = std::max(largest, std::abs(number));
    return std::equal(numbers.before.begin(), numbers.before.end(), numbers.after.begin(),
                      [&](double from, double to) {
                          const double size = isVector ? largest : std::abs(from);
                          return std::abs(to - from) <= std::clamp(size * share, least, most)
                              || (std::abs(from) > 1e15 && std::abs(to - from) <= std::abs(from) * share);
                      });
}

bool isClock(const Node& node)
{
    if (node.role() == Role::DateTime || node.role() == Role::Timespan)
        return true;
    // Whole words of a name in any style: `mDaySeconds`, `play_time`, but not `TimesTriggered`.
    static const QRegularExpression word(QStringLiteral(
        "((?<![A-Za-z])|(?=[A-Z][a-z]))"
        "(?i:(play|game|up)?time|timestamp|timer|seconds|duration|elapsed|ticks|clock)(?![a-z])"));
    // These name a setting or a result, which does not run by itself.
    static const QRegularExpression fixed(QStringLiteral(
        "((?<![A-Za-z])|(?=[A-Z][a-z]))(?i:best|max|min|limit|scale|speed|zone|dilation)(?![a-z])"));
    if (node.kind() != Kind::Float && node.kind() != Kind::Integer)
        return false;
    const QString label = toQString(node.shape().label());
    return label.contains(word) && !label.contains(fixed);
}

/// An empty list, or a holder of objects, such as a level, whose lists are all empty.
bool isEmptyContainer(const Node& node, const ObjectGraph& objects)
{
    if (node.shape().isSequence())
        return node.childCount() == 0 && node.role() != Role::ScriptCall;
    if (node.isLeaf() || objects.objectOfRecord(node.id()) < objects.savedCount())
        return false;
    bool holdsObjects = false;
    for (const Node& member : node.children()) {
        if (!member.isLeaf() && !isEmptyContainer(member, objects))
            return false;
        holdsObjects = holdsObjects || objects.isRecordList(member.id());
    }
    return holdsObjects;
}

/// The fold that the matching itself found for all the changes at and below `pairing`, if there is one.
Fold foldByNuance(const Pairing& pairing)
{
    if (pairing.difference != Difference::None) {
        if (pairing.nuance == Nuance::Renumbered || pairing.nuance == Nuance::Followed)
            return Fold::Renumbering;
        return pairing.nuance == Nuance::SameValue ? Fold::Respelling : Fold::None;
    }
    std::optional<Fold> common;
    for (const Pairing& child : pairing.children) {
        if (child.differs())
            common = !common || *common == foldByNuance(child) ? foldByNuance(child) : Fold::None;
    }
    return common.value_or(Fold::None);
}

} // namespace

Fold foldOf(const Diff& diff, const Pairing& pairing)
{
    if (const Fold fold = foldByNuance(pairing); fold != Fold::None)
        return fold;
    const BySide<Node> nodes{diff.node(pairing, Side::Before), diff.node(pairing, Side::After)};
    if (!nodes.before) {
        return isEmptyContainer(nodes.after, diff.snapshot(Side::After)->objects()) ? Fold::EmptyContainer
                                                                                    : Fold::None;
    }
    if (!nodes.after || (pairing.difference != Difference::None && pairing.difference != Difference::Value))
        return Fold::None;
    if (isClock(nodes.after))
        return Fold::Clock;
    return isJitter(nodes) ? Fold::Jitter : Fold::None;
}

} // namespace sw
