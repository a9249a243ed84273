#include "model/diff/matcher.h"

#include "model/diff/likeness.h"
#include "model/diff/object_hints.h"
#include "serialization/archive/parallel.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace sw {
namespace {

using Indices = std::vector<std::uint32_t>;

/// For each of `fewer`, the most alike of `more`, keeping the order of both.
Indices mostAlike(const std::vector<Fingerprint>& fewer, const std::vector<Fingerprint>& more)
{
    const std::size_t width = more.size() - fewer.size() + 1;
    // The best score for fewer[i..] when `skipped` of `more` have been passed over.
    std::vector<int> best((fewer.size() + 1) * width);
    const auto ifPaired = [&](std::size_t i, std::size_t skipped) {
        return similarity(fewer[i], more[i + skipped]) + best[(i + 1) * width + skipped];
    };
    for (std::size_t i = fewer.size(); i-- > 0;) {
        int ifSkipped = 0;
        for (std::size_t skipped = width; skipped-- > 0;)
            ifSkipped = best[i * width + skipped] = std::max(ifPaired(i, skipped), ifSkipped);
    }
    Indices chosen;
    std::size_t skipped = 0;
    for (std::size_t i = 0; i < fewer.size(); ++i) {
        while (ifPaired(i, skipped) < best[i * width + skipped])
            ++skipped;
        chosen.push_back(static_cast<std::uint32_t>(i + skipped));
    }
    return chosen;
}

/// Each step pairs what the surer steps before it have left.
class Matcher {
public:
    Matcher(const BySide<Node>& parents, std::uint32_t firstRow, BySide<std::uint32_t> count,
            const ObjectHints* hints)
        : m_parents(parents)
        , m_firstRow(firstRow)
        , m_hints(hints)
        , m_partners{Indices(count.before, noRow), Indices(count.after, noRow)}
    {
    }

    Partners run()
    {
        if (m_partners.before.empty() || m_partners.after.empty())
            return std::move(m_partners);
        const bool inSequence = m_parents.before.shape().isSequence();
        m_keys = tokensOf([&](Side side, std::uint32_t, const Node& node) {
            return keyOf(side, node, inSequence, m_hints);
        });
        pairByKey(m_keys);
        if (&m_parents.before.tree().base() == &m_parents.after.tree().base())
            pairByNodeId();
        if (hasLeftovers())
            pairByContent();
        if (hasLeftovers())
            pairLeftovers();
        if (m_parents.before.kind() == Kind::Array && child(Side::Before, 0).isLeaf())
            preferRowByRow();
        return std::move(m_partners);
    }

private:
    using Tokens = BySide<std::vector<Token>>;

    Node child(Side side, std::uint32_t index) const { return m_parents[side].child(m_firstRow + index); }
    bool isFree(Side side, std::uint32_t index) const { return m_partners[side][index] == noRow; }

    bool hasLeftovers() const
    {
        return std::all_of(bothSides.begin(), bothSides.end(), [&](Side side) {
            return std::find(m_partners[side].begin(), m_partners[side].end(), noRow)
                != m_partners[side].end();
        });
    }

    void pair(IndexPair indices)
    {
        if (isFree(Side::Before, indices.a) && isFree(Side::After, indices.b)
            && (m_hints == nullptr
                || m_hints->mayPair(child(Side::Before, indices.a), child(Side::After, indices.b)))) {
            m_partners.before[indices.a] = indices.b;
            m_partners.after[indices.b] = indices.a;
        }
    }

    /// Those that are paired already get a token that only the two of them have.
    template <typename TokenOf>
    Tokens tokensOf(const TokenOf& tokenOf) const
    {
        Tokens tokens;
        const auto fill = [&](std::size_t which) {
            const Side side = bothSides[which];
            const Node parent = m_parents[side];
            tokens[side].resize(m_partners[side].size());
            for (std::uint32_t index = 0; index < tokens[side].size(); ++index) {
                tokens[side][index] = isFree(side, index)
                    ? tokenOf(side, index, parent.child(m_firstRow + index))
                    : mixTokens(side == Side::Before ? index : m_partners.after[index], 5);
            }
        };
        constexpr std::size_t worthAThread = 4096;
        if (m_partners.before.size() >= worthAThread) {
            parallelFor(2, fill);
        } else {
            fill(0);
            fill(1);
        }
        return tokens;
    }

    void pairByKey(const Tokens& keys)
    {
        for (const IndexPair indices : uniquePairs(keys.before, keys.after)) {
            if (keys.before[indices.a] != noKey)
                pair(indices);
        }
    }

    void pairByNodeId()
    {
        // Only an object stays what it is under a new name.
        const bool inSequence = m_parents.before.shape().isSequence();
        pairByKey(tokensOf([&](Side side, std::uint32_t index, const Node& node) {
            const bool mayBeRenamed = inSequence || node.role() == Role::ScriptObject;
            return mixTokens(mayBeRenamed ? noKey : m_keys[side][index], node.id());
        }));
    }

    void pairByContent()
    {
        m_contents = tokensOf([&](Side side, std::uint32_t index, const Node& node) {
            return mixTokens(m_keys[side][index], contentToken(node));
        });
        for (const IndexPair indices : commonSubsequence(m_contents.before, m_contents.after))
            pair(indices);
        pairByKey(m_contents);
        if (m_parents.before.kind() != Kind::Array || !child(Side::Before, 0).isLeaf())
            pairInOrderBy(m_contents);
    }

