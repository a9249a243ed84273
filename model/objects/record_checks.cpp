#include "model/graph/object_path.h"
#include "model/objects/record_scheme.h"
#include "serialization/archive/unicode.h"

#include <map>

namespace sw {

void RecordScheme::checkOuter(const Tree& tree, ObjectIndex object, ProblemList& problems) const
{
    const SavedObject& child = graph().object(object);
    const Ties& ties = m_ties[object];
    if (ties.outerBy == OuterBy::Path && !isSaved(child.outer)) {
        const Node leaf = tree.node(fieldOf(object, RecordField::OuterPath));
        // A game that lists each object's children saves their outers too.
        const RecordRule* rule = listOf(object).rule;
        if (leaf && child.outer != noObject && object_path::isInLevel(ties.outerText) && rule != nullptr
            && !rule->childList.empty())
            problems.error(leaf,
                           Core::tr("the outer of %1 is missing: no object has the path %2")
                               .arg(child.name)
                               .arg(ties.outerText));
    }
    if (ties.outerBy != OuterBy::Index)
        return;

    const Node leaf = tree.node(fieldOf(object, RecordField::OuterIndex));
    const Node place = leaf ? leaf : tree.node(child.record);
    if (ties.indexed == noNode) {
        if (leaf && leaf.text() != "-1")
            problems.error(leaf,
                           Core::tr("the outer of %1 is missing: nothing has the number %2")
                               .arg(child.name)
                               .arg(leaf.text()));
    } else if (isSaved(child.outer)) {
        if (child.outer > object)
            problems.error(place,
                           Core::tr("%1 comes before its outer %2, so the game cannot load it")
                               .arg(child.name)
                               .arg(graph().object(child.outer).name));
    } else if (child.outer != noObject && object_path::isNull(graph().object(child.outer).objectPath)) {
        problems.error(place,
                       Core::tr("the outer of %1 is missing: its entry among the external outers is null")
                           .arg(child.name));
    }
}

void RecordScheme::checkNames(const Tree& tree, ProblemList& problems) const
{
    IndexTable seen;
    seen.reserve(m_records.size());
    for (ObjectIndex object = 0; isSaved(object); ++object) {
        const SavedObject& named = graph().object(object);
        if (!hasName(object) || !listOf(object).evidence.showsObjectNames()
            || object_path::isNull(named.name))
            continue;
        const std::uint32_t list = m_records[object].list;
        const std::uint64_t place = std::uint64_t{list} << 32 | named.outer;
        const ObjectIndex first =
            seen.insert(hashIgnoringCase(named.name, place), object, [&](ObjectIndex index) {
                const SavedObject& other = graph().object(index);
                return m_records[index].list == list && other.outer == named.outer
                    && equalsIgnoringCase(other.name, named.name)
                    && equalsIgnoringCase(other.objectPath, named.objectPath);
            });
        if (first == object)
            continue;
        // Real saves hold some of the level's own actors twice.
        const bool mayRepeat = placedFlagOf(tree, object) != noNode;
        problems.add(mayRepeat ? Severity::Warning : Severity::Error, tree.node(named.record),
                     {Core::tr("duplicate name: record %1 is also called %2, under the same outer")
                          .arg(tree.node(m_records[first].node).row())
                          .arg(named.name)});
    }
}

/// A class makes many of its components itself, and those have no records although references lead to them.
bool RecordScheme::mustBeSaved(ObjectIndex outer, std::string_view childName, ChildNames& known) const
{
    const RecordList& list = listOf(outer);
    const SavedObject& object = graph().object(outer);
    if (!list.isIndexed() && !list.evidence.hasOuter())
        return false;
    if ((list.rule == nullptr || !list.rule->unsavedChildren)
        && (list.isIndexed() || object.kind != ObjectKind::Actor))
        return true;
    if (known.empty()) {
        known.emplace();
        for (const SavedObject& child : graph().objects()) {
            if (isSaved(child.outer))
                known.emplace(graph().object(child.outer).className, child.name);
        }
    }
    return known.contains({object.className, childName});
}

void RecordScheme::checkReference(const Node& reference, ChildNames& known, ProblemList& problems) const
{
    const Node leaf = reference.primaryLeaf();
    const std::string path = leaf.text();
    const auto [object, length] = m_paths.innermostOn(path, reference);
    if (object == noObject || length == path.size() || isOwnPath(leaf, object))
        return;
    const std::string_view missing = std::string_view(path).substr(length + 1);
    const bool isError = mustBeSaved(object, missing, known);
    problems.add(isError ? Severity::Error : Severity::Warning, reference,
                 {Core::tr("the reference leads nowhere: %1 has no saved child %2")
                      .arg(graph().object(object).name)
                      .arg(missing)});
}

/// A misspelt field would otherwise only show as objects without names.
void RecordScheme::checkProfileFields(const Tree& tree, ProblemList& problems) const
{
    for (const RecordField field : {RecordField::Name, RecordField::Path}) {
        std::map<std::uint32_t, bool> foundInList;
        for (const FoundRecord& record : m_records) {
            const RecordRule* rule = m_lists[record.list].rule;
            if (rule != nullptr && !rule->fields[static_cast<std::size_t>(field)].empty())
                foundInList[record.list] |= record.fields.has(field);
        }
        for (const auto& [index, found] : foundInList) {
            const RecordList& list = m_lists[index];
            if (const Node place = tree.node(list.node == noNode ? list.scope : list.node); place && !found)
                problems.warning(place,
                                 Core::tr("the profile names the field %1, which none of these records has")
                                     .arg(list.rule->fields[static_cast<std::size_t>(field)].back()));
        }
    }
}

void RecordScheme::check(const Tree& tree, ProblemList& problems) const
{
    if (m_records.empty())
        return;
    for (ObjectIndex object = 0; isSaved(object); ++object)
        checkOuter(tree, object, problems);
    checkNames(tree, problems);
    checkProfileFields(tree, problems);
    for (const RecordList& list : m_lists) {
        for (const NodeId id : list.parallel) {
            const std::uint32_t entries = tree.node(id).childCount();
            const std::uint32_t records = tree.node(list.node).childCount();
            if (entries != 0 && entries != records)
                problems.warning(
                    tree.node(id),
                    Core::tr("this list has %1 entries for %2 records, so edits do not keep it in step")
                        .arg(entries)
                        .arg(records));
        }
    }
    ChildNames known;
    forEachReference(tree.root(), [&](const Node& reference) { checkReference(reference, known, problems); });
}

} // namespace sw
