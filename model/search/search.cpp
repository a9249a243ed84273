#include "model/search/search.h"

#include "model/graph/object_graph.h"
#include "model/graph/shape_cache.h"
#include "model/unread/byte_arrays.h"
#include "model/unread/byte_text.h"
#include "serialization/archive/parallel.h"

#include <algorithm>
#include <unordered_set>

namespace sw {
namespace {

/// What a search knows about a node from its shape alone.
struct ShapeVerdict {
    bool matches = false;   ///< By its name or type.
    bool readValue = false; ///< Its value could match.
    bool descend = false;
};

/// All that the threads of one search share. It does not change once it is made.
class SearchPlan {
public:
    /// Consecutive children of one node; or, with no rows, that node without its children.
    struct Part {
        NodeId node;
        std::uint32_t firstRow = 0, endRow = 0;
    };

    SearchPlan(const Snapshot& snapshot, const SearchQuery& query, TextMatcher matcher)
        : m_query(query)
        , m_matcher(std::move(matcher))
        , m_inIntegers(m_matcher.mayMatchWithin("0123456789-"))
        , m_inFloats(m_matcher.mayMatchWithin("0123456789-+.e") || m_matcher.matches("-inf")
                     || m_matcher.matches("inf") || m_matcher.matches("nan"))
        , m_inGuids(m_matcher.mayMatchWithin("0123456789ABCDEF"))
        , m_inBools(m_matcher.matches("true") || m_matcher.matches("false"))
    {
        for (const Shape& shape : snapshot.tree().base().shapes()) {
            m_known.resize(std::max<std::size_t>(m_known.size(), shape.id + 1));
            m_known[shape.id] = {&shape, judge(shape)};
        }
        if (query.classes)
            findClasses(snapshot.objects());
        divide(snapshot.root());
    }

    const TextMatcher& matcher() const { return m_matcher; }
    const std::vector<Part>& parts() const { return m_parts; }
    bool isOfMatchingClass(NodeId record) const { return !m_records.empty() && m_records.contains(record); }

    /// Null for a shape that was added since the save was opened.
    const ShapeVerdict* knownVerdict(const Shape& shape) const
    {
        return shape.id < m_known.size() && m_known[shape.id].first == &shape ? &m_known[shape.id].second
                                                                              : nullptr;
    }

    ShapeVerdict judge(const Shape& shape) const
    {
        const bool byName = m_query.names && !shape.name.empty()
            && (m_matcher.matches(shape.label()) || shape.name == m_query.pattern.text);
        const bool byType =
            m_query.types && !shape.type.name.empty() && m_matcher.matches(shape.type.label());
        ShapeVerdict verdict{byName || byType, m_query.values && valueMayMatch(shape.kind), !shape.isLeaf()};
        if (shape.isPacked()) {
            const auto matters = [this](const Shape* part) {
                const ShapeVerdict inner = judge(*part);
                return inner.matches || inner.readValue || inner.descend;
            };
            verdict.descend = shape.element != nullptr
                ? matters(shape.element)
                : std::any_of(shape.members.begin(), shape.members.end(), matters);
        }
        return verdict;
    }

private:
    bool valueMayMatch(Kind kind) const
    {
        return kind == Kind::String || kind == Kind::ByteArray || kind == Kind::Opaque
            || (kind == Kind::Integer && m_inIntegers) || (kind == Kind::Float && m_inFloats)
            || (kind == Kind::Guid && m_inGuids) || (kind == Kind::Bool && m_inBools);
    }

    void findClasses(const ObjectGraph& graph)
    {
        std::unordered_map<std::string_view, bool> verdicts;
        for (const SavedObject& object : graph.objects().first(graph.savedCount())) {
            const auto [verdict, isNew] = verdicts.try_emplace(object.className);
            if (isNew)
                verdict->second = m_matcher.matches(shortClassName(object.className));
            if (verdict->second)
                m_records.insert(object.record);
        }
    }

