#include "app/gui/merge/merge_view.h"

#include "app/gui/diff/comparisons.h"
#include "app/gui/diff/noise_dialog.h"
#include "app/gui/theme/empty_state.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/diff/report.h"
#include "model/diff/unmatched_rules.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QToolBar>
#include <QTreeView>

namespace sw {
namespace {

constexpr auto mergeBannerId = "mergeOutcome";

QLabel* mergeLabel(const char* name)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMargin(8);
    return label;
}

QString firstFewOf(const std::vector<Error>& errors)
{
    constexpr std::size_t most = 4;
    QStringList lines;
    for (std::size_t at = 0; at < std::min(errors.size(), most); ++at)
        lines << describe(errors[at]);
    return lines.join(u'\n') + (errors.size() > most ? QStringLiteral("\n…") : QString());
}

} // namespace

MergeView::MergeView(Workspace& workspace, MergePtr merge, const QString& oursPath, const QString& theirsPath)
    : m_workspace(workspace)
    , m_oursPath(oursPath)
    , m_theirsPath(theirsPath)
    , m_model(new ConflictModel(std::move(merge), this))
    , m_table(new QTreeView)
    , m_banners(new BannerStack)
    , m_summary(mergeLabel("mergeSummary"))
    , m_reason(mergeLabel("mergeReason"))
{
    setObjectName(QStringLiteral("mergeView"));
    setWindowTitle(tr("Merge into %1").arg(QFileInfo(oursPath).fileName()));
    m_table->setObjectName(QStringLiteral("mergeConflicts"));
    m_table->setAccessibleName(tr("Conflicts"));
    m_table->setUniformRowHeights(true);
    m_table->setExpandsOnDoubleClick(false);
    m_table->setAllColumnsShowFocus(true);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setModel(m_model);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setDefaultSectionSize(220);
    m_table->header()->setSectionResizeMode(ConflictModel::Place, QHeaderView::Stretch);
    m_table->setColumnWidth(ConflictModel::Chosen, 120);
    m_table->setCurrentIndex(m_model->index(0, 0));
    EmptyState::over(*m_table, tr("No conflicts. Review the result, or save it."));
    setFocusProxy(m_table);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part :
         std::initializer_list<QWidget*>{makeToolBar(), m_banners, m_summary, m_table, m_reason})
        layout->addWidget(part, part == m_table ? 1 : 0);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &MergeView::showState);
    connect(m_table, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() >= ConflictModel::Ours)
            settleCurrent(index.column() == ConflictModel::Ours ? Choice::Ours : Choice::Theirs);
        else
            m_table->setExpanded(index.siblingAtColumn(0), !m_table->isExpanded(index.siblingAtColumn(0)));
    });
    connect(m_model, &QAbstractItemModel::dataChanged, this, [this] {
        m_hasUnsavedChoices = true;
        m_table->viewport()->update(); // The parts show the choice too.
        showState();
    });
    showState();
}

QToolBar* MergeView::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& triggered) {
        QAction* action = makeAction(this, spec, triggered);
        bar->addAction(action);
        return action;
    };
    m_settleActions << add({"mergeKeepOurs", tr("Keep Ours"), "back", {Qt::CTRL | Qt::SHIFT | Qt::Key_Left}},
                           [this] { settleCurrent(Choice::Ours); });
    m_settleActions << add(
        {"mergeTakeTheirs", tr("Take Theirs"), "forward", {Qt::CTRL | Qt::SHIFT | Qt::Key_Right}},
        [this] { settleCurrent(Choice::Theirs); });
    m_keepBoth = add({"mergeKeepBoth", tr("Keep Both"), "add"}, [this] { settleCurrent(Choice::Both); });
    m_keepBoth->setToolTip(tr("Keep ours, and add their element or object at the end of its list"));
    bar->addSeparator();
    m_settleActions << add({"mergeRestOurs", tr("Ours for the Rest")},
                           [this] { m_model->chooseForOpen(Choice::Ours); });
    m_settleActions << add({"mergeRestTheirs", tr("Theirs for the Rest")},
                           [this] { m_model->chooseForOpen(Choice::Theirs); });
    bar->addSeparator();
    add({"mergeNoise", tr("Noise…"), "filter"}, [this] { editNoise(); });
    add({"mergeReview", tr("Review Result"), "diff"}, [this] { review(); });
    m_save = add({"mergeSave", tr("Save Result As…"), "save"}, [this] { save(); });
    return bar;
}

void MergeView::settleCurrent(Choice choice)
{
    const int row = ConflictModel::conflictOf(m_table->currentIndex());
    if (row < 0)
        return;
    m_model->choose(row, choice);
    if (const int next = m_model->nextOpen(row); next >= 0)
        m_table->setCurrentIndex(m_model->index(next, 0));
}

