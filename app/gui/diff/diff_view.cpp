#include "app/gui/diff/diff_view.h"

#include "app/gui/diff/byte_comparison.h"
#include "app/gui/diff/diff_export.h"
#include "app/gui/diff/filter_toggles.h"
#include "app/gui/diff/noise_dialog.h"
#include "app/gui/diff/row_actions.h"
#include "app/gui/diff/scope_bar.h"
#include "app/gui/diff/summary_list.h"
#include "app/gui/diff/twin_trees.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/items/node_text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>

namespace sw {
namespace {

/// Of the height that the summary and the rows share.
constexpr int mostSummaryPercent = 62;

QToolButton* addTextButton(QToolBar& bar, QAction* action)
{
    bar.addAction(action);
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

DiffView::DiffView(Workspace& workspace, BySide<ComparedSave> saves, NoiseRules noise)
    : m_workspace(workspace)
    , m_comparison(std::move(saves), std::move(noise))
    , m_scope(m_comparison)
    , m_model(new DiffModel(this))
    , m_banners(new BannerStack)
    , m_scopeBar(new ScopeBar(m_scope))
    , m_summary(new SummaryList(m_scope))
    , m_splitter(new QSplitter(Qt::Vertical))
    , m_path(new QLineEdit)
    , m_position(new QLabel)
{
    setObjectName(QStringLiteral("diffView"));
    m_trees = new TwinTrees(*m_model, {makeCaption(Side::Before), makeCaption(Side::After)});
    m_trees->setEmptyText(tr("Comparing…"));
    setFocusProxy(m_trees);
    m_summary->hide();
    m_splitter->addWidget(m_summary);
    m_splitter->addWidget(m_trees);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(m_banners);
    layout->addWidget(m_scopeBar);
    layout->addWidget(m_splitter, 1);
    layout->addLayout(makeFooter());
    addShortcuts();

    connect(&m_comparison, &Comparison::started, this,
            [this] { m_workspace.showProgress(m_comparison.job(), tr("Comparing")); });
    connect(&m_scope, &ComparisonScope::started, this,
            [this] { m_workspace.showProgress(m_scope.job(), tr("Summarizing")); });
    connect(&m_scope, &ComparisonScope::summaryChanged, this, &DiffView::showSummary);
    connect(&m_scope, &ComparisonScope::shownChanged, this, &DiffView::showRows);
    connect(m_scopeBar, &ScopeBar::summaryToggled, this, &DiffView::fitSummary);
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_splitterWasMoved = true; });
    connect(m_summary, &QTreeWidget::itemActivated, m_trees, qOverload<>(&QWidget::setFocus));
    connect(&m_comparison, &Comparison::savesChanged, this, &DiffView::showSaves);
    connect(&m_comparison, &Comparison::copyRefused, this, [this](const QString& reason) {
        m_resumeAt.reset();
        m_banners->post({QStringLiteral("diffCopy"), Tone::Error, reason});
    });
    for (const Job* job : {&m_comparison.job(), &m_scope.job()})
        connect(job, &Job::cancelled, this,
                [this] { m_trees->setEmptyText(tr("The comparison was cancelled.")); });
    connect(m_trees, &TwinTrees::currentChanged, this, &DiffView::showCurrent);
    connect(m_trees, &TwinTrees::activated, this,
            [this](Side side) { m_compareBytes->isEnabled() ? compareBytes() : showInDocument(side); });
    connect(m_trees, &TwinTrees::menuRequested, this, &DiffView::showMenu);
    showSaves();
}

/// Its shortcut also works while a narrow tool bar hides its button.
QAction* DiffView::makeOwnAction(const ActionSpec& spec, const std::function<void()>& triggered)
{
    QAction* action = makeAction(this, spec, triggered);
    addAction(action);
    return action;
}

QWidget* DiffView::makeCaption(Side side)
{
    const bool isAfter = side == Side::After;
    m_titles[side] = new QLabel;
    m_titles[side]->setTextFormat(Qt::PlainText);
    m_titles[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QFont bold = font();
    bold.setBold(true);
    m_titles[side]->setFont(bold);
    m_save[side] =
        makeOwnAction({isAfter ? "diffSaveRight" : "diffSaveLeft", tr("Save"), "save"}, [this, side] {
            if (Session* session = m_comparison.save(side).session)
                m_workspace.save(*session);
        });
    auto* save = new QToolButton;
    save->setDefaultAction(m_save[side]);
    save->setAutoRaise(true);
    save->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* caption = new QWidget;
    auto* layout = new QHBoxLayout(caption);
    layout->setContentsMargins(8, 1, 4, 1);
    layout->addWidget(m_titles[side], 1);
    layout->addWidget(save);
    return caption;
}

QToolBar* DiffView::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addAction(makeOwnAction({"diffPrevious", tr("Previous Change"), "up", {Qt::SHIFT | Qt::Key_F7}},
                                 [this] { step(-1); }));
    bar->addAction(makeOwnAction({"diffNext", tr("Next Change"), "down", {Qt::Key_F7}}, [this] { step(1); }));
    bar->addSeparator();

    m_copyTo.before =
        makeOwnAction({"diffCopyLeft", tr("Copy to Left"), "back", {Qt::CTRL | Qt::SHIFT | Qt::Key_Left}},
                      [this] { copyTo(Side::Before); });
    m_copyTo.after = makeOwnAction(
        {"diffCopyRight", tr("Copy to Right"), "forward", {Qt::CTRL | Qt::SHIFT | Qt::Key_Right}},
        [this] { copyTo(Side::After); });
    addTextButton(*bar, m_copyTo.before);
    addTextButton(*bar, m_copyTo.after);
    bar->addSeparator();
    m_filters = new FilterToggles(*bar);
    connect(m_filters, &FilterToggles::onlyDifferencesChanged, this, [this] { showRows(false); });
    connect(m_filters, &FilterToggles::kindsChanged, this, [this] {
        ChangeFilter filter = m_scope.filter();
        filter.kinds = m_filters->kinds();
        m_scope.setFilter(std::move(filter));
    });
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(stretch);
    addMenuButtons(*bar);
    return bar;
}

void DiffView::addMenuButtons(QToolBar& bar)
{
    bar.addAction(
        makeOwnAction({"diffSwap", tr("Swap Sides"), "replace"}, [this] { m_comparison.swapSides(); }));
    m_noise = makeOwnAction({"diffNoise", tr("Noise…"), "filter"}, [this] { editNoise(); });
    addTextButton(bar, m_noise);

    const auto makeExport = [this](const QString& name, const QString& title, auto changes) {
        auto* menu = new DiffExport(
            m_workspace, m_comparison, name,
            [this, changes] {
                return DiffExport::Changes{m_scope.shown().diff, changes(), m_scope.filter()};
            },
            this);
        menu->setTitle(title);
        menu->setIcon(themedIcon(QStringLiteral("export")));
        connect(menu, &DiffExport::bannerPosted, m_banners, &BannerStack::post);
        return menu;
    };
    m_exportShown = makeExport("diff", tr("Export"), [this] { return m_scope.shown().changes; });
    m_exportSelected =
        makeExport("diffSelection", tr("E&xport Selection"), [this] { return selectedChanges(); });
    m_exportShown->menuAction()->setEnabled(false);
    addTextButton(bar, m_exportShown->menuAction())->setPopupMode(QToolButton::InstantPopup);
}

QLayout* DiffView::makeFooter()
{
    m_path->setObjectName(QStringLiteral("diffPath"));
    m_path->setAccessibleName(tr("Path of the current row"));
    m_path->setReadOnly(true);
    m_path->setFrame(false);
    m_path->setPlaceholderText(
        tr("F7 goes to the next change. Right-click a row to ignore it, or to see only that."));
    m_position->setObjectName(QStringLiteral("diffPosition"));
    m_position->setContentsMargins(8, 0, 8, 0);

    m_compareBytes = makeOwnAction({"diffBytes", tr("Compare &Bytes…"), "hex"}, [this] { compareBytes(); });
    auto* bytes = new QToolButton;
    bytes->setDefaultAction(m_compareBytes);
    bytes->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bytes->setMaximumHeight(m_path->sizeHint().height() + 2);
    connect(m_compareBytes, &QAction::changed, bytes,
            [this, bytes] { bytes->setVisible(m_compareBytes->isEnabled()); });

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(4, 2, 4, 2);
    footer->addWidget(m_path, 1);
    footer->addWidget(bytes);
    footer->addWidget(m_position);
    return footer;
}

void DiffView::addShortcuts()
{
    makeOwnAction({"diffFind", tr("Search the Changes"), {}, {QKeySequence::Find}},
                  [this] { m_scopeBar->beginSearch(); });
    makeOwnAction({"diffShowEverything", tr("Show All Changes"), {}, {Qt::Key_Escape}}, [this] {
        m_scopeBar->showEverything();
    })->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_copyChanges = makeAction(this, {"diffCopyChanges", tr("&Copy Change"), "copy", {QKeySequence::Copy}},
                               [this] { m_exportSelected->copy(DiffExport::Form::Text); });
    m_copyChanges->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_trees->addAction(m_copyChanges);
}

void DiffView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    emit shownChanged(true);
    // As many lines as the first screen has room for, below the one for all changes.
    const int room = m_splitter->height() * mostSummaryPercent / 100 / m_summary->lineHeight() - 1;
    m_scope.setMostLines(std::clamp<std::size_t>(std::max(room, 0), 12, SummaryOptions().mostLines));
    m_comparison.setActive(true);
}

