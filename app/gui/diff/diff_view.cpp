#include "app/gui/diff/diff_view.h"

#include "app/gui/diff/diff_export.h"
#include "app/gui/diff/filter_toggles.h"
#include "app/gui/diff/ignore_actions.h"
#include "app/gui/diff/noise_dialog.h"
#include "app/gui/diff/twin_trees.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/items/node_text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace sw {
namespace {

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
    , m_model(new DiffModel(this))
    , m_banners(new BannerStack)
    , m_path(new QLineEdit)
    , m_position(new QLabel)
{
    setObjectName(QStringLiteral("diffView"));
    m_trees = new TwinTrees(*m_model, {makeCaption(Side::Before), makeCaption(Side::After)});
    m_trees->setEmptyText(tr("Comparing…"));
    setFocusProxy(m_trees);
    m_path->setObjectName(QStringLiteral("diffPath"));
    m_path->setAccessibleName(tr("Path of the current row"));
    m_path->setReadOnly(true);
    m_path->setFrame(false);
    m_path->setPlaceholderText(tr("F7 goes to the next change. Right-click a row to ignore it."));
    m_position->setObjectName(QStringLiteral("diffPosition"));
    m_position->setContentsMargins(8, 0, 8, 0);

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(4, 2, 4, 2);
    footer->addWidget(m_path, 1);
    footer->addWidget(m_position);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(m_banners);
    layout->addWidget(m_trees, 1);
    layout->addLayout(footer);

    connect(&m_comparison, &Comparison::started, this,
            [this] { m_workspace.showProgress(m_comparison.job(), tr("Comparing")); });
    connect(&m_comparison, &Comparison::diffChanged, this, &DiffView::showDiff);
    connect(&m_comparison, &Comparison::savesChanged, this, &DiffView::showSaves);
    connect(&m_comparison, &Comparison::copyRefused, this, [this](const QString& reason) {
        m_resumeAt.reset();
        m_banners->post({QStringLiteral("diffCopy"), Tone::Error, reason});
    });
    connect(&m_comparison.job(), &Job::cancelled, this,
            [this] { m_trees->setEmptyText(tr("The comparison was cancelled.")); });
    connect(m_trees, &TwinTrees::currentChanged, this, &DiffView::showCurrent);
    connect(m_trees, &TwinTrees::activated, this, &DiffView::showInDocument);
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
    connect(m_filters, &FilterToggles::changed, this, &DiffView::showDiff);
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

    auto* menu = new QMenu(this);
    connect(new DiffExport(m_workspace, m_comparison, *menu), &DiffExport::bannerPosted, m_banners,
            &BannerStack::post);
    m_export = menu->menuAction();
    m_export->setText(tr("Export"));
    m_export->setIcon(themedIcon(QStringLiteral("export")));
    m_export->setEnabled(false);
    addTextButton(bar, m_export)->setPopupMode(QToolButton::InstantPopup);
}

void DiffView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    emit shownChanged(true);
    m_comparison.setActive(true);
}

void DiffView::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_comparison.setActive(false);
    emit shownChanged(false);
}

void DiffView::showDiff()
{
    const DiffPtr& diff = m_comparison.diff();
    if (!diff)
        return;
    m_filters->showCounts(diff->root().counts);
    const NoiseRules& noise = diff->options().noise;
    const std::size_t rules =
        noise.ignored.size() + (noise.tolerance != 0 ? 1 : 0) + (noise.ignoreMoves ? 1 : 0);
    m_noise->setIconText(rules == 0 ? tr("Noise") : tr("Noise (%1)").arg(rules));
    m_export->setEnabled(true);
    if (!diff->empty())
        m_trees->setEmptyText(tr("Every difference is of a kind that is switched off above."));
    else
        m_trees->setEmptyText(rules == 0 ? tr("No differences.")
                                         : tr("No differences, apart from any noise."));
    m_trees->show(diff, m_filters->filter());
    if (const auto next = std::exchange(m_resumeAt, std::nullopt); next && !diff->empty())
        m_trees->goTo(m_model->stopFor(diff->changes()[std::min(*next, diff->changes().size() - 1)]));
}

