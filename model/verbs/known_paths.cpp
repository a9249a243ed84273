#include "model/verbs/known_paths.h"

#include "model/knowledge/objections.h"
#include "model/verbs/defaults.h"
#include "model/verbs/target.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/matching.h"

namespace sw {
namespace {

Path firstSegments(const Path& path, std::size_t count)
{
    return {{path.segments.begin(), path.segments.begin() + static_cast<std::ptrdiff_t>(count)}};
}

/// Calls `visit` for each struct that lacks the next property, from the root down, until it fails.
Status forEachLack(Editor& editor, const Path& path,
                   const std::function<Status(const Node& list, const PathSegment& named)>& visit)
{
    if (editor.traits().hasFreeMembers)
        return {};
    for (std::size_t at = 0; at < path.segments.size(); ++at) {
        // `**/Gold` means the Gold that there is.
        if (at > 0 && path.segments[at - 1].kind == PathSegment::Kind::AnyDepth)
            continue;
        for (const Node& list :
             structsLacking(editor.root(), firstSegments(path, at + 1), editor.pathContext()))
            SW_TRY(visit(list, path.segments[at]));
    }
    return {};
}

std::optional<KnownProperty> absentBy(Editor& editor, const Node& list, const PathSegment& named)
{
    std::optional<KnownProperty> known =
        editor.knowledge().absentNamed(list, named.name, named.index.value_or(0));
    // A path goes by the names in the save.
    const bool fits = known
        && (equalsIgnoringCase(known->name, named.name)
            || equalsIgnoringCase(blueprintLabel(known->name), named.name));
    return fits ? known : std::nullopt;
}

void addDefaultsBelow(Editor& editor, const Node& node)
{
    if (node.isLeaf() || node.shape().isPacked())
        return;
    for (const Node& child : node.children())
        addDefaultsBelow(editor, child);
    for (const KnownProperty& absent : editor.knowledge().absentFrom(node)) {
        if (absent.defaultValue)
            (void)verbs::putAbsent(editor, node.id(), absent);
    }
}

} // namespace

Path withStoredEntries(Editor& editor, Path path)
{
    for (std::size_t at = 0; editor.base().schema() && at < path.segments.size(); ++at) {
        if (path.segments[at].kind != PathSegment::Kind::Selector)
            continue;
        PathContext context = editor.pathContext();
        context.suggests = false;
        const Result<std::vector<Node>> lists = select(editor.root(), firstSegments(path, at), context);
        if (!lists)
            break;
        for (PathSegment::Condition& condition : path.segments[at].conditions) {
            Node leaf;
            for (auto list = lists->begin(); list != lists->end() && !leaf; ++list) {
                for (std::uint32_t row = 0; row < std::min(list->childCount(), 64U) && !leaf; ++row)
                    leaf = conditionLeaf(list->child(row), condition.names);
            }
            if (leaf && leaf.role() == Role::Enum && !condition.glob)
                condition.value =
                    editor.knowledge().valueMeant(leaf, condition.value).value_or(condition.value);
        }
    }
    return path;
}

bool isLackingAlong(Editor& editor, const Path& path)
{
    return !forEachLack(editor, path, [](const Node&, const PathSegment&) { return Status(Error()); });
}

SnapshotPtr withDefaultsAlong(Editor& editor, const Path& path, bool orBlanks)
{
    Editor scratch(editor.finish());
    scratch.setForced(true);
    (void)forEachLack(scratch, path, [&](const Node& list, const PathSegment& named) {
        // What cannot be encoded stays absent, like what is unknown.
        if (const auto known = absentBy(scratch, list, named); known && (orBlanks || known->defaultValue))
            (void)verbs::putAbsent(scratch, list.id(), *known);
        return Status();
    });
    return scratch.finish();
}

SnapshotPtr withDefaultsBelow(const SnapshotPtr& snapshot, const Path& path)
{
    Editor scratch(snapshot);
    scratch.setForced(true);
    if (const Result<std::vector<Node>> tops = scratch.select(path)) {
        for (const Node& top : *tops)
            addDefaultsBelow(scratch, top);
    }
    return scratch.finish();
}

SnapshotPtr withDefaultAt(const SnapshotPtr& snapshot, NodeId id)
{
    Editor scratch(snapshot);
    scratch.setForced(true);
    (void)verbs::setToDefault(scratch, id);
    return scratch.finish();
}

Status addWayAlong(Editor& editor, const Path& path)
{
    return forEachLack(editor, path, [&editor](const Node& list, const PathSegment& named) -> Status {
        const std::optional<KnownProperty> known = absentBy(editor, list, named);
        if (!known)
            return {};
        const Result<NodeId> added = verbs::putAbsent(editor, list.id(), *known);
        SW_TRY(added);
        const Node made = editor.node(*added);
        if (made.kind() != Kind::Struct)
            return {};
        if (!made.shape().resizable && !known->defaultValue && made.childCount() > 1)
            editor.warn(
                errorAt(made, Core::tr("the default of this is not known, so its other parts are zero")));
        // The members that are left out keep their defaults, known or not.
        std::vector<NodeId> members;
        for (const Node& member : made.children()) {
            if (made.shape().resizable && !member.shape().pinned)
                members.push_back(member.id());
        }
        return editor.remove(members);
    });
}

Error withAdviceOnAbsence(Editor& editor, const Path& path, Error noMatch)
{
    const schema::Binder* binder = editor.base().schema() ? editor.knowledge().binder() : nullptr;
    if (binder == nullptr)
        return noMatch;
    const Status advice =
        forEachLack(editor, path, [&](const Node& list, const PathSegment& named) -> Status {
            if (const std::optional<KnownProperty> known = absentBy(editor, list, named))
                return errorAt(
                    list,
                    known->defaultValue
                        ? noMatch.message
                        : Core::tr("%1 is absent, and its default is not known").arg(named.text()));
            return errorAt(list, whyNoMember(*binder, list, named.name).value_or(noMatch.message));
        });
    if (!advice)
        noMatch.message = advice.error().message;
    return noMatch;
}

} // namespace sw