void DiffView::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitSummary();
}

void DiffView::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_comparison.setActive(false);
    emit shownChanged(false);
}

void DiffView::showSummary()
{
    const ComparisonScope::Filtered& filtered = m_scope.filtered();
    m_filters->showCounts(filtered.diff->root().counts);
    const std::size_t rules = filtered.diff->options().noise.count();
    m_noise->setIconText(rules == 0 ? tr("Noise") : tr("Noise (%1)").arg(rules));
    if (!filtered.diff->empty())
        m_trees->setEmptyText(filtered.problem.isEmpty() ? tr("No change passes the filters above.")
                                                         : filtered.problem);
    else
        m_trees->setEmptyText(rules == 0 ? tr("No differences.")
                                         : tr("No differences, apart from any noise."));
    // A warning that was closed does not come back with each edit.
    if (std::exchange(m_ruleWarnings, filtered.warnings) != filtered.warnings)
        showRuleWarnings(*m_banners, m_ruleWarnings, [this] { editNoise(); });
    const bool takesFocus = !m_model->diff() && hasFocus();
    fitSummary();
    if (takesFocus)
        setFocus();
}

void DiffView::fitSummary()
{
    const DiffPtr& diff = m_scope.filtered().diff;
    m_summary->setVisible(m_scopeBar->wantsSummary() && diff && !diff->empty());
    setFocusProxy(m_summary->isHidden() ? static_cast<QWidget*>(m_trees) : m_summary);
    if (m_splitterWasMoved)
        return;
    // A line more than was planned for, since bars and frames take room after the lines are counted.
    const int most = m_splitter->height() * mostSummaryPercent / 100 + m_summary->lineHeight();
    const int height = std::min(m_summary->fullHeight(), most);
    m_splitter->setSizes({height, m_splitter->height() - height - m_splitter->handleWidth()});
}

