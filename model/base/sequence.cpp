#include "model/base/sequence.h"

#include <algorithm>
#include <bit>
#include <functional>

namespace sw {
namespace {

constexpr std::uint32_t noIndex = 0xFFFF'FFFF;

/// Myers' greedy search. At a bounded number of edits it keeps the path that got furthest and starts afresh
/// from there, so the cost stays in proportion to the input.
class EditSearch {
public:
    EditSearch(std::span<const Token> a, std::span<const Token> b, std::vector<IndexPair>& out)
        : m_a(a)
        , m_b(b)
        , m_out(out)
        , m_budget(static_cast<std::int64_t>(16 * (a.size() + b.size())) + spareSteps)
    {
    }

    void align(IndexPair from, IndexPair to)
    {
        while (from.a < to.a && from.b < to.b)
            from = advance(from, to);
    }

private:
    static constexpr std::int64_t spareSteps = 4'000'000;
    static constexpr std::int64_t mostEdits = 2048;
    static constexpr std::int64_t fewestEdits = 16;
    static constexpr std::int64_t unreachable = -1;

    /// How far along `a` a path of so many edits gets on the diagonal where x - y is `k`.
    std::int64_t reach(std::int64_t edits, std::int64_t k) const
    {
        if (k < -edits || k > edits)
            return unreachable;
        return m_reach[static_cast<std::size_t>(edits * (edits + 1) / 2 + (k + edits) / 2)];
    }

    struct Entry {
        std::int64_t x, previousDiagonal;
    };

    Entry enter(std::int64_t edits, std::int64_t k) const
    {
        if (edits == 0)
            return {0, 0};
        const std::int64_t above = reach(edits - 1, k + 1);
        const std::int64_t left = reach(edits - 1, k - 1);
        const std::int64_t byInsertion = above != unreachable && above - k <= m_height ? above : unreachable;
        const std::int64_t byRemoval = left != unreachable && left < m_width ? left + 1 : unreachable;
        return byInsertion >= byRemoval ? Entry{byInsertion, k + 1} : Entry{byRemoval, k - 1};
    }

    std::int64_t slide(IndexPair origin, std::int64_t x, std::int64_t k)
    {
        const Token* const a = m_a.data() + origin.a;
        const Token* const b = m_b.data() + origin.b;
        const std::int64_t start = x;
        while (x < m_width && x - k < m_height && a[x] == b[x - k])
            ++x;
        m_budget -= x - start + 1;
        return x;
    }

    IndexPair advance(IndexPair from, IndexPair to)
    {
        m_width = to.a - from.a;
        m_height = to.b - from.b;
        m_reach.clear();
        for (std::int64_t edits = 0;; ++edits) {
            std::int64_t furthest = -1;
            std::int64_t diagonal = 0;
            for (std::int64_t k = -edits; k <= edits; k += 2) {
                const std::int64_t entry = enter(edits, k).x;
                const std::int64_t x = entry == unreachable ? unreachable : slide(from, entry, k);
                m_reach.push_back(x);
                if (x != unreachable && 2 * x - k > furthest) {
                    furthest = 2 * x - k;
                    diagonal = k;
                }
            }
            if (furthest == m_width + m_height || edits >= (m_budget > 0 ? mostEdits : fewestEdits))
                return keepPath(from, edits, diagonal);
        }
    }

    IndexPair keepPath(IndexPair origin, std::int64_t edits, std::int64_t k)
    {
        const auto point = [&](std::int64_t x) {
            return IndexPair{origin.a + static_cast<std::uint32_t>(x),
                             origin.b + static_cast<std::uint32_t>(x - k)};
        };
        const IndexPair end = point(reach(edits, k));
        const auto first = static_cast<std::ptrdiff_t>(m_out.size());
        for (; edits >= 0; --edits) {
            const Entry entry = enter(edits, k);
            for (std::int64_t x = reach(edits, k); x > entry.x; --x)
                m_out.push_back(point(x - 1));
            k = entry.previousDiagonal;
        }
        std::reverse(m_out.begin() + first, m_out.end());
        return end;
    }