void DiffView::showSaves()
{
    for (const Side side : bothSides) {
        const ComparedSave& save = m_comparison.save(side);
        const bool modified = save.session && save.session->isModified();
        m_titles[side]->setText(modified ? tr("%1 (edited)").arg(save.title) : save.title);
        m_titles[side]->setToolTip(plainToolTip(save.session ? save.session->path() : save.title));
        m_save[side]->setEnabled(modified);
    }
    const auto brief = [this](Side side) {
        return fontMetrics().elidedText(m_comparison.save(side).title, Qt::ElideMiddle, 170);
    };
    setWindowTitle(brief(Side::Before) + QStringLiteral(" → ") + brief(Side::After));
    showCurrent();
}

void DiffView::showCurrent()
{
    const QModelIndex current = m_trees->current();
    const DiffModel::Row row = m_model->rowAt(current);
    for (const Side side : bothSides)
        m_copyTo[side]->setEnabled(m_comparison.canCopyTo(side) && row.holder != nullptr
                                   && row.holder->differs() && (row.pairing != nullptr || row.kind()));
    // By position: spelling an identity takes a pass over all the siblings.
    m_path->setText(row.anyNode() ? toQString(pathOf(row.anyNode())) : QString());
    const std::size_t total = m_model->diff() ? m_model->diff()->changes().size() : 0;
    if (row.pairing != nullptr && row.kind())
        m_position->setText(tr("Change %L1 of %L2").arg(m_model->changesAbove(current) + 1).arg(total));
    else
        m_position->setText(total == 0 ? QString() : tr("Changes: %L1").arg(total));
}

void DiffView::step(int direction)
{
    if (!m_model->diff())
        return;
    const std::vector<Change>& changes = m_model->diff()->changes();
    const auto count = std::ssize(changes);
    const auto first =
        static_cast<std::ptrdiff_t>(m_model->changesAbove(m_trees->current())) - (direction < 0 ? 1 : 0);
    for (std::ptrdiff_t passed = 0; passed < count; ++passed) {
        const Change& change =
            changes[static_cast<std::size_t>((first + direction * passed + count) % count)];
        const QModelIndex stop =
            m_model->filter().shows(change.kind) ? m_model->stopFor(change) : QModelIndex();
        if (stop.isValid() && stop != m_trees->current() && stop != m_trees->current().parent())
            return m_trees->goTo(stop);
    }
}

void DiffView::copyTo(Side side)
{
    m_banners->withdraw(QStringLiteral("diffCopy"));
    if (const Pairing* pairing = m_model->rowAt(m_trees->current()).holder) {
        m_resumeAt = m_model->changesAbove(m_model->indexOf(*pairing));
        m_comparison.copy(*pairing, side);
    }
}

void DiffView::reveal(Side side, NodeId node)
{
    if (m_model->diff() && m_model->diff()->snapshot(side)->tree().contains(node))
        m_trees->goTo(m_model->indexOf(side, m_model->diff()->snapshot(side)->node(node)));
}

void DiffView::showInDocument(Side side)
{
    const Node node = m_model->rowAt(m_trees->current()).node[side];
    if (!node || !m_comparison.canCopyTo(side))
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
        menu.addSeparator();
        addIgnoreActions(menu, m_comparison, node);
        menu.addSeparator();
        menu.addAction(tr("Copy &Path"), [path = toQString(pathOf(node, PathStyle::ByIdentity))] {
            QGuiApplication::clipboard()->setText(path);
        });
        for (const Side side : bothSides) {
            menu.addAction(side == Side::Before ? tr("Show in the &Left Save")
                                                : tr("Show in the &Right Save"),
                           [this, side] { showInDocument(side); })
                ->setEnabled(row.node[side] && m_comparison.canCopyTo(side));
        }
        menu.addSeparator();
    }
    menu.addAction(tr("&Expand Differences"), m_trees, &TwinTrees::expandDifferences);
    menu.addAction(tr("&Collapse All"), m_trees, &TwinTrees::collapseAll);
    menu.exec(globalPosition);
}

void DiffView::editNoise()
{
    NoiseDialog dialog(m_comparison.noise(), this);
    if (dialog.exec() == QDialog::Accepted)
        m_comparison.setNoise(*dialog.rules());
}

} // namespace sw
