#include "model/objects/record_renumbering.h"

namespace sw {

RecordScheme::Renumbering RecordScheme::Renumbering::ofAll(const RecordScheme& scheme)
{
    Renumbering all(scheme);
    for (ObjectIndex object = 0; object < scheme.m_records.size(); ++object) {
        const Ties& ties = scheme.m_ties[object];
        // An index that leads nowhere is left as it is. An absent one that means none must stay none.
        const bool isAbsent = scheme.fieldOf(object, RecordField::OuterIndex) == noNode;
        if (ties.outerBy != OuterBy::Index || (ties.indexed == noNode && !isAbsent))
            continue;
        const FoundRecord& record = scheme.m_records[object];
        all.link(record.node, record.fields.body, record.fields[RecordField::OuterIndex], record.list,
                 ties.indexed);
        const ObjectIndex outer = scheme.graph().objectOfRecord(ties.indexed);
        all.m_links.back().wasLate = scheme.isSaved(outer) && outer >= object;
    }
    return all;
}

void RecordScheme::Renumbering::link(NodeId record, NodeId body, NodeId leaf, std::uint32_t list,
                                     NodeId outer)
{
    m_links.push_back({record, body, leaf, list, outer});
}

void RecordScheme::Renumbering::relink(ObjectIndex object, NodeId outer)
{
    const FoundRecord& record = m_scheme.m_records[object];
    std::erase_if(m_links, [&record](const Link& other) { return other.record == record.node; });
    link(record.node, record.fields.body, record.fields[RecordField::OuterIndex], record.list, outer);
}

Status RecordScheme::Renumbering::apply(Editor& editor) const
{
    for (const Link& each : m_links) {
        if (editor.tree().contains(each.record))
            SW_TRY(write(editor, each));
    }
    return {};
}

Status RecordScheme::Renumbering::write(Editor& editor, const Link& link) const
{
    const RecordList& list = m_scheme.m_lists[link.list];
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
