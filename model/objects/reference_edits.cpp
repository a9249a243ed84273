#include "model/objects/reference_edits.h"

#include "model/graph/object_path.h"
#include "model/objects/reference_search.h"
#include "serialization/path/path.h"

#include <map>

namespace sw {
namespace {

constexpr std::size_t mostHiddenReferenceWarnings = 5;

/// The element of a set or a map whose key is this reference. Two null keys would be one.
Node elementKeyedBy(const Node& reference)
{
    const Node parent = reference.parent();
    if (parent.kind() == Kind::Set)
        return reference;
    return parent.role() == Role::MapEntry && reference.row() == 0 ? parent : Node();
}

/// Games differ in how they spell null, so it is copied from the first null reference of the same kind.
std::string nullSpellingFor(Role role, const Node& root)
{
    std::optional<std::string> spelling;
    const std::function<void(const Node&)> search = [&](const Node& node) {
        if (PathReferences::mayRefer(node.shape())) {
            if (node.role() == role && node.isLeaf() && object_path::isNull(node.text()))
                spelling = node.text();
            return;
        }
        for (std::uint32_t row = 0; !spelling && !node.shape().isPacked() && row < node.childCount(); ++row)
            search(node.child(row));
    };
    search(root);
    return spelling.value_or(role == Role::Reference ? "None" : "");
}

} // namespace

Result<std::string> ReferenceEdits::completePathOf(const Tree& tree, ObjectIndex object,
                                                   const Node& place) const
{
    const SavedObject& target = m_graph.object(object);
    if (target.objectPath.empty())
        return errorAt(place,
                       Core::tr("the save does not tell by what path to refer to %1").arg(target.name));
    if (object_path::isComplete(target.objectPath))
        return std::string(target.objectPath);

    // The level is that of a reference to the object itself, to any saved object, or failing those to any
    // actor.
    std::string level;
    int bestRank = 0;
    m_reader.forEachReference(tree.root(), [&](const Node& reference) {
        const ReferenceText text(reference);
        if (!object_path::isInLevel(text.path()))
            return;
        const ObjectIndex found = m_index.paths().innermostOn(text.path(), reference).first;
        const int rank = found == object                                  ? 4
            : found == noObject                                           ? 1
            : m_index.listOf(found).scope == m_index.listOf(object).scope ? 3
                                                                          : 2;
        if (rank > bestRank) {
            bestRank = rank;
            level = object_path::levelOf(text.path());
        }
    });
    if (level.empty())
        return errorAt(
            place,
            Core::tr("the save does not tell which level %1 is in; type its whole path").arg(target.name));
    return level.append(target.objectPath);
}

Status ReferenceEdits::clearReferences(Editor& editor, std::span<const NodeId> references) const
{
    if (references.empty())
        return {};
    std::map<Role, std::string> nulls;
    for (const NodeId id : references) {
        if (const Node reference = editor.node(id);
            reference.isLeaf() && reference.kind() != Kind::Guid && !nulls.contains(reference.role()))
            nulls[reference.role()] = nullSpellingFor(reference.role(), editor.root());
    }

    std::vector<NodeId> keyed;
    for (const NodeId id : references) {
        const Node reference = editor.node(id);
        if (const Node element = elementKeyedBy(reference)) {
            keyed.push_back(element.id());
        } else if (reference.kind() == Kind::Guid) {
            SW_TRY(editor.set(id, std::string(32, '0')));
        } else if (reference.isLeaf()) {
            SW_TRY(editor.set(id, nulls[reference.role()]));
        } else {
            for (const Node& part : reference.children())
                SW_TRY(editor.set(part.id(), std::string()));
        }
    }
    return keyed.empty() ? Status() : editor.remove(keyed);
}

Status ReferenceEdits::retarget(Editor& editor, std::span<const NodeId> references, ObjectIndex target) const
{
    if (target == noObject)
        return clearReferences(editor, references);
    const Node level =
        m_index.isSaved(target) ? editor.node(m_index.fieldOf(target, RecordField::Level)) : Node();
    for (const NodeId id : references) {
        const Node reference = editor.node(id);
        const Result<std::string> path = completePathOf(editor.tree(), target, reference);
        SW_TRY(path);
        SW_TRY(editor.set(id, *path));
        if (const Node part = level ? reference.child(level.name()) : Node())
            SW_TRY(editor.set(part.id(), level.text()));
    }
    return {};
}

Status ReferenceEdits::listAsChild(Editor& editor, ObjectIndex outer, const Value& entry,
                                   std::string_view path) const
{
    const Node list = m_index.childListOf(editor.tree(), outer);
    if (!list)
        return {};
    const Result<NodeId> added = editor.insert(list.id(), Editor::atEnd, entry);
    SW_TRY(added);
    SW_TRY(editor.set(*added, std::string(path)));
    const Node level = editor.node(m_index.fieldOf(outer, RecordField::Level));
    const Node part = level ? editor.node(*added).child(level.name()) : Node();
    return part ? editor.set(part.id(), level.text()) : Status();
}

void ReferenceEdits::warnOfHiddenReferences(Editor& editor, std::span<const ObjectIndex> objects,
                                            bool skipTheirRecords) const
{
    const ReferenceSearch search(editor.base(), editor.tree(), m_graph);
    warnOfPathsIn(editor, search.candidates(objects, Mentions::By::UndecodedBytes), setOf(m_graph, objects),
                  skipTheirRecords);
}

void ReferenceEdits::warnOfHiddenReferencesIn(Editor& editor, const Node& root,
                                              const ObjectSet& objects) const
{
    std::vector<Node> undecoded;
    walk(root, [&undecoded](const Node& node) {
        if (node.kind() == Kind::Opaque || node.kind() == Kind::ByteArray)
            undecoded.push_back(node);
        return !node.shape().isPacked();
    });
    warnOfPathsIn(editor, undecoded, objects, false);
}

void ReferenceEdits::warnOfPathsIn(Editor& editor, std::span<const Node> undecoded, const ObjectSet& objects,
                                   bool skipTheirRecords) const
{
    std::size_t count = 0;
    for (const Node& node : undecoded) {
        std::string_view hidden;
        forEachPathIn(asText(node.body()), [&](std::string_view path) {
            const ObjectIndex target =
                hidden.empty() ? m_index.paths().innermostOn(path, node).first : noObject;
            if (target != noObject && objects[target])
                hidden = path;
        });
        if (hidden.empty())
            continue;
        const ObjectIndex holder = m_graph.objectHolding(node);
        const bool goesToo = skipTheirRecords && holder != noObject && objects[holder];
        if (!goesToo && ++count <= mostHiddenReferenceWarnings)
            editor.warn(errorAt(
                node, Core::tr("these undecoded bytes refer to %1, and cannot be updated").arg(hidden)));
    }
    if (count > mostHiddenReferenceWarnings)
        editor.warn({Core::tr("%1 more undecoded regions hold such references")
                         .arg(count - mostHiddenReferenceWarnings)});
}

} // namespace sw
