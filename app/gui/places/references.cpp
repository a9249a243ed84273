#include "app/gui/places/references.h"

#include "app/gui/places/place_panel.h"
#include "app/gui/workspace/action.h"
#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/items/outline_model.h"
#include "model/objects/object_edits.h"

#include <QCoreApplication>
#include <QLocale>
#include <QMenu>
#include <QPointer>

namespace sw {
namespace {

/// The selected objects, or else the object, or the entry with a GUID, that holds the current row.
std::vector<NodeId> objectsInQuestion(const Session* session)
{
    if (session == nullptr)
        return {};
    const ObjectGraph& objects = session->snapshot()->objects();
    const NodeId holder = objects.referableHolding(session->snapshot()->node(session->currentNode()));
    if (!session->selectedObjects().empty() || holder == noNode)
        return session->selectedObjects();
    return {holder};
}

/// It stays with the objects that were asked about, so that one can visit each reference in turn.
class ReferencesPanel : public PlacePanel {
    Q_DECLARE_TR_FUNCTIONS(ReferencesPanel)

public:
    explicit ReferencesPanel(Workspace& workspace)
        : PlacePanel(workspace, "references", tr("References"), tr("Value"))
    {
    }

    void askAboutSelection()
    {
        Session* session = workspace().current();
        m_session = session;
        disconnect(m_forgetting);
        m_forgetting = connect(session, &Session::wasReset, this, [this] { m_records.clear(); });
        m_records = objectsInQuestion(session);
        workspace().showDock("references");
        refresh();
    }

protected:
    Search searchIn(Session& session) override
    {
        return [asked = m_session == &session ? m_records : std::vector<NodeId>()](const Snapshot& snapshot,
                                                                                   Progress&) {
            const ObjectGraph& objects = snapshot.objects();
            std::vector<NodeId> records = asked;
            std::erase_if(records, [&](NodeId id) { return !snapshot.tree().contains(id); });
            if (records.empty())
                return Findings{.whenEmpty = tr("Select an object, and choose Go > Find References.")};

            const ObjectIndex first = objects.objectOfRecord(records.front());
            const QString name = records.size() > 1 ? objectCountText(records.size())
                : first != noObject                 ? objectLabel(objects.object(first))
                                    : toQString(PathSpeller().pathOf(snapshot.node(records.front())));
            Findings findings{.whenEmpty = tr("Nothing in this save refers to %1.").arg(name)};
            for (const NodeId reference : referencesTo(snapshot, records, false))
                findings.places.push_back({reference, "link"});
            findings.summary = Plural::tr("%Ln references to %1", nullptr, findings.places.size()).arg(name);
            return findings;
        };
    }

private:
    QPointer<Session> m_session;
    std::vector<NodeId> m_records;
    QMetaObject::Connection m_forgetting;
};

} // namespace

void installReferences(Workspace& workspace)
{
    auto* panel = new ReferencesPanel(workspace);
    workspace.addDock("references", ReferencesPanel::tr("References"), themedIcon("referrers"), panel,
                      Qt::BottomDockWidgetArea);
    QAction* find = makeAction(
        panel,
        {"findReferences", ReferencesPanel::tr("Find &References"), "referrers", {Qt::SHIFT | Qt::Key_F12}},
        [panel] { panel->askAboutSelection(); });
    workspace.addMenuAction(Workspace::Menu::Go, find);
    workspace.addNodeMenuHook([find](QMenu& menu, Session&, NodeId) {
        if (find->isEnabled())
            menu.addAction(find);
    });
    QObject::connect(&workspace, &Workspace::currentNodeChanged, find, [&workspace, find] {
        find->setEnabled(!objectsInQuestion(workspace.current()).empty());
    });
}

} // namespace sw
