#include "model/graph/record_finder.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace sw {
namespace {

/// Whether it leads where it does whatever the values and the rows are.
bool isPlainStep(const PathSegment& step)
{
    return step.kind == PathSegment::Kind::AnyChild || (step.kind == PathSegment::Kind::Name && !step.index);
}

class RecordFinder {
public:
    RecordFinder(const Tree& tree, std::span<const std::shared_ptr<const Profile>> profiles)
        : m_tree(tree)
    {
        for (const auto& profile : profiles) {
            m_guessing = m_guessing && profile->guess;
            for (const RecordRule& rule : profile->records) {
                m_finders.emplace(&rule, &rule);
                for (const Path& path : rule.at)
                    m_places.emplace_back(&rule, &path);
            }
        }
    }

    std::optional<FoundRecords> runOn(const Node& element, const RecordRule* rule)
    {
        std::ptrdiff_t depth = 0;
        for (Node at = element; at.parent(); at = at.parent())
            ++depth;
        for (const auto& [other, path] : m_places) {
            const std::vector<PathSegment>& steps = path->segments;
            if (!std::ranges::all_of(steps, isPlainStep))
                return std::nullopt;
            if (std::ssize(steps) >= depth && covers({{steps.begin(), steps.begin() + depth - 1}}, element)
                && steps[static_cast<std::size_t>(depth) - 1].kind == PathSegment::Kind::AnyChild)
                place(*other, element, {{steps.begin() + depth, steps.end()}});
        }
        RecordList list;
        const RecordFields fields = finderFor(rule).fieldsOf(element, list.evidence);
        addList(std::move(list));
        if (fields.body != noNode)
            addRecord(element, fields, 0, noObject);
        return std::move(m_found);
    }

    FoundRecords run()
    {
        for (const auto& [rule, path] : m_places)
            place(*rule, m_tree.root(), *path);
        visit(m_tree.root(), noObject);
        return std::move(m_found);
    }

private:
    void place(const RecordRule& rule, const Node& from, const Path& path)
    {
        const Result<std::vector<Node>> matches = select(from, path, {.suggests = false});
        if (!matches)
            return;
        for (const Node& match : *matches) {
            m_rules.emplace(match.id(), &rule);
            Node at = match;
            while (at && m_onRoute.insert(at.id()).second)
                at = at.parent();
        }
    }

    const RecordRule* ruleAt(const Node& node) const
    {
        const auto found = m_rules.empty() ? m_rules.end() : m_rules.find(node.id());
        return found == m_rules.end() ? nullptr : found->second;
    }

    bool mayHoldRecords(const Node& node) const
    {
        const Shape& shape = node.shape();
        if (shape.isLeaf() || shape.role == Role::Header)
            return false;
        return (m_guessing && !shape.isPacked() && shape.role != Role::Transform)
            || (!m_onRoute.empty() && m_onRoute.contains(node.id()));
    }

    void visit(const Node& node, ObjectIndex holder)
    {
        const RecordRule* rule = ruleAt(node);
        if (rule != nullptr && rule->ignore)
            return;
        if (rule != nullptr || m_guessing) {
            if (node.shape().isSequence() ? takeList(node, rule, holder) : takeSingle(node, rule, holder))
                return;
        }
        visitChildren(node, holder);
    }

    void visitChildren(const Node& node, ObjectIndex holder)
    {
        // Whether elements and map values are records was decided for their whole list.
        const bool decided = node.shape().isSequence() || node.role() == Role::MapEntry;
        for (const Node& child : node.children()) {
            if (!mayHoldRecords(child))
                continue;
            if (decided && !child.shape().isSequence() && ruleAt(child) == nullptr)
                visitChildren(child, holder);
            else
                visit(child, holder);
        }
    }

    FieldFinder& finderFor(const RecordRule* rule)
    {
        return rule == nullptr ? m_guesser : m_finders.at(rule);
    }

    bool takeList(const Node& node, const RecordRule* rule, ObjectIndex holder)
    {
        const Node first = node.child(0);
        if (node.kind() == Kind::Set || (rule == nullptr && (!first || first.isLeaf())))
            return false;
        RecordList list{.node = node.id(), .scope = node.parent().id(), .rule = rule};
        FieldFinder& finder = finderFor(rule);
        std::vector<RecordFields> elements;
        elements.reserve(node.childCount());
        for (const Node& element : node.children())
            elements.push_back(finder.fieldsOf(element, list.evidence));
        if (rule == nullptr && !list.evidence.showsListOfRecords())
            return false;

        findCompanions(node, elements, list);
        const std::uint32_t listIndex = addList(std::move(list));
        if (m_found.records.empty())
            m_found.records.reserve(elements.size());
        for (std::uint32_t row = 0; row < elements.size(); ++row) {
            if (elements[row].body != noNode)
                addRecord(node.child(row), elements[row], listIndex, holder);
        }
        return true;
    }

