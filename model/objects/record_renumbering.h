#pragma once

#include "model/edit/editor.h"
#include "model/graph/record_reader.h"

namespace sw {

/// Remembers whom each outer index names, and writes the indices anew once the records have moved.
class Renumbering {
public:
    /// With no links yet.
    explicit Renumbering(const RecordIndex& index)
        : m_index(index)
    {
    }
    /// With the links of all records, for an edit that can shift them.
    static Renumbering ofAll(const RecordReader& reader);

    /// `outer` is a record of the same list, one of its external outers, or noNode.
    void link(NodeId record, NodeId body, NodeId leaf, std::uint32_t list, NodeId outer);
    void relink(ObjectIndex object, NodeId outer);
    /// Refuses an order in which an outer follows its child, unless it did so before.
    Status apply(Editor& editor) const;

private:
    struct Link {
        NodeId record, body, leaf;
        std::uint32_t list;
        NodeId outer;
        bool wasLate = false;
    };

    Status write(Editor& editor, const Link& link) const;

    const RecordIndex& m_index;
    std::vector<Link> m_links;
};

} // namespace sw
