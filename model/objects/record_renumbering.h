#pragma once

#include "model/objects/record_scheme.h"

namespace sw {

/// Remembers whom each outer index names, and writes the indices anew once the records have moved.
class RecordScheme::Renumbering {
public:
    /// With no links yet.
    explicit Renumbering(const RecordScheme& scheme)
        : m_scheme(scheme)
    {
    }
    /// With the links of all records, for an edit that can shift them.
    static Renumbering ofAll(const RecordScheme& scheme);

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

    const RecordScheme& m_scheme;
    std::vector<Link> m_links;
};

} // namespace sw