void DiffView::showRows(bool byUser)
{
    const auto& [diff, changes, counts] = m_scope.shown();
    if (!diff)
        return;
    m_exportShown->menuAction()->setEnabled(true);
    const bool narrowsAnew = byUser && counts != m_model->filter().chosen;
    m_trees->show(diff, {m_filters->onlyDifferences(), counts}, narrowsAnew);
    std::optional<std::size_t> next = std::exchange(m_resumeAt, std::nullopt);
    if (narrowsAnew && counts)
        next = 0;
    if (next && !changes.empty()) {
        const auto found = std::lower_bound(changes.begin(), changes.end() - 1, *next);
        m_trees->goTo(m_model->stopFor(diff->changes()[*found]));
    }
}

void DiffView::showSaves()
{
    const BySide<QString> titles = m_comparison.titles();
    for (const Side side : bothSides) {
        const ComparedSave& save = m_comparison.save(side);
        const bool modified = save.session && save.session->isModified();
        m_titles[side]->setText(modified ? tr("%1 (edited)").arg(titles[side]) : titles[side]);
        m_titles[side]->setToolTip(plainToolTip(save.session ? save.session->path() : save.title));
        m_save[side]->setEnabled(modified);
    }
    const auto brief = [&](Side side) {
        return fontMetrics().elidedText(titles[side], Qt::ElideMiddle, 170);
    };
    setWindowTitle(brief(Side::Before) + QStringLiteral(" → ") + brief(Side::After));
    showCurrent();
}

void DiffView::showCurrent()
{
    const QModelIndex current = m_trees->current();
    const DiffModel::Row row = m_model->rowAt(current);
    const bool holdsChange = row.counts.total() != 0 || (row.pairing == nullptr && row.kind());
    for (const Side side : bothSides)
        m_copyTo[side]->setEnabled(canCopyTo(side) && holdsChange);
    m_compareBytes->setEnabled(row.kind() && ByteComparison::suits(row.node));
    // By position: spelling an identity takes a pass over all the siblings.
    m_path->setText(row.anyNode() ? toQString(pathOf(row.anyNode())) : QString());
    const ChangeSelection& shown = m_scope.shown().changes;
    if (row.counts.total() != 0 && row.kind()) {
        const auto above = std::lower_bound(shown.begin(), shown.end(), m_model->changesAbove(current));
        m_position->setText(tr("Change %L1 of %L2").arg(above - shown.begin() + 1).arg(shown.size()));
    } else {
        m_position->setText(shown.empty() ? QString() : Plural::tr("%Ln changes", nullptr, shown.size()));
    }
}

