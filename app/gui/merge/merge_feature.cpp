#include "app/gui/merge/merge_feature.h"

#include "app/gui/diff/noise_dialog.h"
#include "app/gui/diff/save_picker.h"
#include "app/gui/merge/merge_view.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "serialization/archive/parallel.h"

#include <QAction>

namespace sw {
namespace {

/// An open save is merged as it is in its tab, with its edits.
struct MergeInput {
    QString path;
    LoadSettings settings;
    SnapshotPtr open;
};

Result<MergePtr> planMerge(const std::vector<MergeInput>& inputs, const NoiseRules& noise, Progress& progress)
{
    std::vector<Result<LoadedFile>> files(inputs.size(), cancelledError());
    parallelFor(inputs.size(), [&](std::size_t at) {
        const MergeInput& input = inputs[at];
        files[at] = input.open ? LoadedFile{input.open, input.path, {}}
                               : loadWithObjects(input.path, input.settings, progress);
    });
    for (const Result<LoadedFile>& file : files)
        SW_TRY(file);
    return Merge::plan(files[0]->snapshot, files[1]->snapshot, files[2]->snapshot, noise, &progress);
}

void askWhatToMerge(Workspace& workspace, Job& job)
{
    const QString current = workspace.current() != nullptr ? workspace.current()->path() : QString();
    SavePicker picker(
        workspace, MergeView::tr("Merge Saves"), MergeView::tr("Merge"),
        {{MergeView::tr("Common &base:")}, {MergeView::tr("&Ours:"), current}, {MergeView::tr("&Theirs:")}});
    if (picker.exec() != QDialog::Accepted)
        return;
    const QStringList paths = picker.paths();
    std::vector<MergeInput> inputs;
    for (const QString& path : paths) {
        const Session* session = workspace.sessionOf(path);
        inputs.push_back(
            {path, workspace.loadSettingsFor(path), session != nullptr ? session->snapshot() : nullptr});
    }
    job.start(
        [inputs, noise = rememberedNoiseRules()](Progress& progress) {
            return planMerge(inputs, noise, progress);
        },
        [&workspace, paths](const Result<MergePtr>& merge) {
            if (!merge)
                return workspace.showBanner({QStringLiteral("merge"), Tone::Error, describe(merge.error())});
            auto* view = new MergeView(workspace, *merge, paths[1], paths[2]);
            workspace.addTab(view, view->windowTitle(), themedIcon(QStringLiteral("merge")));
            view->setFocus();
        });
    workspace.showProgress(job, MergeView::tr("Merging"));
}

} // namespace

void installMerge(Workspace& workspace)
{
    auto* job = new Job(&workspace);
    QAction* action = makeAction(&workspace, {"merge", MergeView::tr("&Merge…"), "merge"},
                                 [&workspace, job] { askWhatToMerge(workspace, *job); });
    workspace.addMenuAction(Workspace::Menu::Tools, action);
}

} // namespace sw
