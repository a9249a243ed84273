#include "model/objects/check.h"

#include "model/edit/faults.h"
#include "model/objects/object_rules.h"
#include "model/objects/placement.h"
#include "model/unread/cautions.h"
#include "model/unread/unread.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace sw {
namespace {

/// A large save repeats one kind of warning thousands of times.
constexpr std::uint32_t mostOfAKind = 10;

class UndecodedFinder {
public:
    UndecodedFinder(ProblemList& problems, const Progress* progress)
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
                                   .arg(m_regions[&first.shape()] - mostOfAKind));
        }
    }

private:
    bool visit(const Node& node)
    {
        const Shape& shape = node.shape();
        if (shape.kind == Kind::Opaque)
            noteUndecoded(node);
        return !shape.isLeaf() && !shape.isPacked() && !isCancelled(m_progress);
    }

    void noteUndecoded(const Node& node)
    {
        if (node.body().empty() || !node.parent())
            return;
        const std::uint32_t seen = ++m_regions[&node.shape()];
        if (seen == mostOfAKind + 1)
            m_firstUnlisted.push_back(node);
        if (seen > mostOfAKind)
            return;
        const Message why = whatBytesAre(node);
        const std::size_t size = node.body().size();
        Error what{why.empty() ? Core::tr("%1 bytes are not decoded").arg(size)
                               : Core::tr("%1 bytes are not decoded: %2").arg(size).arg(why)};
        what.offset = node.originalOffset();
        m_problems.add(Severity::Warning, node, std::move(what));
    }

    ProblemList& m_problems;
    const Progress* m_progress;
    std::unordered_map<const Shape*, std::uint32_t> m_regions;
    std::vector<Node> m_firstUnlisted;
};

void checkValues(const Node& root, ProblemList& problems, const Progress* progress)
{
    std::unordered_map<const Shape*, std::uint32_t> doubts;
    const auto report = [&](const Node& node, Fault fault) {
        const std::uint32_t seen = fault.isError ? 0 : ++doubts[&node.shape()];
        if (seen <= mostOfAKind)
            problems.add(fault.isError ? Severity::Error : Severity::Warning, node,
                         {std::move(fault.message)});
        else if (seen == mostOfAKind + 1)
            problems.warning(node,
                             Core::tr("%1; more like this are not listed").arg(std::move(fault.message)));
    };
    forEachFault(root, report, progress);
}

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
    for (const Error& caution : cautionsAboutEdits(snapshot))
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
    UndecodedFinder(problems, progress).run(snapshot.root());
    for (auto& [leaf, message] : largeByteArrays(snapshot, progress))
        problems.warning(snapshot.node(leaf), std::move(message));
    checkValues(snapshot.root(), problems, progress);
    if (!isCancelled(progress))
        checkObjects(snapshot, problems);
    if (!isCancelled(progress))
        checkRemovedTargets(snapshot, problems);
    return problems.take();
}

void warnOfBrokenObjects(Editor& editor)
{
    if (!editor.objectsAreUnchecked())
        return;
    const auto errorsOf = [](const Snapshot& snapshot) {
        ProblemList problems;
        checkObjects(snapshot, problems);
        std::vector<Problem> errors = problems.take();
        std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
        return errors;
    };
    editor.objects(); // So that the editor's snapshots share one graph.
    std::vector<Problem> errors = errorsOf(*editor.finish());
    std::unordered_set<NodeId> faultyBefore;
    for (const Problem& known : errors.empty() ? errors : errorsOf(editor.base()))
        faultyBefore.insert(known.node);
    for (Problem& error : errors) {
        if (!faultyBefore.contains(error.node))
            editor.warn(std::move(error.what));
    }
}

} // namespace sw