    std::span<const Token> m_a, m_b;
    std::vector<IndexPair>& m_out;
    std::int64_t m_budget;
    std::int64_t m_width = 0, m_height = 0;
    std::vector<std::int64_t> m_reach;
};

/// Whether an anchor's neighbours agree with it. A lone one among repeating tokens is likelier a moved
/// element, and would drag everything around it out of line.
bool isSupported(IndexPair anchor, std::span<const Token> a, std::span<const Token> b)
{
    const bool before = anchor.a > 0 && anchor.b > 0 && a[anchor.a - 1] == b[anchor.b - 1];
    const bool after =
        anchor.a + 1 < a.size() && anchor.b + 1 < b.size() && a[anchor.a + 1] == b[anchor.b + 1];
    return before && after;
}

} // namespace

Token mixTokens(Token a, Token b)
{
    Token mixed = a + (b + 1) * 0x9E37'79B9'7F4A'7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58'476D'1CE4'E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D0'49BB'1331'11EB;
    return mixed ^ (mixed >> 31);
}

Token tokenOfText(std::string_view text)
{
    return mixTokens(std::hash<std::string_view>()(text), 4);
}

std::vector<IndexPair> uniquePairs(std::span<const Token> a, std::span<const Token> b)
{
    constexpr std::uint32_t repeated = noIndex - 1;
    struct Slot {
        Token token = 0;
        IndexPair seenAt{noIndex, noIndex};
    };
    // Open addressing: a node-based map costs several times more on a million elements.
    std::vector<Slot> table(std::bit_ceil(a.size() * 3 / 2 + 2));
    const auto slotOf = [&](Token token) -> Slot& {
        std::size_t at = (token * 0x9E37'79B9'7F4A'7C15 >> 32) & (table.size() - 1);
        while (table[at].seenAt.a != noIndex && table[at].token != token)
            at = (at + 1) & (table.size() - 1);
        return table[at];
    };
    for (std::uint32_t i = 0; i < a.size(); ++i) {
        Slot& slot = slotOf(a[i]);
        slot.token = a[i];
        slot.seenAt.a = slot.seenAt.a == noIndex ? i : repeated;
    }
    for (std::uint32_t i = 0; i < b.size(); ++i) {
        if (Slot& slot = slotOf(b[i]); slot.seenAt.a != noIndex)
            slot.seenAt.b = slot.seenAt.b == noIndex ? i : repeated;
    }
    std::vector<std::uint32_t> partners(a.size(), noIndex);
    for (const Slot& slot : table) {
        if (slot.seenAt.a < repeated && slot.seenAt.b < repeated)
            partners[slot.seenAt.a] = slot.seenAt.b;
    }
    std::vector<IndexPair> pairs;
    for (std::uint32_t i = 0; i < a.size(); ++i) {
        if (partners[i] != noIndex)
            pairs.push_back({i, partners[i]});
    }
    return pairs;
}

std::vector<IndexPair> longestAscending(std::span<const IndexPair> pairs)
{
    std::vector<std::uint32_t> ends; // Of the best chain of each length.
    std::vector<std::uint32_t> previous(pairs.size());
    for (std::uint32_t i = 0; i < pairs.size(); ++i) {
        const auto isLower = [&](std::uint32_t end) { return pairs[end].b < pairs[i].b; };
        const auto place = ends.empty() || isLower(ends.back())
            ? ends.end()
            : std::partition_point(ends.begin(), ends.end(), isLower);
        previous[i] = place == ends.begin() ? noIndex : *(place - 1);
        if (place == ends.end())
            ends.push_back(i);
        else
            *place = i;
    }
    std::vector<IndexPair> chain(ends.size());
    std::uint32_t at = ends.empty() ? noIndex : ends.back();
    for (std::size_t length = chain.size(); length > 0; --length, at = previous[at])
        chain[length - 1] = pairs[at];
    return chain;
}

std::vector<IndexPair> commonSubsequence(std::span<const Token> a, std::span<const Token> b)
{
    std::vector<IndexPair> anchors = uniquePairs(a, b);
    if (anchors.size() * 2 < std::min(a.size(), b.size()))
        std::erase_if(anchors, [&](IndexPair anchor) { return !isSupported(anchor, a, b); });

    std::vector<IndexPair> common;
    EditSearch search(a, b, common);
    IndexPair from{0, 0};
    for (const IndexPair anchor : longestAscending(anchors)) {
        search.align(from, anchor);
        common.push_back(anchor);
        from = {anchor.a + 1, anchor.b + 1};
    }
    search.align(from, {static_cast<std::uint32_t>(a.size()), static_cast<std::uint32_t>(b.size())});
    return common;
}

} // namespace sw
