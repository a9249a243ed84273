#include "app/gui/layout/layout_feature.h"

#include "app/gui/layout/layout_panel.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/question.h"
#include "model/layout/layout_memory.h"
#include "serialization/wrapper/known_content.h"

#include <QDockWidget>

namespace sw {
namespace {

void forgetLayouts(Workspace& workspace)
{
    const Question question{LayoutPanel::tr("Forget Layouts"),
                            LayoutPanel::tr("Forget which layout belongs to which save? Layouts that you "
                                            "typed but never saved to a file are lost."),
                            {},
                            {{LayoutPanel::tr("Forget"), QMessageBox::DestructiveRole}}};
    if (const Status forgotten = ask(&workspace, question) == 0 ? LayoutMemory().forgetAll() : Status();
        !forgotten)
        workspace.showBanner({"layoutMemory", Tone::Error, describeAsSentence(forgotten.error())});
}

} // namespace

void installLayout(Workspace& workspace)
{
    const QString id = QStringLiteral("layout");
    auto* panel = new LayoutPanel(workspace);
    QDockWidget* dock = workspace.addDock(id, LayoutPanel::tr("Layout"), themedIcon(id), panel,
                                          Qt::RightDockWidgetArea, QKeySequence(Qt::CTRL | Qt::Key_6));
    workspace.addLoadHook([](const QString& path, LoadSettings& settings) {
        if (!settings.options.layout)
            settings.options.layout = LayoutMemory().recall(path);
    });

    QAction* open = makeAction(&workspace, {"openLayout", LayoutPanel::tr("Read with a &Layout…"), id},
                               [&workspace, id, panel] {
                                   workspace.showDock(id);
                                   panel->chooseFile();
                               });
    enableOnSaves(*open, workspace);
    workspace.addMenuAction(Workspace::Menu::Tools, open);
    workspace.addMenuAction(Workspace::Menu::Tools,
                            makeAction(&workspace, {"forgetLayouts", LayoutPanel::tr("Forget Layouts…")},
                                       [&workspace] { forgetLayouts(workspace); }));
    QObject::connect(&workspace, &Workspace::sessionOpened, dock, [dock](const Session* session) {
        const SaveInfo& info = session->snapshot()->save().info;
        if (info.format != format_id::unknown && !(info.format == format_id::layout && info.undecoded))
            return;
        if (info.format == format_id::unknown
            && contentOf(session->snapshot()->save().payload.view) != Content::Unknown)
            return;
        dock->show();
        dock->raise();
    });
}

} // namespace sw
