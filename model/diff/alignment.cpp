#include "model/diff/alignment.h"

#include "model/diff/likeness.h"
#include "model/diff/matcher.h"
#include "model/diff/object_hints.h"

#include <algorithm>

namespace sw {
namespace {

void appendSame(Alignment& alignment, std::uint32_t before, std::uint32_t after, std::uint32_t span)
{
    if (span != 0)
        alignment.push_back({{before, after}, span, true});
}

bool hasRepeats(std::vector<Token> tokens)
{
    std::sort(tokens.begin(), tokens.end());
    return std::adjacent_find(tokens.begin(), tokens.end()) != tokens.end();
}

/// Whether the content of one of these rows turns up in another of them on the other side.
bool contentShifted(const BySide<Node>& parents, const std::vector<std::uint32_t>& rows)
{
    BySide<std::vector<Token>> left;
    for (const std::uint32_t row : rows) {
        const Token before = contentToken(parents.before.child(row));
        const Token after = contentToken(parents.after.child(row));
        if (before != after) {
            left.before.push_back(before);
            left.after.push_back(after);
        }
    }
    std::sort(left.before.begin(), left.before.end());
    return std::any_of(left.after.begin(), left.after.end(), [&](Token token) {
        return std::binary_search(left.before.begin(), left.before.end(), token);
    });
}

void appendMatches(Alignment& alignment, const Partners& partners, std::uint32_t firstRow)
{
    std::vector<bool> inOrder(partners.after.size());
    for (const IndexPair pair : longestAscending(pairsOf(partners)))
        inOrder[pair.b] = true;

    std::uint32_t before = 0;
    const auto appendRemoved = [&] {
        for (; before < partners.before.size(); ++before) {
            if (partners.before[before] == noRow)
                alignment.push_back({{firstRow + before, noRow}});
            else if (inOrder[partners.before[before]])
                return;
        }
    };
    appendRemoved();
    for (std::uint32_t after = 0; after < partners.after.size(); ++after) {
        const std::uint32_t partner = partners.after[after];
        const bool paired = partner != noRow;
        alignment.push_back(
            {{paired ? firstRow + partner : noRow, firstRow + after}, 1, false, paired && !inOrder[after]});
        if (inOrder[after]) {
            before = partner + 1;
            appendRemoved();
        }
    }
}

} // namespace

Alignment alignByRow(const BySide<Node>& parents)
{
    const BySide<std::uint32_t> count{parents.before.childCount(), parents.after.childCount()};
    Alignment alignment;
    for (std::uint32_t row = 0; row < std::max(count.before, count.after); ++row)
        alignment.push_back({{row < count.before ? row : noRow, row < count.after ? row : noRow}});
    return alignment;
}

bool needNoComparing(const Node& before, const Node& after, const ObjectHints* hints)
{
    return isSurelySame(before, after) && (hints == nullptr || hints->maySkip(before, after));
}

std::optional<Alignment> alignRowByRow(const BySide<Node>& parents, const ObjectHints* hints)
{
    const std::uint32_t count = parents.before.childCount();
    if (count != parents.after.childCount())
        return std::nullopt;
    const bool inSequence = parents.before.shape().isSequence();
    std::vector<std::uint32_t> unequal;
    std::vector<Token> keys;
    for (std::uint32_t row = 0; row < count; ++row) {
        const Node before = parents.before.child(row);
        const Node after = parents.after.child(row);
        if (needNoComparing(before, after, hints))
            continue;
        keys.push_back(keyOf(Side::Before, before, inSequence, hints));
        if (keys.back() != keyOf(Side::After, after, inSequence, hints)
            || (hints != nullptr && !hints->mayPair(before, after)))
            return std::nullopt;
        unequal.push_back(row);
    }
    if (hasRepeats(std::move(keys)) && contentShifted(parents, unequal))
        return std::nullopt;

    Alignment alignment;
    std::uint32_t next = 0;
    for (const std::uint32_t row : unequal) {
        appendSame(alignment, next, next, row - next);
        alignment.push_back({{row, row}});
        next = row + 1;
    }
    appendSame(alignment, next, next, count - next);
    return alignment;
}

Alignment alignChildren(const BySide<Node>& parents, const ObjectHints* hints)
{
    const BySide<std::uint32_t> count{parents.before.childCount(), parents.after.childCount()};
    std::uint32_t head = 0;
    std::uint32_t tail = 0;
    const auto sameAt = [&](std::uint32_t before, std::uint32_t after) {
        return needNoComparing(parents.before.child(before), parents.after.child(after), hints);
    };
    const std::uint32_t fewer = std::min(count.before, count.after);
    while (head < fewer && sameAt(head, head))
        ++head;
    while (head + tail < fewer && sameAt(count.before - 1 - tail, count.after - 1 - tail))
        ++tail;
    Alignment alignment;
    appendSame(alignment, 0, 0, head);
    const BySide<std::uint32_t> middle{count.before - head - tail, count.after - head - tail};
    appendMatches(alignment, matchChildren(parents, head, middle, hints), head);
    appendSame(alignment, count.before - tail, count.after - tail, tail);
    return alignment;
}

} // namespace sw
