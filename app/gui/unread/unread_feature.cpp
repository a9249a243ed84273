#include "app/gui/unread/unread_feature.h"

#include "app/gui/unread/byte_files.h"
#include "app/gui/unread/picture_panel.h"
#include "model/items/node_text.h"
#include "model/unread/unread.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QStatusBar>
#include <QToolButton>

namespace sw {
namespace {

class UnreadButton : public QToolButton {
    Q_DECLARE_TR_FUNCTIONS(UnreadButton)

public:
    explicit UnreadButton(Workspace& workspace)
        : m_workspace(workspace)
    {
        setObjectName("unreadShare");
        setAutoRaise(true);
        setFocusPolicy(Qt::NoFocus);
        connect(this, &QToolButton::clicked, this, [&workspace] { workspace.showDock("problems"); });
        connect(&workspace, &Workspace::currentChanged, this, &QWidget::hide);
        connect(&workspace, &Workspace::snapshotChanged, this, &UnreadButton::measure);
    }

private:
    void measure()
    {
        m_job.cancel();
        if (const Session* session = m_workspace.current())
            m_job.start([snapshot = session->snapshot()](
                            Progress& progress) { return unreadOf(*snapshot, &progress); },
                        [this](const Unread& unread) { present(unread); });
    }

    void present(const Unread& unread)
    {
        setText(tr("%1 unread").arg(unread.share()));
        setToolTip(tr("%1 of this save is kept as it is, but not understood. Click to list the large parts.")
                       .arg(sizeText(static_cast<qint64>(unread.bytes))));
        setVisible(unread.bytes != 0);
    }

    Workspace& m_workspace;
    Job m_job;
};

} // namespace

void installUnread(Workspace& workspace)
{
    auto* share = new UnreadButton(workspace);
    workspace.statusBar()->addPermanentWidget(share);
    share->hide();

    QDockWidget* dock = workspace.addDock("picture", PicturePanel::tr("Picture"), themedIcon("picture"),
                                          new PicturePanel(workspace), Qt::RightDockWidgetArea);
    QObject::connect(&workspace, &Workspace::currentNodeChanged, dock, [&workspace, dock] {
        const Session* session = workspace.current();
        if (session == nullptr || !holdsPicture(session->snapshot()->node(session->currentNode())))
            return;
        dock->show();
        dock->raise();
    });
    installByteFiles(workspace);
}

} // namespace sw
