#include "model/edit/editor.h"

#include "model/edit/faults.h"
#include "model/graph/object_graph.h"
#include "model/knowledge/knowledge.h"
#include "model/knowledge/objections.h"
#include "serialization/value/enum_entries.h"

#include <utility>

namespace sw {

EnumEntries& Editor::enumEntries()
{
    if (!m_enumEntries)
        m_enumEntries = std::make_shared<EnumEntries>(m_base->tree());
    return *m_enumEntries;
}

Knowledge& Editor::knowledge()
{
    if (!m_knowledge) {
        const auto graphs = [this](const Node& known) {
            return known ? objectsKnowing(known.id()) : objects();
        };
        m_knowledge = std::make_shared<Knowledge>(*m_base, m_tree, graphs, m_progress, &m_index);
    }
    return *m_knowledge;
}

std::vector<std::string> Editor::entriesFor(const Node& leaf)
{
    std::vector<std::string> entries = knowledge().entriesOf(leaf);
    return entries.empty() ? enumEntries().entriesFor(leaf) : entries;
}

Status Editor::giveKnownEntries(const Node& blank)
{
    for (const Node& part : blank.children())
        SW_TRY(giveKnownEntries(part));
    if (!isSavedByName(blank) || (!blank.text().empty() && blank.text() != "None"))
        return {};
    const std::vector<std::string> entries = entriesFor(blank);
    if (entries.empty())
        return refuseUnlessForced(
            errorAt(blank, Core::tr("no entry of this enum is known; give one as the value")));
    return set(blank.id(), entries.front());
}

Status Editor::refuseUnlessForced(Error fault)
{
    fault.message = std::move(fault.message).as(ErrorCode::BreaksRule);
    if (!m_isForced)
        return fault;
    warn(std::move(fault));
    return {};
}

void Editor::noteObjectsUnchecked(const Node& place)
{
    Node above = place;
    while (above && above.role() != Role::Properties)
        above = above.parent();
    // Unless they belong to an element, they are the file's own, and may hold the records.
    do
        above = above.parent();
    while (above && !above.shape().isSequence());
    if (!above)
        noteObjectsUnchecked();
}

Status Editor::afterWriting(const Node& node)
{
    m_written.push_back(node.id());
    return afterEdit(node);
}

/// A location is a plain vector or text, so only the graph can tell one.
Status Editor::checkLocations(const Node& written)
{
    for (const Node& part : written.children())
        SW_TRY(checkLocations(part));
    if (!written.isLeaf() || hasOnlyFiniteNumbers(written))
        return {};
    const auto graph = objectsKnowing(written.id());
    const ObjectIndex holder = graph->objectHolding(written);
    const Node location = holder == noObject ? Node() : node(graph->object(holder).transform);
    if (location && (location == written || location == written.parent())
        && location.role() != Role::Transform)
        return refuseUnlessForced(
            errorAt(written, Core::tr("the location holds a number that is not finite")));
    return {};
}

void Editor::askProject(const Node& written, std::map<NodeId, Fault>& faults)
{
    const schema::Binder* binder = knowledge().binder();
    walk(written, [&](const Node& part) {
        if (!part.isLeaf())
            return part.shape().element == nullptr;
        std::optional<Fault> fault = objectionTo(*binder, part);
        if (fault && m_base->tree().contains(part.id())) {
            // What was wrong before is for `audit` to report.
            const std::optional<Fault> before =
                objectionTo(*Knowledge(*m_base).binder(), m_base->node(part.id()));
            if (before && Error{before->message}.text() == Error{fault->message}.text())
                return false;
        }
        // A copy or a paste is not refused for an old value somewhere within it.
        if (fault)
            faults.emplace(part.id(), Fault{fault->message, fault->isError && part == written});
        return false;
    });
}

Status Editor::checkWritten()
{
    std::map<NodeId, Fault> faults;
    std::set<NodeId> seen;
    const auto note = [&faults](const Node& faulty, Fault fault) {
        if (const auto [known, isNew] = faults.emplace(faulty.id(), fault);
            fault.isError && !known->second.isError)
            known->second = std::move(fault);
    };
    const std::vector<NodeId> ids = std::exchange(m_written, {});
    if (m_base->schema() && knowledge().binder() != nullptr) {
        // A leaf is set after the value around it was added, and its refusal must come first.
        for (auto id = ids.rbegin(); id != ids.rend(); ++id) {
            if (m_tree.contains(*id))
                askProject(node(*id), faults);
        }
    }
    for (const NodeId id : ids) {
        if (!seen.insert(id).second || !m_tree.contains(id))
            continue;
        const Node written = node(id);
        // A new value is not to blame for the tag or the place that its leaf had all along.
        if (!written.isLeaf() || !m_base->tree().contains(id)
            || m_base->node(id).shape().type != written.shape().type)
            forEachFault(written, note);
        else if (std::optional<Fault> fault = faultOf(written))
            note(written, std::move(*fault));
        // A member can spoil the whole; but what was wrong before must not stop it from being mended.
        const bool spoils = !hasOnlyFiniteNumbers(written);
        for (const Node& whole : {written.parent(), written.parent().parent()}) {
            if (!whole || (whole.role() != Role::Quaternion && !spoils) || !seen.insert(whole.id()).second)
                continue;
            if (std::optional<Fault> fault = faultOf(whole))
                note(whole, std::move(*fault));
        }
        if (spoils)
            SW_TRY(checkLocations(written));
    }
    withdrawDoubts(seen);
    for (auto& [id, fault] : faults) {
        Error error = errorAt(node(id), std::move(fault.message).as(ErrorCode::BreaksRule));
        if (fault.isError) {
            SW_TRY(refuseUnlessForced(std::move(error)));
        } else {
            if (node(id).role() == Role::Quaternion)
                m_doubted[id] = error.path;
            warn(std::move(error));
        }
    }
    return {};
}

/// A quaternion that is set member by member is wrong only in between.
void Editor::withdrawDoubts(const std::set<NodeId>& rewritten)
{
    std::set<std::string> paths;
    for (const NodeId id : rewritten) {
        if (auto doubted = m_doubted.extract(id))
            paths.insert(std::move(doubted.mapped()));
    }
    if (!paths.empty())
        std::erase_if(m_warnings, [&paths](const Error& warning) {
            return warning.code() == ErrorCode::BreaksRule && paths.contains(warning.path);
        });
}

} // namespace sw
