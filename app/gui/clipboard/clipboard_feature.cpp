#include "app/gui/clipboard/clipboard_feature.h"

#include "app/gui/editor/document_page.h"
#include "app/gui/editor/targets.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/items/node_value.h"
#include "model/verbs/clip.h"
#include "model/verbs/target.h"
#include "model/verbs/unreal_text.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>

namespace sw {
namespace {

const char* const clipMimeType = "application/x-savewright-values";

class ClipboardActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ClipboardActions)

public:
    explicit ClipboardActions(Workspace& workspace)
        : QObject(&workspace)
        , m_workspace(workspace)
        , m_copy(makeAction(this, {"copy", tr("&Copy"), "copy"}, [this] { copy(); }))
        , m_paste(makeAction(this, {"paste", tr("&Paste"), "paste"}, [this] { paste(false); }))
        , m_pasteOver(makeAction(this, {"pasteOver", tr("Paste &Over")}, [this] { paste(true); }))
    {
        m_pasteOver->setStatusTip(tr("Give the selected row the copied value, whatever its name"));
        m_copy->setShortcuts(QKeySequence::Copy);
        m_paste->setShortcuts(QKeySequence::Paste);
        m_pasteOver->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        for (QAction* action : {m_copy, m_paste, m_pasteOver}) {
            action->setShortcutContext(Qt::WidgetShortcut); // Other views copy and paste in their own ways.
            enableOnSaves(*action, workspace);
            workspace.addMenuAction(Workspace::Menu::Edit, action);
        }
        workspace.addNodeMenuHook([this](QMenu& menu, Session&, NodeId) {
            menu.addActions({m_copy, m_paste, m_pasteOver});
        });
        connect(&workspace, &Workspace::sessionOpened, this,
                [this](Session* session) { attach(*DocumentPage::of(session)); });
    }

private:
    struct Copied {
        QByteArray clip;
        QString text;
    };

    void attach(const DocumentPage& page) const
    {
        page.outline().addActions({m_copy, m_paste, m_pasteOver});
        page.details().addActions({m_copy, m_paste, m_pasteOver});
    }

    static Copied copied(const Snapshot& snapshot, const Session::NodeIds& ids)
    {
        std::string text;
        const bool isScript = snapshot.save().info.traits.sourceOf != nullptr;
        for (const NodeId id : ids) {
            const Node node = snapshot.node(id);
            text += (id == ids.front() ? "" : "\n")
                + (isScript ? Target{node}.text() : unreal_text::exported(node));
        }
        return {QByteArray::fromStdString(Clip::of(snapshot, ids).toJson()), toQString(text)};
    }

    void copy()
    {
        const Session* session = m_workspace.current();
        if (session == nullptr)
            return;
        const Session::NodeIds ids = session->selectedNodes().empty()
            ? Session::NodeIds{session->currentNode()}
            : session->selectedNodes();
        m_job.start([snapshot = session->snapshot(), ids](Progress&) { return copied(*snapshot, ids); },
                    [this, count = ids.size()](const Copied& result) {
                        auto* mime = new QMimeData;
                        mime->setData(clipMimeType, result.clip);
                        mime->setText(result.text);
                        QApplication::clipboard()->setMimeData(mime);
                        m_workspace.showStatus(Plural::tr("%Ln rows copied", nullptr, count));
                    });
        m_job.finishIfQuick();
        m_workspace.showProgress(m_job, tr("Copying"));
    }

    void paste(bool over)
    {
        Session* session = m_workspace.current();
        const QMimeData* mime = QApplication::clipboard()->mimeData();
        if (session == nullptr)
            return;
        if (m_job.isRunning()) {
            m_workspace.showStatus(tr("The copy is not ready yet"));
        } else if (mime != nullptr && mime->hasFormat(clipMimeType)) {
            pasteValues(*session, mime->data(clipMimeType), over);
        } else if (mime != nullptr && mime->hasText()) {
            pasteText(*session, mime->text());
        } else {
            m_workspace.showStatus(tr("The clipboard holds nothing that can be pasted here"));
        }
    }

    static Targets selectedIn(const Session& session)
    {
        return {*DocumentPage::of(&session),
                session.selectedNodes().size() > 1 ? session.selectedNodes()
                                                   : Session::NodeIds{session.currentNode()}};
    }

    static void pasteValues(Session& session, const QByteArray& json, bool over)
    {
        const NodeId current = session.currentNode();
        const Targets targets = over ? selectedIn(session) : Targets(*DocumentPage::of(&session), {current});
        session.editAndReveal(
            session.snapshot(), tr("Paste"),
            [json, over, current, targets](Editor& editor) -> Result<NodeId> {
                const Result<Clip> clip =
                    Clip::fromJson({json.data(), static_cast<std::size_t>(json.size())});
                SW_TRY(clip);
                if (over) {
                    SW_TRY(targets.changeEach(editor,
                                              [&](NodeId id) { return pasteClipOver(editor, id, *clip); }));
                    return noNode;
                }
                // Objects come once, however many others are selected.
                if (!clip->items.empty() && clip->items.front().isObject)
                    return pasteClip(editor, current, *clip);
                return targets.addToEach(editor, [&](NodeId id) { return pasteClip(editor, id, *clip); });
            });
    }

    static void pasteText(Session& session, QString text)
    {
        // Spreadsheets and terminals end what they copy with a line break.
        while (text.endsWith(u'\n') || text.endsWith(u'\r'))
            text.chop(1);
        session.edit(session.snapshot(), tr("Paste"), [text, targets = selectedIn(session)](Editor& editor) {
            return targets.changeEach(editor, [&](NodeId id) { return applyTyped(editor, id, text); });
        });
    }

    Workspace& m_workspace;
    QAction* m_copy;
    QAction* m_paste;
    QAction* m_pasteOver;
    Job m_job;
};

} // namespace

void installClipboard(Workspace& workspace)
{
    new ClipboardActions(workspace);
}

} // namespace sw
