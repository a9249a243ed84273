#include "model/objects/record_renumbering.h"

namespace sw {

Renumbering Renumbering::ofAll(const RecordReader& reader)
{
    const RecordIndex& index = reader.index();
    Renumbering all(index);
    for (ObjectIndex object = 0; index.hasIndexedLists() && object < index.records().size(); ++object) {
        const Ties& ties = index.ties()[object];
        // An index that leads nowhere is left as it is. An absent one that means none must stay none.
        const bool isAbsent = index.fieldOf(object, RecordField::OuterIndex) == noNode;
        if (ties.outerBy != OuterBy::Index || (ties.indexed == noNode && !isAbsent))
            continue;
        const FoundRecord& record = index.records()[object];
        all.link(record.node, record.fields.body, record.fields[RecordField::OuterIndex], record.list,
                 ties.indexed);
        const ObjectIndex outer = reader.graph().objectOfRecord(ties.indexed);
        all.m_links.back().wasLate = index.isSaved(outer) && !reader.graph().comesBefore(outer, object);
    }
    return all;
}

void Renumbering::link(NodeId record, NodeId body, NodeId leaf, std::uint32_t list, NodeId outer)
{
    m_links.push_back({record, body, leaf, list, outer});
}

void Renumbering::relink(ObjectIndex object, NodeId outer)
{
    const FoundRecord& record = m_index.records()[object];
    std::erase_if(m_links, [&record](const Link& other) { return other.record == record.node; });
    link(record.node, record.fields.body, record.fields[RecordField::OuterIndex], record.list, outer);
}

Status Renumbering::apply(Editor& editor) const
{
    for (const Link& each : m_links) {
        if (editor.tree().contains(each.record))
            SW_TRY(write(editor, each));
    }
    return {};
}

Status Renumbering::write(Editor& editor, const Link& link) const
{
    const RecordList& list = m_index.lists()[link.list];
    const Node record = editor.node(link.record);
    std::int64_t number = -1;
    if (editor.tree().contains(link.outer)) {
        const Node outer = editor.node(link.outer);
        const std::int64_t row = outer.row();
        number = outer.parent().id() == list.node ? row : -row - 2;
    }
    if (number >= record.row() && !link.wasLate)
        return errorAt(record, Core::tr("the game needs each outer to come before its children"));

    if (link.leaf != noNode)
        return sameScalar(editor.node(link.leaf).value(), number) ? Status() : editor.set(link.leaf, number);
    if (number == (record.row() == 0 ? -1 : 0))
        return {};
    SW_TRY(editor.insert(link.body, Editor::atEnd,
                         {.name = list.outerIndexName, .type = {"Int"}, .scalar = number}));
    return {};
}

} // namespace sw
