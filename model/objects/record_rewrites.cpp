#include "model/objects/record_rewrites.h"

#include "model/graph/object_path.h"
#include "model/objects/reference_edits.h"
#include "model/objects/reference_search.h"
#include "serialization/archive/unicode.h"

namespace sw {

void Rewrites::addName(const Tree& tree, ObjectIndex object, std::string_view name)
{
    const RecordFields& fields = m_index.records()[object].fields;
    for (const NodeId id : {fields[RecordField::Name], fields.key}) {
        const bool isTheName = id == fields[RecordField::Name] && !fields.has(RecordField::Path);
        if (id != noNode
            && (isTheName || equalsIgnoringCase(tree.node(id).text(), m_graph.object(object).name)))
            add(id, std::string(name));
    }
}

void Rewrites::addFields(const Tree& tree, ObjectIndex member, ObjectIndex object, std::string_view path)
{
    if (!m_index.isSaved(member))
        return;
    const RecordFields& fields = m_index.records()[member].fields;
    for (const NodeId id : {fields[RecordField::Path], fields[RecordField::OuterPath], fields.key}) {
        const std::string text = tree.node(id).text();
        if (id == fields.key && !object_path::isComplete(text))
            continue;
        if (const std::size_t length = object_path::spelledLength(text, m_graph.object(object).objectPath))
            add(id, object_path::respelled(text, length, path));
    }
}

void Rewrites::addReference(const Node& reference, ObjectIndex object, std::string_view path,
                            bool maintainedOnly)
{
    const ReferenceText text(reference);
    const std::size_t length = object_path::spelledLength(text.path(), m_graph.object(object).objectPath);
    if (length == 0 || m_index.paths().find(text.path().substr(0, length), reference) != object)
        return;
    if (!maintainedOnly || m_reader.maintains(reference) || m_reader.isRecordList(reference.parent().id()))
        add(text.leaf().id(), object_path::respelled(text.path(), length, path));
}

void Rewrites::addReferences(const Node& root, ObjectIndex object, std::string_view path)
{
    m_reader.forEachReference(root,
                              [&](const Node& reference) { addReference(reference, object, path, false); });
}

void Rewrites::addGuidLinks(const Editor& editor, ObjectIndex object, std::string_view guid)
{
    const Tree& tree = editor.tree();
    const SavedObject& named = m_graph.object(object);
    const Node name = tree.node(m_index.fieldOf(object, RecordField::Name));
    if (!name || name.kind() != Kind::Guid)
        return;
    for (const NodeId link : ReferenceSearch(editor.base(), tree, m_graph).guidLinksTo({&named.record, 1})) {
        if (tree.node(link).text() == named.name)
            add(link, std::string(guid));
    }
}

void Rewrites::addOuterName(ObjectIndex outer, std::string_view name)
{
    for (const ObjectIndex child : m_graph.children(outer)) {
        if (m_index.ties()[child].outerBy == OuterBy::Name)
            add(m_index.fieldOf(child, RecordField::OuterName), std::string(name));
    }
}

void Rewrites::addPath(Editor& editor, ObjectIndex object, std::string_view path, bool updateReferences)
{
    if (m_graph.object(object).objectPath.empty() || path.empty())
        return;
    const std::vector<ObjectIndex> members = m_graph.withDescendants({&object, 1});
    for (const ObjectIndex member : members)
        addFields(editor.tree(), member, object, path);
    for (const Node& reference :
         ReferenceSearch(editor.base(), editor.tree(), m_graph).candidates({&object, 1}))
        addReference(reference, object, path, !updateReferences);
    ReferenceEdits(m_reader).warnOfHiddenReferences(editor, members, false);
}

Status Rewrites::apply(Editor& editor, const std::function<NodeId(NodeId)>& placeOf) const
{
    return editor.together([&]() -> Status {
        for (const auto& [leaf, text] : m_texts)
            SW_TRY(editor.set(placeOf(leaf), text));
        return {};
    });
}

} // namespace sw