    void divide(const Node& node)
    {
        constexpr std::size_t largeBytes = 1 << 20;
        constexpr std::uint32_t manyRows = 2048;
        m_parts.push_back({node.id()});
        if (!judge(node.shape()).descend)
            return;
        const std::uint32_t count = node.childCount();
        std::uint32_t first = 0;
        const auto close = [&](std::uint32_t end) {
            if (first < end)
                m_parts.push_back({node.id(), first, end});
            first = end;
        };
        if (count > manyRows) {
            while (first < count)
                close(std::min(count, first + manyRows / 4));
            return;
        }
        std::size_t bytes = 0;
        for (std::uint32_t row = 0; row < count; ++row) {
            const Node child = node.child(row);
            if (!child.isLeaf()
                && (child.bytes().size() > largeBytes || child.childCount() > manyRows
                    || !child.isIntact())) {
                close(row);
                divide(child);
                first = row + 1;
                continue;
            }
            bytes += child.bytes().size();
            if (bytes > largeBytes) {
                close(row + 1);
                bytes = 0;
            }
        }
        close(count);
    }

    const SearchQuery& m_query;
    TextMatcher m_matcher;
    bool m_inIntegers, m_inFloats, m_inGuids, m_inBools;
    std::vector<std::pair<const Shape*, ShapeVerdict>> m_known;
    std::unordered_set<NodeId> m_records;
    std::vector<Part> m_parts;
};

class PartSearcher {
public:
    PartSearcher(const SearchPlan& plan, std::vector<SearchHit>& hits)
        : m_plan(plan)
        , m_hits(hits)
        , m_recent(plan.matcher().isSlow() ? 1024 : 0)
    {
    }

    /// Whether its children are worth a look.
    bool examine(const Node& node)
    {
        const Shape& shape = node.shape();
        const ShapeVerdict* known = m_plan.knownVerdict(shape);
        const ShapeVerdict verdict = known != nullptr
            ? *known
            : m_added.get(shape, [this](const Shape& added) { return m_plan.judge(added); });
        const bool inValue = verdict.readValue && valueMatches(node);
        if (inValue || verdict.matches || (shape.kind == Kind::Struct && m_plan.isOfMatchingClass(node.id())))
            m_hits.push_back({node.id(), inValue});
        return verdict.descend;
    }

private:
    struct Answer {
        std::optional<std::string> text;
        bool matches = false;
    };

    bool valueMatches(const Node& leaf)
    {
        if (holdsRawBytes(leaf))
            return anyTextIn(leaf.body(), [this](std::string_view text) { return textMatches(text); });
        const std::optional<std::string_view> inPlace = leaf.peekText();
        return inPlace ? textMatches(*inPlace) : textMatches(leaf.text());
    }

    /// Values repeat a great deal, so recent answers of a slow matcher are kept.
    bool textMatches(std::string_view text)
    {
        if (m_recent.empty())
            return m_plan.matcher().matches(text);
        Answer& answer = m_recent[hashIgnoringCase(text) % m_recent.size()];
        if (answer.text != text) {
            answer.text = text;
            answer.matches = m_plan.matcher().matches(text);
        }
        return answer.matches;
    }

    const SearchPlan& m_plan;
    std::vector<SearchHit>& m_hits;
    ShapeCache<ShapeVerdict> m_added;
    std::vector<Answer> m_recent;
};

} // namespace

Result<std::vector<SearchHit>> search(const Snapshot& snapshot, const SearchQuery& query, Progress* progress)
{
    Result<TextMatcher> matcher = TextMatcher::make(query.pattern);
    SW_TRY(matcher);
    const SearchPlan plan(snapshot, query, *std::move(matcher));
    std::vector<std::vector<SearchHit>> found(plan.parts().size());
    parallelFor(found.size(), [&](std::size_t index) {
        const SearchPlan::Part& part = plan.parts()[index];
        const Node node = snapshot.node(part.node);
        PartSearcher searcher(plan, found[index]);
        if (part.endRow == 0)
            searcher.examine(node);
        for (std::uint32_t row = part.firstRow; row < part.endRow && !isCancelled(progress); ++row)
            walk(node.child(row), [&searcher](const Node& below) { return searcher.examine(below); });
        if (progress != nullptr)
            progress->report(index, found.size());
    });
    if (isCancelled(progress))
        return cancelledError();
    SW_TRY(plan.matcher().status());

    std::vector<SearchHit> hits;
    for (const std::vector<SearchHit>& ofPart : found)
        hits.insert(hits.end(), ofPart.begin(), ofPart.end());
    return hits;
}

} // namespace sw
