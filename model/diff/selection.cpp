#include "model/diff/selection.h"

#include "model/base/text.h"
#include "model/diff/report.h"
#include "model/document/snapshot_paths.h"
#include "model/graph/object_graph.h"

#include <numeric>

namespace sw {
namespace {

ChangeCounts asCounts(ChangeKind kind)
{
    const auto one = [kind](ChangeKind counted) { return kind == counted ? 1U : 0U; };
    return {one(ChangeKind::Changed), one(ChangeKind::Added), one(ChangeKind::Removed),
            one(ChangeKind::Moved)};
}

Status addPairingsAt(const Diff& diff, const Path& path, std::unordered_set<const Pairing*>& tops)
{
    BySide<Status> found;
    for (const Side side : bothSides) {
        const Result<std::vector<Node>> matches = select(*diff.snapshot(side), path);
        if (!matches) {
            found[side] = matches.error();
            continue;
        }
        for (const Node& match : *matches) {
            if (const Diff::Found place = diff.find(side, match); place.own || !place.counterpart)
                tops.insert(place.pairing);
        }
    }
    return found.before ? found.before : found.after;
}

bool isTextBelow(const QString& text, const Node& top)
{
    const auto isIn = [&](std::string_view whole) {
        return toQString(whole).contains(text, Qt::CaseInsensitive);
    };
    bool found = false;
    walk(top, [&](const Node& node) {
        const bool hasText = node.isLeaf() && !holdsBytes(node);
        found = found || isIn(node.shape().label()) || (hasText && isIn(node.text()));
        return !found;
    });
    return found;
}

class ChangeSearch {
public:
    ChangeSearch(const Diff& diff, QString text)
        : m_diff(diff)
        , m_writer(diff)
        , m_text(std::move(text))
    {
    }

    bool finds(const Change& change)
    {
        if (isIn(m_writer.pathOf(*change.pairing)))
            return true;
        return std::any_of(bothSides.begin(), bothSides.end(), [&](Side side) {
            const Node node = m_diff.node(*change.pairing, side);
            // What a moved or renamed thing holds is not part of that change.
            const bool isWhole =
                change.kind != ChangeKind::Moved && change.pairing->difference != Difference::Name;
            return node
                && (isInClassOf(node, side) || isIn(node.name()) || (isWhole && isTextBelow(m_text, node)));
        });
    }

private:
    bool isIn(std::string_view text) const { return toQString(text).contains(m_text, Qt::CaseInsensitive); }

    bool isInClassOf(const Node& node, Side side) const
    {
        const ObjectGraph& objects = m_diff.snapshot(side)->objects();
        const ObjectIndex holder = objects.objectHolding(node);
        return holder != noObject && isIn(shortClassName(objects.object(holder).className));
    }

    const Diff& m_diff;
    ChangeWriter m_writer;
    QString m_text;
};

} // namespace

ChangeSelection allChanges(const Diff& diff)
{
    ChangeSelection all(diff.changes().size());
    std::iota(all.begin(), all.end(), 0U);
    return all;
}

Result<ChangeSelection> selectChanges(const Diff& diff, const ChangeFilter& filter, Progress* progress)
{
    ChangeSelection selection = allChanges(diff);
    std::erase_if(selection, [&](std::uint32_t at) {
        return !filter.kinds[static_cast<std::size_t>(diff.changes()[at].kind)];
    });
    if (!filter.only.empty()) {
        std::unordered_set<const Pairing*> tops;
        for (const Path& path : filter.only)
            SW_TRY(addPairingsAt(diff, path, tops));
        selection = changesBelow(diff, tops, selection);
    }
    if (!filter.text.isEmpty()) {
        ChangeSearch search(diff, filter.text);
        std::erase_if(selection, [&](std::uint32_t at) {
            return isCancelled(progress) || !search.finds(diff.changes()[at]);
        });
    }
    if (isCancelled(progress))
        return cancelledError();
    return selection;
}

ChangeSelection withoutFollowers(const Diff& diff, const ChangeSelection& selection)
{
    ChangeSelection own = selection;
    std::erase_if(own, [&](std::uint32_t at) { return diff.changes()[at].nuance() == Nuance::Followed; });
    return own.empty() ? selection : own;
}

ChangeSelection changesBelow(const Diff& diff, const std::unordered_set<const Pairing*>& tops,
                             const ChangeSelection& among)
{
    ChangeSelection below;
    for (const std::uint32_t at : among) {
        const Pairing* above = diff.changes()[at].pairing;
        while (above != nullptr && !tops.contains(above))
            above = above->parent;
        if (above != nullptr)
            below.push_back(at);
    }
    return below;
}

RecordFilter::RecordFilter(const Diff& diff, const ChangeFilter& filter)
    : m_filter(filter)
{
    for (const Path& path : filter.only) {
        for (const Side side : bothSides) {
            const Result<std::vector<Node>> matches = select(*diff.snapshot(side), path);
            for (const Node& match : matches ? *matches : std::vector<Node>()) {
                m_matches[side].insert(match.id());
                for (Node above = match.parent(); above && m_aboveMatches[side].insert(above.id()).second;)
                    above = above.parent();
            }
        }
    }
}

bool RecordFilter::passes(Side side, const Node& record) const
{
    bool isAtPath = m_filter.only.empty() || m_aboveMatches[side].contains(record.id());
    for (Node at = record; at && !isAtPath; at = at.parent())
        isAtPath = m_matches[side].contains(at.id());
    return isAtPath && (m_filter.text.isEmpty() || isTextBelow(m_filter.text, record));
}

ChangeCounts countsOf(const Diff& diff, const ChangeSelection& selection)
{
    ChangeCounts counts;
    for (const std::uint32_t at : selection)
        counts += asCounts(diff.changes()[at].kind);
    return counts;
}

CountsByPairing countsByPairing(const Diff& diff, const ChangeSelection& selection)
{
    CountsByPairing counts;
    for (const std::uint32_t at : selection) {
        const Change& change = diff.changes()[at];
        for (const Pairing* above = change.pairing; above != nullptr; above = above->parent)
            counts[above] += asCounts(change.kind);
    }
    return counts;
}

} // namespace sw
