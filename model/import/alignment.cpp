#include "model/import/alignment.h"

#include "model/base/sequence.h"
#include "serialization/path/identity.h"

#include <algorithm>
#include <map>

namespace sw {
namespace {

/// Digests ignore the keys and the order of members, and how a number is written. They only guide the
/// pairing: each pair is compared in full afterwards.
using Digest = Token;

Digest digestOfText(std::string_view text)
{
    return tokenOfText(text.ends_with(".0") ? text.substr(0, text.size() - 2) : text);
}

Digest digestOf(const Node& node)
{
    if (node.isLeaf())
        return digestOfText(node.text());
    Digest digest = 0;
    for (const Node& child : node.children())
        digest = (node.kind() == Kind::Struct ? digest : mixTokens(digest, 0)) + digestOf(child);
    return mixTokens(digest, 0);
}

Digest digestOf(const Json& json)
{
    if (!json.isContainer())
        return digestOfText(json.text);
    Digest digest = 0;
    for (const Json& child : json.children)
        digest = (json.type == Json::Type::Object ? digest : mixTokens(digest, 0)) + digestOf(child);
    return mixTokens(digest, 0);
}

/// An export shows all that there is to a number or a flag, so any element can stand for any other.
bool holdsPlainNumbers(const Node& list)
{
    const Node first = list.child(0U);
    return first
        && (first.kind() == Kind::Bool || first.kind() == Kind::Integer || first.kind() == Kind::Float);
}

/// The child of an element that holds its identity, or a null node.
Node identifyingChild(const Node& element)
{
    const std::vector<Node> leaves = identityLeaves(element);
    Node at = leaves.empty() ? Node() : leaves.front();
    while (at && at.parent() != element)
        at = at.parent();
    return at;
}

class ElementAligner {
public:
    ElementAligner(const Node& list, const Json& edited)
        : m_list(list)
        , m_edited(edited.children)
        , m_sources(m_edited.size())
        , m_taken(list.childCount())
    {
    }

    std::vector<ElementSource> align()
    {
        // In a list of fixed length nothing can move.
        if (m_list.shape().resizable)
            pairByContent();
        pairByPosition();
        chooseTemplates();
        return std::move(m_sources);
    }

private:
    using Rows = std::multimap<Digest, std::uint32_t>;

    void pair(std::size_t at, std::uint32_t row)
    {
        m_sources[at].row = row;
        m_taken[row] = true;
    }

    void pairFirst(std::size_t at, Rows& rows, Digest digest)
    {
        if (const auto found = rows.lower_bound(digest); found != rows.end() && found->first == digest) {
            pair(at, found->second);
            rows.erase(found);
        }
    }

    void pairByContent()
    {
        std::vector<Digest> before;
        std::vector<Digest> after;
        for (const Node& element : m_list.children())
            before.push_back(digestOf(element));
        after.reserve(m_edited.size());
        for (const Json& element : m_edited)
            after.push_back(digestOf(element));

        if (holdsPlainNumbers(m_list))
            return pairEqualEnds(before, after);
        pairInOrder(before, after);
        pairMoved(before, after);
        pairByIdentity();
    }

    void pairEqualEnds(std::span<const Digest> before, std::span<const Digest> after)
    {
        const std::size_t shorter = std::min(before.size(), after.size());
        std::uint32_t head = 0;
        for (; head < shorter && before[head] == after[head]; ++head)
            pair(head, head);
        for (std::size_t back = 1; head + back <= shorter; ++back) {
            if (before[before.size() - back] != after[after.size() - back])
                break;
            pair(after.size() - back, static_cast<std::uint32_t>(before.size() - back));
        }
    }

    /// Row by row, unless more of them agree once they are shifted.
    void pairInOrder(std::span<const Digest> before, std::span<const Digest> after)
    {
        std::vector<IndexPair> pairs;
        for (std::uint32_t row = 0; before.size() == after.size() && row < before.size(); ++row) {
            if (before[row] == after[row])
                pairs.push_back({row, row});
        }
        if (pairs.size() + 1 < before.size() || before.size() != after.size()) {
            if (std::vector<IndexPair> shifted = commonSubsequence(before, after);
                shifted.size() > pairs.size())
                pairs = std::move(shifted);
        }
        for (const IndexPair equal : pairs)
            pair(equal.b, equal.a);
    }

    void pairMoved(std::span<const Digest> before, std::span<const Digest> after)
    {
        Rows rows;
        for (std::uint32_t row = 0; row < before.size(); ++row) {
            if (!m_taken[row])
                rows.emplace(before[row], row);
        }
        for (std::size_t at = 0; at < after.size(); ++at) {
            if (m_sources[at].row == newElement)
                pairFirst(at, rows, after[at]);
        }
    }

    void pairByIdentity()
    {
        std::map<std::string, Rows> byField;
        for (std::uint32_t row = 0; row < m_taken.size(); ++row) {
            if (const Node field = m_taken[row] ? Node() : identifyingChild(m_list.child(row)))
                byField[std::string(field.shape().label())].emplace(digestOf(field), row);
        }
        for (auto& [name, rows] : byField) {
            for (std::size_t at = 0; at < m_edited.size(); ++at) {
                if (const Json* field = m_sources[at].row == newElement ? m_edited[at].member(name) : nullptr)
                    pairFirst(at, rows, digestOf(*field));
            }
        }
    }

    void pairByPosition()
    {
        std::uint32_t next = 0;
        for (std::size_t at = 0; at < m_sources.size(); ++at) {
            if (m_sources[at].row == newElement && next < m_taken.size() && !m_taken[next])
                pair(at, next);
            if (m_sources[at].row != newElement)
                next = m_sources[at].row + 1;
        }
    }

    /// A new record is usually an edited copy of another: the one that shares most members with it.
    void chooseTemplates()
    {
        std::map<Digest, std::vector<std::uint32_t>> rowsOfMember;
        for (std::size_t at = 0; at < m_sources.size(); ++at) {
            if (m_sources[at].row != newElement || m_edited[at].type != Json::Type::Object || m_taken.empty())
                continue;
            if (rowsOfMember.empty())
                rowsOfMember = indexMembers();
            std::map<std::uint32_t, std::size_t> votes{{0, 0}};
            for (const Json& member : m_edited[at].children) {
                const std::vector<std::uint32_t>& rows = rowsOfMember[digestOf(member)];
                for (const std::uint32_t row : rows)
                    votes[row] += 2 * mostVoters - rows.size();
            }
            const auto fewer = [](const auto& a, const auto& b) { return a.second < b.second; };
            m_sources[at] = {std::max_element(votes.begin(), votes.end(), fewer)->first, true};
        }
    }

    std::map<Digest, std::vector<std::uint32_t>> indexMembers() const
    {
        std::map<Digest, std::vector<std::uint32_t>> rowsOfMember;
        for (std::uint32_t row = 0; row < m_taken.size(); ++row) {
            for (const Node& member : m_list.child(row).children()) {
                if (std::vector<std::uint32_t>& rows = rowsOfMember[digestOf(member)];
                    rows.size() < mostVoters)
                    rows.push_back(row);
            }
        }
        return rowsOfMember;
    }

    static constexpr std::size_t mostVoters = 64;

    Node m_list;
    const std::vector<Json>& m_edited;
    std::vector<ElementSource> m_sources;
    std::vector<bool> m_taken;
};

} // namespace

std::vector<ElementSource> alignElements(const Node& list, const Json& edited)
{
    return ElementAligner(list, edited).align();
}

} // namespace sw
