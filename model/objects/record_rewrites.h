#pragma once

#include "model/edit/editor.h"
#include "model/graph/record_reader.h"

namespace sw {

/// Gathers the texts that must change when objects get other names or paths. They are written afterwards,
/// because the graph fits the tree only until then.
class Rewrites : OverRecords {
public:
    using OverRecords::OverRecords;

    void add(NodeId leaf, std::string text) { m_texts.emplace_back(leaf, std::move(text)); }
    void addName(const Tree& tree, ObjectIndex object, std::string_view name);
    /// For the links to an object whose name is a GUID.
    void addGuidLinks(const Editor& editor, ObjectIndex object, std::string_view guid);
    /// For the children that find their outer by its name.
    void addOuterName(ObjectIndex outer, std::string_view name);
    /// What changes in the fields of `member` when the path of `object` becomes `path`.
    void addFields(const Tree& tree, ObjectIndex member, ObjectIndex object, std::string_view path);
    void addReferences(const Node& root, ObjectIndex object, std::string_view path);
    /// The last two, for the whole save.
    void addPath(Editor& editor, ObjectIndex object, std::string_view path, bool updateReferences);

    /// `placeOf` gives the leaf to write in place of each one gathered.
    Status apply(Editor& editor, const std::function<NodeId(NodeId)>& placeOf = std::identity()) const;

private:
    void addReference(const Node& reference, ObjectIndex object, std::string_view path, bool maintainedOnly);

    std::vector<std::pair<NodeId, std::string>> m_texts;
};

} // namespace sw
