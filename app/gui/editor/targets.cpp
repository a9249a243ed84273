#include "app/gui/editor/targets.h"

#include "app/gui/editor/document_page.h"
#include "model/graph/object_graph.h"

namespace sw {

Targets::Targets(const DocumentPage& page, const std::vector<NodeId>& rows)
{
    const bool areObjects =
        rows.size() > 1 && page.session().snapshot()->objects().objectOfRecord(rows.front()) != noObject;
    if (areObjects || page.details().subject().nodes.size() <= 1) {
        m_rows = rows;
        return;
    }
    for (const NodeId row : rows)
        m_sharedRows.push_back(page.details().items().counterpartsOf(row));
}

std::vector<NodeId> Targets::in(const Tree& tree) const
{
    std::vector<NodeId> all = m_rows;
    for (const auto& find : m_sharedRows) {
        const std::vector<NodeId> found = find(tree);
        all.insert(all.end(), found.begin(), found.end());
    }
    return all;
}

Status Targets::changeEach(const Editor& editor, const std::function<Status(NodeId)>& change) const
{
    for (const NodeId id : in(editor.tree()))
        SW_TRY(change(id));
    return {};
}

Result<NodeId> Targets::addToEach(const Editor& editor,
                                  const std::function<Result<NodeId>(NodeId)>& add) const
{
    const std::vector<NodeId> all = in(editor.tree());
    for (const NodeId id : all) {
        Result<NodeId> added = add(id);
        if (!added || all.size() == 1)
            return added;
    }
    return noNode;
}

} // namespace sw