ChangeSelection DiffView::selectedChanges() const
{
    std::unordered_set<const Pairing*> tops;
    for (const DiffModel::Row& row : m_trees->selectedRows()) {
        if (row.pairing != nullptr || row.kind())
            tops.insert(row.holder);
    }
    return tops.empty() ? ChangeSelection() : changesBelow(*m_model->diff(), tops, m_scope.shown().changes);
}

/// The rows lag behind the comparison while its summary is made.
bool DiffView::canCopyTo(Side side) const
{
    return m_comparison.canCopyTo(side) && m_model->diff() == m_comparison.diff();
}

void DiffView::step(int direction)
{
    const ChangeSelection& shown = m_scope.shown().changes;
    const auto count = std::ssize(shown);
    const auto first = std::lower_bound(shown.begin(), shown.end(), m_model->changesAbove(m_trees->current()))
        - shown.begin() - (direction < 0 ? 1 : 0);
    for (std::ptrdiff_t passed = 0; passed < count; ++passed) {
        const std::uint32_t at =
            shown[static_cast<std::size_t>((first + direction * passed + count) % count)];
        const QModelIndex stop = m_model->stopFor(m_model->diff()->changes()[at]);
        if (stop.isValid() && stop != m_trees->current() && stop != m_trees->current().parent())
            return m_trees->goTo(stop);
    }
}

void DiffView::copyTo(Side side)
{
    m_banners->withdraw(QStringLiteral("diffCopy"));
    if (const ChangeSelection changes = selectedChanges(); canCopyTo(side) && !changes.empty()) {
        m_resumeAt = changes.front();
        m_comparison.copy(changes, side);
    }
}

void DiffView::compareBytes()
{
    const DiffPtr keptAlive = m_model->diff();
    ByteComparison(m_model->rowAt(m_trees->current()).node, m_comparison.titles(), this).exec();
}

void DiffView::reveal(Side side, NodeId node)
{
    m_scopeBar->showEverything();
    if (m_model->diff() && m_model->diff()->snapshot(side)->tree().contains(node))
        m_trees->goTo(m_model->indexOf(side, m_model->diff()->snapshot(side)->node(node)));
}

void DiffView::showInDocument(Side side)
{
    const Node node = m_model->rowAt(m_trees->current()).node[side];
    if (!node || !canCopyTo(side))
        return;
    Session& session = *m_comparison.save(side).session;
    m_workspace.activate(session);
    session.reveal(node.id());
}

void DiffView::showMenu(const QPoint& globalPosition)
{
    const DiffModel::Row row = m_model->rowAt(m_trees->current());
    QMenu menu(this);
    if (const Node& node = row.anyNode()) {
        menu.addActions({m_copyTo.before, m_copyTo.after});
        if (m_compareBytes->isEnabled())
            menu.addAction(m_compareBytes);
        addPairingActions(menu, m_comparison, m_model->diff(), m_trees->selectedRows());
        menu.addSeparator();
        addNarrowingActions(menu, m_comparison, m_scope, row);
        menu.addSeparator();
        menu.addAction(m_copyChanges);
        menu.addAction(tr("Copy &Path"), [path = toQString(pathOf(node, PathStyle::ByIdentity))] {
            QGuiApplication::clipboard()->setText(path);
        });
        menu.addMenu(m_exportSelected);
        for (const Side side : bothSides) {
            menu.addAction(side == Side::Before ? tr("Show in the &Left Save")
                                                : tr("Show in the &Right Save"),
                           [this, side] { showInDocument(side); })
                ->setEnabled(row.node[side] && canCopyTo(side));
        }
        menu.addSeparator();
    }
    menu.addAction(tr("&Expand Differences"), m_trees, &TwinTrees::expandDifferences);
    menu.addAction(tr("Collapse &All"), m_trees, &TwinTrees::collapseAll);
    menu.exec(globalPosition);
}

void DiffView::editNoise()
{
    NoiseDialog dialog(m_comparison.noise(), this);
    if (dialog.exec() == QDialog::Accepted)
        m_comparison.setNoise(*dialog.rules());
}

} // namespace sw
