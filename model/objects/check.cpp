#include "model/objects/check.h"

#include "model/graph/object_path.h"
#include "model/objects/object_rules.h"
#include "model/objects/placement.h"
#include "serialization/path/identity.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace sw {
namespace {

/// A large save repeats one kind of undecoded region thousands of times.
constexpr std::uint32_t mostRegionsOfAKind = 10;

bool hasOnlyFiniteNumbers(const Node& node)
{
    bool finite = true;
    walk(node, [&finite](const Node& part) {
        if (part.kind() == Kind::Float && !std::isfinite(toDouble(part.value()).value_or(0)))
            finite = false;
        return finite;
    });
    return finite;
}

class ValueChecker {
public:
    ValueChecker(ProblemList& problems, const Progress* progress)
        : m_problems(problems)
        , m_progress(progress)
    {
    }

    void run(const Node& root)
    {
        walk(root, [this](const Node& node) { return visit(node); });
        for (const Node& first : m_firstUnlisted) {
            m_problems.warning(first,
                               Core::tr("%1 more regions like this one are not decoded")
                                   .arg(m_regions[&first.shape()] - mostRegionsOfAKind));
        }
    }

private:
    bool visit(const Node& node)
    {
        const Shape& shape = node.shape();
        if (shape.kind == Kind::Opaque)
            noteUndecoded(node);
        if (shape.isLeaf() || isCancelled(m_progress))
            return false;
        if (shape.role == Role::Transform && !hasOnlyFiniteNumbers(node))
            m_problems.error(node, Core::tr("the transform holds a number that is not finite"));
        if (shape.kind == Kind::Set || shape.kind == Kind::Map)
            checkKeys(node);
        return !shape.isPacked() || (shape.element != nullptr && shape.element->role == Role::Transform);
    }

    void noteUndecoded(const Node& node)
    {
        if (node.body().empty() || !node.parent())
            return;
        const std::uint32_t seen = ++m_regions[&node.shape()];
        if (seen == mostRegionsOfAKind + 1)
            m_firstUnlisted.push_back(node);
        if (seen > mostRegionsOfAKind)
            return;
        const std::optional<Error>& note = node.shape().note;
        const std::size_t size = node.body().size();
        Error what{note ? Core::tr("%1 bytes are not decoded: %2").arg(size).arg(note->message)
                        : Core::tr("%1 bytes are not decoded").arg(size)};
        what.offset = node.originalOffset();
        m_problems.add(Severity::Warning, node, std::move(what));
    }

    void checkKeys(const Node& container)
    {
        if (container.childCount() < 2)
            return;
        std::unordered_map<std::string, std::uint32_t> rows;
        for (const Node& element : container.children()) {
            std::string key = engineKeyOf(element);
            if (key.empty())
                continue;
            const auto [first, isNew] = rows.emplace(std::move(key), element.row());
            if (isNew)
                continue;
            // Pointers to objects that were gone when the game saved are all written as null: one warning
            // will do.
            const Node stored = container.kind() == Kind::Map ? element.child(0) : element;
            const bool isNull =
                stored.role() == Role::Reference && object_path::isNull(stored.primaryLeaf().text());
            if (isNull && !m_withNullKeys.insert(&container.shape()).second)
                continue;
            m_problems.add(
                isNull ? Severity::Warning : Severity::Error, element,
                {Core::tr("duplicate key: element %1 has the same one, and the game keeps only one")
                     .arg(first->second)});
        }
    }

    ProblemList& m_problems;
    const Progress* m_progress;
    std::unordered_map<const Shape*, std::uint32_t> m_regions;
    std::vector<Node> m_firstUnlisted;
    std::unordered_set<const Shape*> m_withNullKeys;
};

void checkWholeFile(const Snapshot& snapshot, ProblemList& problems)
{
    const SaveInfo& info = snapshot.save().info;
    const Node root = snapshot.root();
    const auto add = [&](Severity severity, const Error& what) {
        problems.add(severity, placeOf(root, what), what);
    };
    if (info.damage)
        add(Severity::Error, *info.damage);
    if (info.undecoded)
        add(info.format == format_id::layout ? Severity::Error : Severity::Warning, *info.undecoded);
    else if (root.kind() == Kind::Opaque)
        problems.warning(root, Core::tr("%1 bytes are not decoded").arg(root.body().size()));
    for (const Error& caution : info.cautions)
        add(Severity::Warning, caution);
}

void checkObjects(const Snapshot& snapshot, ProblemList& problems)
{
    const ObjectGraph& graph = snapshot.objects();
    for (const ObjectIndex index : graph.cycles()) {
        const SavedObject& object = graph.object(index);
        problems.error(snapshot.node(object.record),
                       Core::tr("the outers of %1 form a cycle").arg(object.name));
    }
    for (const SavedObject& object : graph.objects()) {
        const Node place = snapshot.node(object.transform);
        if (!place || place.role() == Role::Transform)
            continue;
        const Triple at = placementOf(place).value_or(Placement3D()).location;
        if (!std::all_of(at.begin(), at.end(), [](double part) { return std::isfinite(part); }))
            problems.error(place, Core::tr("the location holds a number that is not finite"));
    }
    rulesFor(graph.reader())->check(snapshot.tree(), problems);
}

/// Once it is saved, a reference to a removed actor looks like one to an actor that was never saved.
void checkRemovedTargets(const Snapshot& snapshot, ProblemList& problems)
{
    const Save& opened = snapshot.save();
    if (snapshot.tree().stamp() == opened.tree.stamp())
        return;
    const ObjectGraph& now = snapshot.objects();
    const ObjectSet saved(now.objects().size(), true);
    const auto before = ObjectGraph::build(opened.tree, opened.info, snapshot.profiles().get());
    now.reader().forEachReference(snapshot.root(), [&](const Node& reference) {
        if (now.reader().needs(reference, saved))
            return;
        if (const ObjectIndex was = before->targetOf(reference); was != noObject) {
            problems.warning(reference,
                             Core::tr("the reference leads to %1, which was removed or renamed")
                                 .arg(before->object(was).name));
        }
    });
}

} // namespace

void ProblemList::add(Severity severity, const Node& node, Error what)
{
    if (what.path.empty())
        what.path = m_speller.pathOf(node);
    m_problems.push_back({severity, node.id(), std::move(what)});
}

std::vector<Problem> ProblemList::take()
{
    std::stable_partition(m_problems.begin(), m_problems.end(),
                          [](const Problem& problem) { return problem.severity == Severity::Error; });
    return std::move(m_problems);
}

std::vector<Problem> check(const Snapshot& snapshot, Progress* progress)
{
    ProblemList problems;
    checkWholeFile(snapshot, problems);
    ValueChecker(problems, progress).run(snapshot.root());
    if (!isCancelled(progress))
        checkObjects(snapshot, problems);
    if (!isCancelled(progress))
        checkRemovedTargets(snapshot, problems);
    return problems.take();
}

} // namespace sw