    bool takeSingle(const Node& node, const RecordRule* rule, ObjectIndex holder)
    {
        if (rule == nullptr && (node.role() != Role::None || !node.parent()))
            return false;
        RecordList list{.scope = node.parent().id(), .rule = rule};
        const RecordFields fields = finderFor(rule).fieldsOf(node, list.evidence);
        if (fields.body == noNode || (rule == nullptr && !list.evidence.showsSingleRecord()))
            return false;
        addRecord(node, fields, addList(std::move(list)), holder);
        return true;
    }

    std::uint32_t addList(RecordList list)
    {
        m_found.lists.push_back(std::move(list));
        return static_cast<std::uint32_t>(m_found.lists.size() - 1);
    }

    void addRecord(const Node& node, const RecordFields& fields, std::uint32_t list, ObjectIndex holder)
    {
        const auto index = static_cast<ObjectIndex>(m_found.records.size());
        m_found.records.push_back({node.id(), fields, list, holder});
        if (mayHoldRecords(node))
            visitChildren(node, index);
    }

    /// Without a profile, the lists beside the records go by the names in the engine wiki's tutorial.
    void findCompanions(const Node& node, std::span<const RecordFields> elements, RecordList& list) const
    {
        const RecordRule* rule = list.rule;
        const Node scope = node.parent();
        const auto arrayNamed = [&scope](std::string_view name) {
            const Node sibling = scope.child(name);
            return sibling && sibling.kind() == Kind::Array ? sibling : Node();
        };
        const bool hasActorFlag = list.evidence.has(RecordField::IsActor);
        if (rule == nullptr && !hasActorFlag && !list.evidence.has(RecordField::OuterIndex))
            return;

        const bool namesOuters = rule != nullptr && !rule->externalOuters.empty();
        const Node outers = arrayNamed(namesOuters ? rule->externalOuters : "PersistentOuters");
        const bool isTutorialRecord = node.shape().type.parameter(0).label() == "ObjectRecord";
        if (list.evidence.has(RecordField::OuterIndex) || (hasActorFlag && (outers || isTutorialRecord))) {
            list.outerIndexName = outerIndexNameIn(elements, rule);
            list.externalOuters = outers.id();
        }

        if (rule != nullptr && !rule->parallel.empty()) {
            for (const std::string& name : rule->parallel) {
                if (const Node sibling = arrayNamed(name))
                    list.parallel.push_back(sibling.id());
            }
        } else if (const Node sibling = arrayNamed("TempObjects"); sibling && list.isIndexed()) {
            list.parallel.push_back(sibling.id());
        }
    }

    std::string outerIndexNameIn(std::span<const RecordFields> elements, const RecordRule* rule) const
    {
        for (const RecordFields& fields : elements) {
            if (fields.has(RecordField::OuterIndex))
                return m_tree.node(fields[RecordField::OuterIndex]).name();
        }
        const auto field = static_cast<std::size_t>(RecordField::OuterIndex);
        return rule != nullptr && !rule->fields[field].empty() ? rule->fields[field].back() : "OuterID";
    }

    const Tree& m_tree;
    bool m_guessing = true;
    std::unordered_map<NodeId, const RecordRule*> m_rules;
    std::unordered_set<NodeId> m_onRoute; ///< The nodes that have a rule, and their ancestors.
    std::unordered_map<const RecordRule*, FieldFinder> m_finders;
    std::vector<std::pair<const RecordRule*, const Path*>> m_places;
    FieldFinder m_guesser;
    FoundRecords m_found;
};

} // namespace

FoundRecords findRecords(const Tree& tree, std::span<const std::shared_ptr<const Profile>> profiles)
{
    return RecordFinder(tree, profiles).run();
}

std::optional<FoundRecords> findRecordsIn(const Node& element, const RecordRule* rule,
                                          std::span<const std::shared_ptr<const Profile>> profiles)
{
    return RecordFinder(element.tree(), profiles).runOn(element, rule);
}

} // namespace sw
