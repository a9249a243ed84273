#include "model/graph/object_path.h"
#include "model/objects/record_scheme.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <map>

namespace sw {
namespace {

constexpr std::size_t mostHiddenReferenceWarnings = 5;

/// The path that a reference holds, read in place where it can be.
class ReferenceText {
public:
    explicit ReferenceText(const Node& reference)
        : m_leaf(reference.primaryLeaf())
    {
        if (!m_leaf)
            return;
        const std::optional<std::string_view> inPlace = m_leaf.peekText();
        if (!inPlace)
            m_copy = m_leaf.text();
        m_path = inPlace ? *inPlace : m_copy;
    }
    ReferenceText(const ReferenceText&) = delete;
    ReferenceText& operator=(const ReferenceText&) = delete;

    const Node& leaf() const { return m_leaf; }
    std::string_view path() const { return m_path; }

private:
    Node m_leaf;
    std::string m_copy;
    std::string_view m_path;
};

/// The element of a set or a map whose key is this reference. Two null keys would be one.
Node elementKeyedBy(const Node& reference)
{
    const Node parent = reference.parent();
    if (parent.kind() == Kind::Set)
        return reference;
    return parent.role() == Role::MapEntry && reference.row() == 0 ? parent : Node();
}

/// A search of a branch's bytes is far quicker than a walk over its nodes.
bool mayHoldPath(const Node& branch)
{
    return !branch.isIntact() || branch.shape().scattered
        || asText(branch.bytes()).find(object_path::levelMarker) != std::string_view::npos;
}

/// Each path of an object in a level that these bytes hold as a string.
template <typename Visit>
void forEachPathIn(std::string_view bytes, Visit&& visit)
{
    const auto isText = [](char letter) { return letter >= ' ' && letter <= '~'; };
    for (std::size_t at = bytes.find(object_path::levelMarker); at != std::string_view::npos;
         at = bytes.find(object_path::levelMarker, at)) {
        std::size_t begin = at;
        while (begin > 0 && isText(bytes[begin - 1]))
            --begin;
        while (at < bytes.size() && isText(bytes[at]))
            ++at;
        visit(bytes.substr(begin, at - begin));
    }
}

} // namespace

bool RecordScheme::mayRefer(const Shape& shape) const
{
    return shape.role == Role::Reference || shape.role == Role::SoftReference;
}

bool RecordScheme::isOwnPath(const Node& leaf, ObjectIndex target) const
{
    return fieldOf(target, RecordField::Path) == leaf.id() || m_records[target].fields.key == leaf.id();
}

ObjectIndex RecordScheme::targetOf(const Node& reference) const
{
    if (!mayRefer(reference.shape()) && !(reference.shape().primary && mayRefer(reference.parent().shape())))
        return noObject;
    const ReferenceText text(reference);
    const ObjectIndex target = m_paths.find(text.path(), reference);
    return target == noObject || isOwnPath(text.leaf(), target) ? noObject : target;
}

bool RecordScheme::needs(const Node& reference, const ObjectSet& objects) const
{
    const ReferenceText text(reference);
    const ObjectIndex innermost = m_paths.innermostOn(text.path(), reference).first;
    return innermost != noObject && objects[innermost] && !isOwnPath(text.leaf(), innermost);
}

Node RecordScheme::childListOf(const Tree& tree, ObjectIndex object) const
{
    const RecordRule* rule = isSaved(object) ? listOf(object).rule : nullptr;
    if (rule == nullptr || rule->childList.empty())
        return {};
    const Node list = follow(tree.node(m_records[object].fields.body), rule->childList);
    return list && list.kind() == Kind::Array ? list : Node();
}

Node RecordScheme::childListEntry(const Tree& tree, ObjectIndex object) const
{
    if (const Node list = childListOf(tree, graph().object(object).outer)) {
        for (const Node& entry : list.children()) {
            if (targetOf(entry) == object)
                return entry;
        }
    }
    return {};
}

std::vector<Node> RecordScheme::parallelEntries(const Tree& tree, ObjectIndex object) const
{
    std::vector<Node> entries;
    if (!isSaved(object))
        return entries;
    const RecordList& list = listOf(object);
    for (const NodeId id : list.parallel) {
        if (const Node parallel = tree.node(id); parallel.childCount() == tree.node(list.node).childCount())
            entries.push_back(parallel.child(tree.node(m_records[object].node).row()));
    }
    return entries;
}

bool RecordScheme::maintains(const Node& reference) const
{
    const ObjectIndex target = targetOf(reference);
    if (target == noObject)
        return false;
    const Tree& tree = reference.tree();
    const std::vector<Node> entries = parallelEntries(tree, target);
    return std::find(entries.begin(), entries.end(), reference) != entries.end()
        || childListOf(tree, graph().object(target).outer) == reference.parent();
}

Result<std::string> RecordScheme::completePathOf(const Tree& tree, ObjectIndex object,
                                                 const Node& place) const
{
    const SavedObject& target = graph().object(object);
    if (target.objectPath.empty())
        return errorAt(place,
                       Core::tr("the save does not tell by what path to refer to %1").arg(target.name));
    if (object_path::isComplete(target.objectPath))
        return std::string(target.objectPath);

    // The level is that of a reference to the object itself, to any saved object, or failing those to any
    // actor.
    std::string level;
    int bestRank = 0;
    forEachReference(tree.root(), [&](const Node& reference) {
        const ReferenceText text(reference);
        if (!object_path::isInLevel(text.path()))
            return;
        const ObjectIndex found = m_paths.innermostOn(text.path(), reference).first;
        const int rank = found == object                  ? 4
            : found == noObject                           ? 1
            : listOf(found).scope == listOf(object).scope ? 3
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

Status RecordScheme::clearReferences(Editor& editor, std::span<const NodeId> references) const
{
    if (references.empty())
        return {};
    // Games differ in how they spell null, so it is copied from a reference of the same kind.
    std::map<Role, std::string> nulls;
    forEachReference(editor.root(), [&nulls](const Node& reference) {
        if (const ReferenceText text(reference); reference.isLeaf() && object_path::isNull(text.path()))
            nulls.try_emplace(reference.role(), text.path());
    });
    nulls.try_emplace(Role::Reference, "None");

    std::vector<NodeId> keyed;
    for (const NodeId id : references) {
        const Node reference = editor.node(id);
        if (const Node element = elementKeyedBy(reference)) {
            keyed.push_back(element.id());
        } else if (reference.isLeaf()) {
            SW_TRY(editor.set(id, nulls[reference.role()]));
        } else {
            for (const Node& part : reference.children())
                SW_TRY(editor.set(part.id(), std::string()));
        }
    }
    return keyed.empty() ? Status() : editor.remove(keyed);
}

Status RecordScheme::retarget(Editor& editor, std::span<const NodeId> references, ObjectIndex target) const
{
    if (target == noObject)
        return clearReferences(editor, references);
    const Node level = isSaved(target) ? editor.node(fieldOf(target, RecordField::Level)) : Node();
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

Status RecordScheme::listAsChild(Editor& editor, ObjectIndex outer, const Value& entry,
                                 std::string_view path) const
{
    const Node list = childListOf(editor.tree(), outer);
    if (!list)
        return {};
    const Result<NodeId> added = editor.insert(list.id(), Editor::atEnd, entry);
    SW_TRY(added);
    SW_TRY(editor.set(*added, std::string(path)));
    const Node level = editor.node(fieldOf(outer, RecordField::Level));
    const Node part = level ? editor.node(*added).child(level.name()) : Node();
    return part ? editor.set(part.id(), level.text()) : Status();
}

void RecordScheme::rewriteFields(const Tree& tree, ObjectIndex member, ObjectIndex object,
                                 std::string_view path, std::vector<Rewrite>& rewrites) const
{
    if (!isSaved(member))
        return;
    const RecordFields& fields = m_records[member].fields;
    for (const NodeId id : {fields[RecordField::Path], fields[RecordField::OuterPath], fields.key}) {
        const std::string text = tree.node(id).text();
        if (id == fields.key && !object_path::isComplete(text))
            continue;
        if (const std::size_t length = object_path::spelledLength(text, graph().object(object).objectPath))
            rewrites.push_back({id, object_path::respelled(text, length, path)});
    }
}

void RecordScheme::rewriteReferences(const Node& root, ObjectIndex object, std::string_view path,
                                     bool maintainedOnly, std::vector<Rewrite>& rewrites) const
{
    forEachReference(root, [&](const Node& reference) {
        const ReferenceText text(reference);
        const std::size_t length = object_path::spelledLength(text.path(), graph().object(object).objectPath);
        if (length == 0 || m_paths.find(text.path().substr(0, length), reference) != object)
            return;
        if (!maintainedOnly || maintains(reference) || isRecordList(reference.parent().id()))
            rewrites.push_back({text.leaf().id(), object_path::respelled(text.path(), length, path)});
    });
}

void RecordScheme::rewriteName(const Tree& tree, ObjectIndex object, std::string_view name,
                               std::vector<Rewrite>& rewrites) const
{
    const RecordFields& fields = m_records[object].fields;
    for (const NodeId id : {fields[RecordField::Name], fields.key}) {
        const bool isTheName = id == fields[RecordField::Name] && !fields.has(RecordField::Path);
        if (id != noNode
            && (isTheName || equalsIgnoringCase(tree.node(id).text(), graph().object(object).name)))
            rewrites.push_back({id, std::string(name)});
    }
}

std::vector<RecordScheme::Rewrite> RecordScheme::rewritesForPath(Editor& editor, ObjectIndex object,
                                                                 std::string_view path,
                                                                 bool updateReferences) const
{
    std::vector<Rewrite> rewrites;
    if (graph().object(object).objectPath.empty() || path.empty())
        return rewrites;
    const std::vector<ObjectIndex> members = graph().withDescendants({&object, 1});
    for (const ObjectIndex member : members)
        rewriteFields(editor.tree(), member, object, path, rewrites);
    rewriteReferences(editor.root(), object, path, !updateReferences, rewrites);
    warnOfHiddenReferences(editor, editor.root(), setOf(graph(), members), false);
    return rewrites;
}

void RecordScheme::warnOfHiddenReferences(Editor& editor, const Node& root, const ObjectSet& objects,
                                          bool skipTheirRecords) const
{
    std::size_t count = 0;
    walk(root, [&](const Node& node) {
        const Shape& shape = node.shape();
        if (shape.kind != Kind::Opaque && shape.kind != Kind::ByteArray)
            return !shape.isLeaf() && !shape.isPacked() && mayHoldPath(node);
        std::string_view hidden;
        forEachPathIn(asText(node.body()), [&](std::string_view path) {
            const ObjectIndex target = hidden.empty() ? m_paths.innermostOn(path, node).first : noObject;
            if (target != noObject && objects[target])
                hidden = path;
        });
        if (hidden.empty())
            return false;
        const ObjectIndex holder = graph().objectHolding(node);
        const bool goesToo = skipTheirRecords && holder != noObject && objects[holder];
        if (!goesToo && ++count <= mostHiddenReferenceWarnings)
            editor.warn(errorAt(
                node, Core::tr("these undecoded bytes refer to %1, and cannot be updated").arg(hidden)));
        return false;
    });
    if (count > mostHiddenReferenceWarnings)
        editor.warn({Core::tr("%1 more undecoded regions hold such references")
                         .arg(count - mostHiddenReferenceWarnings)});
}

Status RecordScheme::apply(Editor& editor, std::span<const Rewrite> rewrites)
{
    return editor.together([&]() -> Status {
        for (const Rewrite& rewrite : rewrites)
            SW_TRY(editor.set(rewrite.leaf, rewrite.text));
        return {};
    });
}

} // namespace sw
