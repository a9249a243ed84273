#pragma once

#include "model/graph/shape_cache.h"
#include "model/items/absent_properties.h"
#include "model/items/narrowing.h"
#include "model/search/text_matcher.h"

namespace sw {

/// What the filter box and the toggle over the property tree ask for.
struct PropertyFilter {
    QString words{};
    bool onlyModified = false; ///< Leaves out what is absent, or known to have its default.

    bool isActive() const { return onlyModified || !words.trimmed().isEmpty(); }
};

/// Finds the rows that have each of some words in their own name or value, or in that of a row above them.
/// It takes a pass over what it searches, so use it in a job.
class WordFilter {
public:
    /// A bit for each word that was found.
    using Found = std::uint32_t;

    WordFilter(const Snapshot& snapshot, const PropertyFilter& filter, const Progress* progress);

    Found foundIn(const QString& text) const;
    bool isAll(Found found) const { return found == m_all; }

    /// Adds the topmost rows below `node` that complete the words. Unless `entersObjects`, it leaves out the
    /// records of other objects.
    void search(const Node& node, Found found, bool entersObjects, std::vector<NodeId>& hits);
    /// What is left of `base`, which may be null, and of the absent properties, below `root`.
    std::shared_ptr<const Narrowing> narrow(NodeId root, const Narrowing* base, const AbsentLists& absent);

private:
    void visit(const Node& node, Found found, bool judges, std::vector<NodeId>& hits);
    void visitChildren(const Node& node, Found found, bool judges, std::vector<NodeId>& hits);
    Found foundIn(std::string_view text) const;
    Found foundInName(const Node& node);
    Found foundInValue(const Node& leaf) const;
    Found foundInHeading(const Node& node) const;

    const Snapshot& m_snapshot;
    const Progress* m_progress;
    Knowledge m_knowledge;
    std::vector<TextMatcher> m_words;
    Found m_all = 0;
    bool m_seeksNumbers = false;
    bool m_onlyModified;
    bool m_entersObjects = true;
    const Narrowing* m_base = nullptr;
    const AbsentLists* m_absent = nullptr;
    bool m_skipsValues = false; ///< Within a stand-in whose default is unknown.
    ShapeCache<Found> m_names;
};

} // namespace sw
