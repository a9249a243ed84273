#include "app/gui/scrub/scrub_feature.h"

#include "app/gui/editor/document_page.h"
#include "app/gui/scrub/scrub_dialog.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"

#include <QDir>

namespace sw {
namespace {

void askWhatToScrub(Workspace& workspace, const Session& session)
{
    auto* dialog = new ScrubDialog(session.snapshot(), session.path(), &workspace);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &ScrubDialog::written, &workspace, [&workspace](const QString& path) {
        workspace.showStatus(ScrubDialog::tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
    });
    dialog->open();
}

} // namespace

void installScrub(Workspace& workspace)
{
    QAction* action =
        makeAction(&workspace, {"scrub", ScrubDialog::tr("Save a Scru&bbed Copy…")}, [&workspace] {
            Session* session = workspace.current();
            DocumentPage::of(session)->commitOpenEditor();
            session->whenIdle([&workspace, session] { askWhatToScrub(workspace, *session); });
        });
    enableOnSaves(*action, workspace);
    workspace.addMenuAction(Workspace::Menu::File, action);
}

} // namespace sw
