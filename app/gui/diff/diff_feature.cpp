#include "app/gui/diff/diff_feature.h"

#include "app/gui/diff/comparisons.h"
#include "app/gui/diff/folder_diff_view.h"
#include "app/gui/diff/save_picker.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"

#include <QAction>
#include <QFileInfo>

namespace sw {
namespace {

void askWhatToCompare(Workspace& workspace)
{
    // The current tab and another one, in the order of the tabs.
    QList<Session*> chosen = workspace.sessions();
    while (chosen.size() > 2)
        chosen.removeAt(chosen.first() == workspace.current() ? 1 : 0);
    const auto pathAt = [&](int at) { return at < chosen.size() ? chosen[at]->path() : QString(); };
    SavePicker picker(workspace, Comparisons::tr("Compare Saves"), Comparisons::tr("Compare"),
                      {{Comparisons::tr("&Before:"), pathAt(0)}, {Comparisons::tr("&After:"), pathAt(1)}});
    if (picker.exec() == QDialog::Accepted)
        openDiff(workspace, picker.paths().at(0), picker.paths().at(1));
}

void askForFolders(Workspace& workspace)
{
    SavePicker picker(workspace, Comparisons::tr("Compare Folders"), Comparisons::tr("Compare"),
                      {{Comparisons::tr("&Before:")}, {Comparisons::tr("&After:")}},
                      SavePicker::Picks::Folders);
    if (picker.exec() == QDialog::Accepted)
        openDiff(workspace, picker.paths().at(0), picker.paths().at(1));
}

} // namespace

void installDiff(Workspace& workspace)
{
    QAction* compare =
        makeAction(&workspace, {"compare", Comparisons::tr("&Compare…"), "diff", {Qt::CTRL | Qt::Key_K}},
                   [&workspace] { askWhatToCompare(workspace); });
    QAction* review = makeAction(&workspace,
                                 {"compareWithDisk",
                                  Comparisons::tr("Compare with File on &Disk"),
                                  {},
                                  {Qt::CTRL | Qt::SHIFT | Qt::Key_K}},
                                 [&workspace] {
                                     if (Session* session = workspace.current())
                                         Comparisons::of(workspace).openAgainstDisk(*session);
                                 });
    enableOnSaves(*review, workspace);

    workspace.addMenuAction(Workspace::Menu::Tools, compare);
    workspace.addMenuAction(Workspace::Menu::Tools, review);
    workspace.addMenuAction(Workspace::Menu::Tools,
                            makeAction(&workspace,
                                       {"compareFolders", Comparisons::tr("Compare &Folders…"), "folder"},
                                       [&workspace] { askForFolders(workspace); }));
    workspace.addToolBarAction(compare);
}

void openDiff(Workspace& workspace, const QString& a, const QString& b)
{
    if (QFileInfo(a).isDir() && QFileInfo(b).isDir())
        FolderDiffView::open(workspace, {a, b});
    else
        Comparisons::of(workspace).openFiles(a, b);
}

} // namespace sw
