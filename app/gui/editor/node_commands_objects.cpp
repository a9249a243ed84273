#include "app/gui/editor/node_commands.h"

#include "app/gui/dialogs/name_dialogs.h"
#include "app/gui/dialogs/object_picker.h"
#include "app/gui/editor/targets.h"
#include "app/gui/workspace/question.h"
#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/items/place_model.h"
#include "model/verbs/verbs.h"

#include <QLocale>
#include <algorithm>

namespace sw {
namespace {

struct DanglingReport {
    std::size_t count = 0;
    QStringList firstPaths{};
};

DanglingReport reportDangling(const Snapshot& snapshot, std::vector<NodeId> nodes)
{
    constexpr std::size_t listed = 8;
    std::erase_if(nodes, [&](NodeId id) { return snapshot.objects().objectOfRecord(id) == noObject; });
    const std::vector<NodeId> references = danglingAfterRemoval(snapshot, nodes);
    DanglingReport report{references.size()};
    for (std::size_t i = 0; i < std::min(listed, references.size()); ++i)
        report.firstPaths << placeLabel(snapshot.node(references[i]), snapshot.objects());
    if (references.size() > listed)
        report.firstPaths << QStringLiteral("…");
    return report;
}

} // namespace

bool NodeCommands::canRemove() const
{
    return isMovable(selected());
}

void NodeCommands::remove()
{
    const SnapshotPtr source = m_session.snapshot();
    const std::vector<NodeId>& nodes = m_session.selectedNodes();
    if (std::none_of(nodes.begin(), nodes.end(), [this](NodeId id) { return isObject(snapshot().node(id)); }))
        return removeNow(source, Dangling::Keep);
    m_job.start([source, nodes](Progress&) { return reportDangling(*source, nodes); },
                [this, source](const DanglingReport& report) {
                    if (report.count == 0)
                        return removeNow(source, Dangling::Keep);
                    const int answer =
                        ask(&m_page,
                            {.title = tr("Remove"),
                             .text = Plural::tr("%Ln references would lead nowhere without %1.", nullptr,
                                                report.count)
                                         .arg(label()),
                             .details = report.firstPaths.join(u'\n'),
                             .answers = {{tr("Remove and &Clear Them")}, {tr("Remove and &Keep Them")}}});
                    if (answer >= 0)
                        removeNow(source, answer == 0 ? Dangling::Clear : Dangling::Keep);
                });
    emit m_session.jobStarted(&m_job, tr("Looking for references"));
}

void NodeCommands::removeNow(const SnapshotPtr& source, Dangling dangling)
{
    if (!selected())
        return;
    m_session.edit(source, tr("Remove %1").arg(label()),
                   [rows = Targets(m_page, m_session.selectedNodes()), dangling](Editor& editor) {
                       return verbs::remove(editor, rows.in(editor.tree()), dangling);
                   });
}

bool NodeCommands::canRename() const
{
    return m_session.selectedNodes().size() == 1 && !isShared()
        && (isObject(selected())
            || (traits().hasFreeMembers && isMovable(selected()) && !selected().name().empty()
                && selected().kind() != Kind::Opaque));
}

void NodeCommands::rename()
{
    const NodeId id = selected().id();
    if (!isObject(selected()))
        return renameAsking(id, std::nullopt);
    m_job.start(
        [state = m_session.snapshot(), id, descendants = !traits().nestsObjects](Progress&) {
            return referencesTo(*state, {&id, 1}, descendants).size();
        },
        [this, id](std::size_t references) { renameAsking(id, references); });
    emit m_session.jobStarted(&m_job, tr("Looking for references"));
}

void NodeCommands::renameAsking(NodeId id, std::optional<std::size_t> references)
{
    const SnapshotPtr source = m_session.snapshot();
    const ObjectGraph& objects = snapshot().objects();
    const QString text = tr("Rename %1").arg(label());
    const std::string_view name =
        references ? objects.object(objects.objectOfRecord(id)).name : snapshot().node(id).name();
    const std::optional<NewName> chosen = askForNewName(&m_page, toQString(name), references.value_or(0));
    if (!chosen)
        return;
    m_session.edit(source, text, [id, chosen, ofObject = references.has_value()](Editor& editor) {
        return ofObject ? renameObject(editor, id, chosen->name, chosen->updatesReferences)
                        : verbs::rename(editor, id, chosen->name);
    });
}

bool NodeCommands::canMoveToOuter() const
{
    return m_session.selectedNodes().size() == 1 && isObject(selected());
}

void NodeCommands::moveToOuter()
{
    const SnapshotPtr source = m_session.snapshot();
    const NodeId id = selected().id();
    const QString text = tr("Move %1").arg(label());
    const std::optional<NodeId> outer = pickObject(
        &m_page, source, {.title = tr("Move to Another Outer"), .noneText = tr("&No Outer"), .excluded = id});
    if (outer)
        m_session.editAndReveal(source, text,
                                [id, outer](Editor& editor) { return moveObject(editor, id, *outer); });
}

bool NodeCommands::canFollow() const
{
    const std::optional<Error>& note = current().shape().note;
    return linkTarget(current(), snapshot().objects()) != noNode || (note && !note->path.empty());
}

void NodeCommands::follow()
{
    if (const NodeId target = linkTarget(current(), snapshot().objects()); target != noNode)
        m_session.reveal(target);
    else if (const std::optional<Error> note = current().shape().note)
        m_session.revealPlace(*note);
}

bool NodeCommands::canPickTarget() const
{
    const ValueForm form = formOf(current());
    return (form == ValueForm::Reference || form == ValueForm::Text)
        && isRetargetable(current(), snapshot().objects());
}

void NodeCommands::pickTarget()
{
    const SnapshotPtr source = m_session.snapshot();
    const Targets references(m_page, {valueNode(current()).id()});
    const QString text = tr("Set %1").arg(displayName(current()));
    const std::optional<NodeId> target = pickObject(&m_page, source,
                                                    {.title = tr("Pick a Target"),
                                                     .noneText = tr("&None"),
                                                     .current = linkTarget(current(), snapshot().objects())});
    if (!target)
        return;
    m_session.edit(source, text, [references, target](Editor& editor) {
        return references.changeEach(editor, [&](NodeId id) { return retarget(editor, id, *target); });
    });
}

} // namespace sw
