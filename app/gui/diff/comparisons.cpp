#include "app/gui/diff/comparisons.h"

#include "app/gui/diff/diff_view.h"
#include "app/gui/diff/noise_dialog.h"
#include "app/gui/workspace/workspace.h"

namespace sw {

Comparisons::Comparisons(Workspace& workspace)
    : QObject(&workspace)
    , m_workspace(workspace)
{
}

Comparisons& Comparisons::of(Workspace& workspace)
{
    auto* existing = workspace.findChild<Comparisons*>(QString(), Qt::FindDirectChildrenOnly);
    return existing != nullptr ? *existing : *new Comparisons(workspace);
}

Comparison& Comparisons::open(ComparedSave before, ComparedSave after)
{
    auto* view = new DiffView(m_workspace, {std::move(before), std::move(after)}, rememberedNoiseRules());
    connect(view, &DiffView::shownChanged, this, [this, view](bool shown) {
        if (shown || m_shown == view) {
            m_shown = shown ? view : nullptr;
            emit currentChanged();
        }
    });
    connect(&view->comparison(), &Comparison::diffChanged, this, [this, view] {
        if (m_shown == view)
            emit currentChanged();
    });
    m_workspace.addTab(view, view->windowTitle(), themedIcon(QStringLiteral("diff")));
    m_workspace.setTabUndoStack(view, &view->comparison().undoStack());
    view->setFocus();
    return view->comparison();
}

void Comparisons::openFiles(const QString& before, const QString& after,
                            const std::optional<NoiseRules>& noise)
{
    const auto sessions = std::make_shared<BySide<QPointer<Session>>>();
    const BySide<QString> paths{before, after};
    for (const Side side : bothSides) {
        m_workspace.open(paths[side], [this, sessions, side, noise](Session& session) {
            (*sessions)[side] = &session;
            if (!sessions->before || !sessions->after)
                return;
            Comparison& opened =
                open(ComparedSave::of(*sessions->before), ComparedSave::of(*sessions->after));
            if (noise)
                opened.setNoise(*noise);
        });
    }
}

void Comparisons::openAgainstDisk(Session& session)
{
    const LoadedFile known{session.document().saved(), session.path(), session.document().stamp()};
    m_diskJob.start(
        [known, settings = session.settings()](Progress& progress) -> Result<LoadedFile> {
            if (FileStamp::of(known.path) == known.stamp)
                return known;
            return loadWithObjects(known.path, settings, progress);
        },
        [this, session = QPointer(&session)](const Result<LoadedFile>& file) {
            if (!session)
                return;
            if (!file)
                return session->showError(file.error());
            Comparison* comparison =
                &open({file->snapshot, tr("%1 on disk").arg(session->title())}, ComparedSave::of(*session));
            connect(&session->document(), &Document::savedChanged, comparison, [comparison, session] {
                const Side onDisk = comparison->save(Side::After).session ? Side::Before : Side::After;
                comparison->setSnapshot(onDisk, session->document().saved());
            });
        });
    m_workspace.showProgress(m_diskJob, tr("Reading %1").arg(session.title()));
}

DiffPtr Comparisons::current() const
{
    return m_shown ? m_shown->comparison().diff() : nullptr;
}

void Comparisons::reveal(Side side, NodeId node)
{
    if (current())
        m_shown->reveal(side, node);
}

} // namespace sw