    void pairInOrderBy(const Tokens& tokens)
    {
        std::unordered_map<Token, Indices> waiting;
        for (auto index = static_cast<std::uint32_t>(tokens.after.size()); index-- > 0;) {
            if (isFree(Side::After, index) && tokens.after[index] != noKey)
                waiting[tokens.after[index]].push_back(index);
        }
        for (std::uint32_t index = 0; index < tokens.before.size(); ++index) {
            const auto found =
                isFree(Side::Before, index) ? waiting.find(tokens.before[index]) : waiting.end();
            if (found != waiting.end() && !found->second.empty()) {
                pair({index, found->second.back()});
                found->second.pop_back();
            }
        }
    }

    Indices freeBetween(Side side, std::uint32_t from, std::uint32_t to) const
    {
        Indices indices;
        for (std::uint32_t index = from; index < to; ++index) {
            if (isFree(side, index))
                indices.push_back(index);
        }
        return indices;
    }

    /// Calls `visit` with what is still free between each two pairs that kept their order.
    void forEachGap(void (Matcher::*visit)(const BySide<Indices>&))
    {
        std::vector<IndexPair> fences = longestAscending(pairsOf(m_partners));
        fences.push_back({static_cast<std::uint32_t>(m_partners.before.size()),
                          static_cast<std::uint32_t>(m_partners.after.size())});
        IndexPair from{0, 0};
        for (const IndexPair fence : fences) {
            if (from.a < fence.a && from.b < fence.b) {
                (this->*visit)(
                    {freeBetween(Side::Before, from.a, fence.a), freeBetween(Side::After, from.b, fence.b)});
            }
            from = {fence.a + 1, fence.b + 1};
        }
    }

    void pairLeftovers()
    {
        forEachGap(&Matcher::pairWithinKeys);
        pairInOrderBy(m_keys);
        forEachGap(&Matcher::pairRenamed);
    }

    void pairWithinKeys(const BySide<Indices>& gap)
    {
        std::map<Token, BySide<Indices>> groups;
        for (const Side side : bothSides) {
            for (const std::uint32_t index : gap[side])
                groups[m_keys[side][index]][side].push_back(index);
        }
        for (const auto& [key, group] : groups)
            pairAlike(group);
    }

    void pairAlike(const BySide<Indices>& group)
    {
        const Side few = group.before.size() <= group.after.size() ? Side::Before : Side::After;
        const std::size_t count = group[few].size();
        const std::size_t surplus = group[opposite(few)].size() - count;
        constexpr std::size_t widestSearch = 64;
        Indices chosen;
        if (count != 0 && surplus != 0 && std::min(count, surplus) <= widestSearch) {
            BySide<std::vector<Fingerprint>> prints;
            for (const Side side : bothSides) {
                for (const std::uint32_t index : group[side])
                    prints[side].push_back(fingerprintOf(child(side, index)));
            }
            chosen = mostAlike(prints[few], prints[opposite(few)]);
        }
        for (std::uint32_t i = 0; i < count; ++i) {
            const std::uint32_t other = chosen.empty() ? i : chosen[i];
            pair(few == Side::Before ? IndexPair{group.before[i], group.after[other]}
                                     : IndexPair{group.before[other], group.after[i]});
        }
    }

    void pairRenamed(const BySide<Indices>& gap)
    {
        constexpr std::size_t mostTrials = 64;
        if (gap.before.size() * gap.after.size() > mostTrials)
            return;
        for (const std::uint32_t before : gap.before) {
            for (const std::uint32_t after : gap.after) {
                if (isFree(Side::Before, before) && isFree(Side::After, after)
                    && looksRenamed(child(Side::Before, before), child(Side::After, after)))
                    pair({before, after});
            }
        }
    }

    /// Flags and counters are known by their index, so pair them by it unless alignment finds fewer changes.
    void preferRowByRow()
    {
        const auto count = static_cast<std::uint32_t>(m_contents.before.size());
        if (count == 0 || count != m_contents.after.size())
            return;
        std::size_t rowByRow = 0;
        // Among values that repeat, a move is likely chance.
        const bool repeats = child(Side::Before, 0).kind() == Kind::Bool
            || uniquePairs(m_contents.before, m_contents.before).size() != count;
        const std::vector<IndexPair> pairs = pairsOf(m_partners);
        std::size_t aligned = (pairs.size() - longestAscending(pairs).size()) * (repeats ? 2 : 1);
        for (std::uint32_t index = 0; index < count; ++index) {
            const std::uint32_t partner = m_partners.before[index];
            rowByRow += m_contents.before[index] != m_contents.after[index] ? 1 : 0;
            aligned += partner == noRow ? 2 : (m_contents.before[index] != m_contents.after[partner] ? 1 : 0);
        }
        for (std::uint32_t index = 0; rowByRow <= aligned && index < count; ++index)
            m_partners.before[index] = m_partners.after[index] = index;
    }

    const BySide<Node>& m_parents;
    std::uint32_t m_firstRow;
    const ObjectHints* m_hints;
    Partners m_partners;
    Tokens m_keys, m_contents;
};

} // namespace

Partners matchChildren(const BySide<Node>& parents, std::uint32_t firstRow, BySide<std::uint32_t> count,
                       const ObjectHints* hints)
{
    return Matcher(parents, firstRow, count, hints).run();
}

Token keyOf(Side side, const Node& child, bool inSequence, const ObjectHints* hints)
{
    return hints != nullptr ? hints->keyOf(side, child, inSequence) : matchKey(child, inSequence);
}

std::vector<IndexPair> pairsOf(const Partners& partners)
{
    std::vector<IndexPair> pairs;
    for (std::uint32_t index = 0; index < partners.before.size(); ++index) {
        if (partners.before[index] != noRow)
            pairs.push_back({index, partners.before[index]});
    }
    return pairs;
}

} // namespace sw
