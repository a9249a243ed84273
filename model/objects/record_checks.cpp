#include "model/objects/record_checks.h"

#include "model/graph/object_path.h"
#include "serialization/archive/unicode.h"

#include <map>
#include <set>

namespace sw {
namespace {

class RecordChecks : OverRecords {
public:
    RecordChecks(const RecordReader& reader, const Tree& tree, ProblemList& problems)
        : OverRecords(reader)
        , m_tree(tree)
        , m_problems(problems)
    {
    }

    void run()
    {
        if (m_index.records().empty())
            return;
        for (ObjectIndex object = 0; m_index.isSaved(object); ++object)
            checkOuter(object);
        checkNames();
        checkProfileFields();
        for (const RecordList& list : m_index.lists()) {
            for (const NodeId id : list.parallel) {
                const std::uint32_t entries = m_tree.node(id).childCount();
                const std::uint32_t records = m_tree.node(list.node).childCount();
                if (entries != 0 && entries != records)
                    m_problems.warning(
                        m_tree.node(id),
                        Core::tr("this list has %1 entries for %2 records, so edits do not keep it in step")
                            .arg(entries)
                            .arg(records));
            }
        }
        m_reader.forEachReference(m_tree.root(), [&](const Node& reference) { checkReference(reference); });
    }

private:
    void checkOuter(ObjectIndex object) const
    {
        const SavedObject& child = m_graph.object(object);
        const Ties& ties = m_index.ties()[object];
        if (ties.outerBy == OuterBy::Path && !m_index.isSaved(child.outer)) {
            const Node leaf = m_tree.node(m_index.fieldOf(object, RecordField::OuterPath));
            // A game that lists each object's children saves their outers too.
            const RecordRule* rule = m_index.listOf(object).rule;
            if (leaf && child.outer != noObject && object_path::isInLevel(ties.outerText) && rule != nullptr
                && !rule->childList.empty())
                m_problems.error(leaf,
                                 Core::tr("the outer of %1 is missing: no object has the path %2")
                                     .arg(child.name)
                                     .arg(ties.outerText));
        }
        if (ties.outerBy != OuterBy::Index)
            return;

        const Node leaf = m_tree.node(m_index.fieldOf(object, RecordField::OuterIndex));
        const Node place = leaf ? leaf : m_tree.node(child.record);
        if (ties.indexed == noNode) {
            if (leaf && leaf.text() != "-1")
                m_problems.error(leaf,
                                 Core::tr("the outer of %1 is missing: nothing has the number %2")
                                     .arg(child.name)
                                     .arg(leaf.text()));
        } else if (m_index.isSaved(child.outer)) {
            if (child.outer > object)
                m_problems.error(place,
                                 Core::tr("%1 comes before its outer %2, so the game cannot load it")
                                     .arg(child.name)
                                     .arg(m_graph.object(child.outer).name));
        } else if (child.outer != noObject && object_path::isNull(m_graph.object(child.outer).objectPath)) {
            m_problems.error(
                place,
                Core::tr("the outer of %1 is missing: its entry among the external outers is null")
                    .arg(child.name));
        }
    }

    void checkNames() const
    {
        IndexTable seen;
        seen.reserve(m_index.records().size());
        for (ObjectIndex object = 0; m_index.isSaved(object); ++object) {
            const SavedObject& named = m_graph.object(object);
            if (!m_index.hasName(object) || !m_index.listOf(object).evidence.showsObjectNames()
                || object_path::isNull(named.name))
                continue;
            const std::uint32_t list = m_index.records()[object].list;
            const std::uint64_t place = std::uint64_t{list} << 32 | named.outer;
            const ObjectIndex first =
                seen.insert(hashIgnoringCase(named.name, place), object, [&](ObjectIndex index) {
                    const SavedObject& other = m_graph.object(index);
                    return m_index.records()[index].list == list && other.outer == named.outer
                        && equalsIgnoringCase(other.name, named.name)
                        && equalsIgnoringCase(other.objectPath, named.objectPath);
                });
            if (first == object)
                continue;
            // Real saves hold some of the level's own actors twice.
            const bool mayRepeat = m_index.placedFlagOf(m_tree, object) != noNode;
            m_problems.add(mayRepeat ? Severity::Warning : Severity::Error, m_tree.node(named.record),
                           {Core::tr("duplicate name: record %1 is also called %2, under the same outer")
                                .arg(m_tree.node(m_index.records()[first].node).row())
                                .arg(named.name)});
        }
    }

    /// A class makes many of its components itself, and those have no records although references lead to
    /// them.
    bool mustBeSaved(ObjectIndex outer, std::string_view childName)
    {
        const RecordList& list = m_index.listOf(outer);
        const SavedObject& object = m_graph.object(outer);
        if (!list.isIndexed() && !list.evidence.hasOuter())
            return false;
        if ((list.rule == nullptr || !list.rule->unsavedChildren)
            && (list.isIndexed() || object.kind != ObjectKind::Actor))
            return true;
        if (m_childNames.empty()) {
            m_childNames.emplace();
            for (const SavedObject& child : m_graph.objects()) {
                if (m_index.isSaved(child.outer))
                    m_childNames.emplace(m_graph.object(child.outer).className, child.name);
            }
        }
        return m_childNames.contains({object.className, childName});
    }

    void checkReference(const Node& reference)
    {
        const std::string path = reference.primaryLeaf().text();
        const auto [object, length] = PathReferences(m_index).innermostOn(reference);
        if (object == noObject || length == path.size())
            return;
        const std::string_view missing = std::string_view(path).substr(length + 1);
        const bool isError = mustBeSaved(object, missing);
        m_problems.add(isError ? Severity::Error : Severity::Warning, reference,
                       {Core::tr("the reference leads nowhere: %1 has no saved child %2")
                            .arg(m_graph.object(object).name)
                            .arg(missing)});
    }

    /// A misspelt field would otherwise only show as objects without names.
    void checkProfileFields() const
    {
        for (const RecordField field : {RecordField::Name, RecordField::Path}) {
            std::map<std::uint32_t, bool> foundInList;
            for (const FoundRecord& record : m_index.records()) {
                const RecordRule* rule = m_index.lists()[record.list].rule;
                if (rule != nullptr && !rule->fields[static_cast<std::size_t>(field)].empty())
                    foundInList[record.list] |=
                        record.fields.has(field) || record.fields.unusedName != noNode;
            }
            for (const auto& [index, found] : foundInList) {
                const RecordList& list = m_index.lists()[index];
                if (const Node place = m_tree.node(list.node == noNode ? list.scope : list.node);
                    place && !found)
                    m_problems.warning(
                        place,
                        Core::tr("the profile names the field %1, which none of these records has")
                            .arg(list.rule->fields[static_cast<std::size_t>(field)].back()));
            }
        }
    }

    const Tree& m_tree;
    ProblemList& m_problems;
    /// Each class with the names of the children that its objects have; filled on first use.
    std::set<std::pair<std::string_view, std::string_view>> m_childNames;
};

} // namespace

void checkRecords(const RecordReader& reader, const Tree& tree, ProblemList& problems)
{
    RecordChecks(reader, tree, problems).run();
}

} // namespace sw