void MergeView::showState()
{
    const Merge& merge = *m_model->merge();
    m_summary->setText(tr("Ours (%1): %2\nTheirs (%3): %4")
                           .arg(QFileInfo(m_oursPath).fileName(), describe(merge.ours().root().counts),
                                QFileInfo(m_theirsPath).fileName(), describe(merge.theirs().root().counts)));
    const int open = m_model->openCount();
    const int row = ConflictModel::conflictOf(m_table->currentIndex());
    m_keepBoth->setEnabled(row >= 0 && merge.conflicts()[row].canKeepBoth);
    for (QAction* action : std::as_const(m_settleActions))
        action->setEnabled(m_model->rowCount() != 0);
    m_save->setEnabled(open == 0);
    QStringList lines;
    if (row >= 0) {
        const Conflict& conflict = merge.conflicts()[row];
        lines << describe(Error{.message = conflict.reason(), .path = conflict.path});
    }
    lines << (open == 0
                  ? tr("Nothing is left to settle.")
                  : Plural::tr("%Ln of %L1 conflicts are left", nullptr, open).arg(m_model->rowCount()));
    m_reason->setText(lines.join(u'\n'));
}

void MergeView::editNoise()
{
    const MergePtr merge = m_model->merge();
    NoiseDialog dialog(merge->theirs().options().noise, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_mergeJob.start(
        [merge, noise = *dialog.rules()](Progress& progress) {
            Result<MergePtr> planned =
                Merge::plan(merge->ours().snapshot(Side::Before), merge->ours().snapshot(Side::After),
                            merge->theirs().snapshot(Side::After), noise, &progress);
            QStringList warnings;
            if (planned) {
                for (const Error& warning : unmatchedRules({&(*planned)->ours(), &(*planned)->theirs()}))
                    warnings << describe(warning);
            }
            return std::pair(std::move(planned), warnings);
        },
        [this](const std::pair<Result<MergePtr>, QStringList>& outcome) {
            const auto& [planned, warnings] = outcome;
            showRuleWarnings(*m_banners, warnings, [this] { editNoise(); });
            if (!planned)
                return m_banners->post({mergeBannerId, Tone::Error, describe(planned.error())});
            m_model->setMerge(*planned);
            m_table->setCurrentIndex(m_model->index(0, 0));
            showState();
        });
    m_workspace.showProgress(m_mergeJob, tr("Merging"));
}

void MergeView::withResult(const std::function<void(const Merged&)>& then)
{
    m_banners->withdraw(mergeBannerId);
    m_mergeJob.start([merge = m_model->merge(), choices = m_model->choices()](
                         Progress& progress) { return merge->apply(choices, &progress); },
                     [this, then](const Result<Merged>& merged) {
                         if (!merged)
                             return m_banners->post({mergeBannerId, Tone::Error, describe(merged.error())});
                         if (!merged->warnings.empty())
                             m_banners->post({mergeBannerId, Tone::Warning, firstFewOf(merged->warnings)});
                         then(*merged);
                     });
    m_workspace.showProgress(m_mergeJob, tr("Merging"));
}

void MergeView::review()
{
    withResult([this](const Merged& merged) {
        Comparisons::of(m_workspace)
            .open({m_model->merge()->ours().snapshot(Side::After), QFileInfo(m_oursPath).fileName()},
                  {merged.snapshot, tr("Merged")});
    });
}

void MergeView::save()
{
    withResult([this](const Merged& merged) {
        if (merged.problems.empty())
            return write(merged.snapshot);
        m_banners->post(
            {mergeBannerId,
             Tone::Error,
             tr("The result has errors that neither side has:\n%1").arg(firstFewOf(merged.problems)),
             {{tr("Save Anyway…"), [this, snapshot = merged.snapshot] { write(snapshot); }}}});
    });
}

void MergeView::write(const SnapshotPtr& snapshot)
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Save Merged Result"), m_oursPath);
    if (path.isEmpty())
        return;
    m_writeJob.start(
        [snapshot, path](Progress& progress) {
            return saveFile(*snapshot, path, {.options = {.progress = &progress}});
        },
        [this, path](const Result<SavedFile>& saved) {
            if (!saved)
                return m_banners->post({mergeBannerId, Tone::Error, describe(saved.error())});
            m_hasUnsavedChoices = false;
            if (Session* session = m_workspace.sessionOf(path); session != nullptr && !session->isModified())
                session->reload();
            m_workspace.open(path);
        });
    m_workspace.showProgress(m_writeJob, tr("Saving %1").arg(QFileInfo(path).fileName()));
}

void MergeView::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_hasUnsavedChoices
                       || QMessageBox::question(this, tr("Close Merge"),
                                                tr("The result is not saved. Discard your choices?"),
                                                QMessageBox::Discard | QMessageBox::Cancel)
                           == QMessageBox::Discard);
}

} // namespace sw
