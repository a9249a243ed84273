#include "model/search/word_search.h"

#include "model/base/text.h"
#include "model/graph/object_graph.h"
#include "model/titles/short_value.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <unordered_set>

namespace sw {
namespace {

/// A bit for each word of the query.
using WordSet = std::uint32_t;
constexpr qsizetype mostWords = 12;

/// `IsPlayer` says what its object is; `bSeesPlayer` does not.
bool isTrueDescription(const Node& leaf)
{
    if (leaf.kind() != Kind::Bool)
        return false;
    const std::string_view label = leaf.shape().label();
    const auto starts = {"Is", "is", "bIs", "mIs"};
    return std::any_of(starts.begin(), starts.end(),
                       [&](const char* start) { return label.starts_with(start); })
        && leaf.text() == "true";
}

/// Which words are matched at and around each node.
class WordPlaces {
public:
    WordPlaces(const Snapshot& snapshot, const Keepers& keepers)
        : m_snapshot(snapshot)
        , m_graph(snapshot.objects())
        , m_keepers(keepers)
    {
    }

    void addWord(TextMatcher matcher, std::span<const SearchHit> hits)
    {
        const WordSet word = 1U << m_matchers.size();
        m_matchers.push_back(std::move(matcher));
        for (const SearchHit& hit : hits) {
            m_matched[hit.node] |= word;
            const Node node = m_snapshot.node(hit.node);
            const Node element = elementHolding(m_snapshot, node);
            if (element && hit.inValue)
                m_matched[element.id()] |= word;
            const ObjectIndex object =
                !element && isTrueDescription(node) ? m_graph.objectHolding(node) : noObject;
            if (object != noObject)
                m_matched[m_graph.object(object).record] |= word;
        }
    }

    bool hasAllWords(const Node& node) { return wordsAround(node) == (1U << m_matchers.size()) - 1; }

private:
    WordSet wordsIn(std::string_view text) const
    {
        WordSet words = 0;
        for (std::size_t word = 0; word < m_matchers.size(); ++word)
            words |= m_matchers[word].matches(text) ? 1U << word : 0;
        return words;
    }

    WordSet wordsAt(NodeId node) const
    {
        const auto found = m_matched.find(node);
        return found == m_matched.end() ? 0 : found->second;
    }

    WordSet wordsOfOwner(NodeId record) const
    {
        constexpr int mostOuters = 8;
        WordSet words = 0;
        ObjectIndex index = m_graph.objectOfRecord(record);
        for (int outers = 0; index != noObject && outers <= mostOuters; ++outers) {
            const SavedObject& object = m_graph.object(index);
            words |= wordsAt(object.record) | wordsIn(readableName(object));
            index = object.outer;
        }
        return words;
    }

    WordSet wordsAround(const Node& node)
    {
        if (!node)
            return wordsIn(shortClassName(m_snapshot.save().info.saveClass));
        if (node.isLeaf())
            return wordsAt(node.id()) | wordsAround(node.parent());
        if (const auto known = m_around.find(node.id()); known != m_around.end())
            return known->second;
        WordSet words = wordsAt(node.id()) | wordsOfOwner(node.id()) | wordsAround(node.parent());
        if (const Keeper* keeper = m_keepers.of(node.id()))
            words |=
                wordsOfOwner(keeper->record) | wordsIn(toStdString(keeper->file)) | wordsIn(keeper->role);
        return m_around[node.id()] = words;
    }

    const Snapshot& m_snapshot;
    const ObjectGraph& m_graph;
    const Keepers& m_keepers;
    std::vector<TextMatcher> m_matchers;
    std::unordered_map<NodeId, WordSet> m_matched;
    std::unordered_map<NodeId, WordSet> m_around;
};

Result<std::vector<SearchHit>> hitsOfWord(const Snapshot& snapshot, const SearchQuery& query,
                                          Progress* progress)
{
    Result<std::vector<SearchHit>> hits = search(snapshot, query, progress);
    if (!hits || !query.names || query.pattern.matchCase || !equalsIgnoringCase(query.pattern.text, "health"))
        return hits;
    // Many games spell it so.
    const auto more = search(snapshot, {{"H[Pp](?![a-z])|^hp$", true, true}, true, false}, progress);
    SW_TRY(more);
    hits->insert(hits->end(), more->begin(), more->end());
    return hits;
}

enum class HitWorth : std::uint8_t { NamedNumber, Value, Branch, Path };

HitWorth worthOfHit(const Node& node, const SearchHit& hit)
{
    const Node leaf = soleLeaf(node);
    if (!leaf)
        return HitWorth::Branch;
    if (leaf.kind() == Kind::String && holdsPath(leaf))
        return HitWorth::Path;
    const bool isNumber = leaf.kind() <= Kind::Float || leaf.role() == Role::ScriptValue;
    return isNumber && !hit.inValue ? HitWorth::NamedNumber : HitWorth::Value;
}

} // namespace

Node elementHolding(const Snapshot& snapshot, const Node& node)
{
    for (Node at = node; at.parent() && snapshot.objects().objectOfRecord(at.id()) == noObject;
         at = at.parent()) {
        if (at.parent().shape().isSequence())
            return at;
    }
    return {};
}

Result<std::vector<SearchHit>> searchWords(const Snapshot& snapshot, const SearchQuery& query,
                                           const Keepers& keepers, Progress* progress)
{
    const QString text = toQString(query.pattern.text);
    const QStringList words = text.simplified().split(u' ');
    Result<std::vector<SearchHit>> hits = search(snapshot, query, progress);
    if (!hits || query.pattern.regex || words.size() > mostWords || (words.size() < 2 && !hits->empty()))
        return hits;
    SearchQuery part = query;
    if (text.size() > 2 && text.startsWith(u'"') && text.endsWith(u'"')) {
        part.pattern.text = toStdString(text.sliced(1, text.size() - 2));
        return search(snapshot, part, progress);
    }
    if (words.front().isEmpty() || words.front() == text)
        return hits;

    WordPlaces places(snapshot, keepers);
    std::vector<SearchHit> candidates;
    for (const QString& word : words) {
        part.pattern.text = toStdString(word);
        const Result<std::vector<SearchHit>> ofWord = hitsOfWord(snapshot, part, progress);
        SW_TRY(ofWord);
        places.addWord(*TextMatcher::make(part.pattern), *ofWord);
        // The last word tends to name what is wanted.
        candidates.insert(candidates.begin(), ofWord->begin(), ofWord->end());
    }
    std::unordered_set<NodeId> listed;
    for (const SearchHit& hit : *hits)
        listed.insert(hit.node);
    std::map<HitWorth, std::vector<SearchHit>> byWorth;
    for (const SearchHit& hit : candidates) {
        if (isCancelled(progress))
            return cancelledError();
        if (const Node node = snapshot.node(hit.node);
            places.hasAllWords(node) && listed.insert(hit.node).second)
            byWorth[worthOfHit(node, hit)].push_back(hit);
    }
    for (const auto& [worth, group] : byWorth)
        hits->insert(hits->end(), group.begin(), group.end());
    return hits;
}

} // namespace sw
