#include "app/gui/timeline/timeline_panel.h"

#include "app/gui/theme/empty_state.h"
#include "app/gui/timeline/folder_watch.h"
#include "app/gui/timeline/history_plot.h"
#include "app/gui/versions/version_actions.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/items/node_text.h"
#include "model/scenario/scenario.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTreeView>

namespace sw {
namespace {

constexpr qint64 bytesInMegabyte = qint64{1} << 20;

Result<std::vector<Step>> expectationsIn(const QString& scenarioFile)
{
    const auto scenario = Scenario::load(scenarioFile);
    SW_TRY(scenario);
    auto steps = scenario->steps();
    SW_TRY(steps);
    std::erase_if(*steps, [](const Step& step) { return step.verb != Verb::Expect; });
    if (steps->empty())
        return Error{Core::tr("the scenario has no expectations"), toStdString(scenarioFile)};
    return steps;
}

QString buttonText(const QWidget& button, const QString& name)
{
    return withoutMnemonic(button.fontMetrics().elidedText(name, Qt::ElideMiddle, 160));
}

} // namespace

TimelinePanel::TimelinePanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_watch(new FolderWatch(workspace, this))
    , m_model(new TimelineModel(
          [&workspace](const QString& origin) { return workspace.loadSettingsFor(origin); }, this))
    , m_list(new QTreeView)
    , m_folder(new QPushButton(themedIcon("folder"), {}))
    , m_path(new QLineEdit)
    , m_scenario(new QPushButton(themedIcon("scenario"), tr("Expectations")))
    , m_open(new QPushButton(themedIcon("open"), tr("Open")))
    , m_compare(new QPushButton(themedIcon("diff"), tr("Compare")))
    , m_status(new QLabel)
{
    setUpList();
    auto* splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(m_plot);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({640, 360});
    m_status->setObjectName("timelineStatus");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(makeControls());
    layout->addWidget(splitter, 1);
    layout->addWidget(m_status);
    setFocusProxy(m_path);

    connect(m_watch, &FolderWatch::stateChanged, this, &TimelinePanel::updateState);
    connect(m_watch, &FolderWatch::failed, this, [this](const Error& error) {
        showProblem(tr("A save could not be kept: %1").arg(describe(error)));
    });
    connect(m_watch, &FolderWatch::versionsChanged, this, [this](const std::vector<Version>& versions) {
        m_problem.clear();
        m_model->setVersions(versions);
        if (selectedRows().isEmpty())
            m_list->scrollToBottom();
        updateState();
    });
    connect(m_model, &TimelineModel::dataChanged, this, &TimelinePanel::updateState);
    connect(m_model, &TimelineModel::answered, this, &TimelinePanel::selectFirstBroken);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TimelinePanel::updateButtons);
    updateState();
}

void TimelinePanel::setUpList()
{
    m_list->setObjectName("timelineList");
    m_list->setAccessibleName(tr("Versions"));
    m_list->setModel(m_model);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setSectionResizeMode(TimelineModel::TimeColumn, QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(TimelineModel::FileColumn, QHeaderView::ResizeToContents);
    m_list->header()->setResizeContentsPrecision(50);
    m_list->header()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 18);
    m_list->setTextElideMode(Qt::ElideMiddle); // A broken expectation ends with the value that was found.
    m_empty = EmptyState::over(*m_list, {});
    m_plot = new HistoryPlot(*m_model, *m_list->selectionModel());
    m_plot->setObjectName("historyPlot");
    connect(m_list, &QTreeView::activated, m_open, &QPushButton::click);
}

QLayout* TimelinePanel::makeControls()
{
    m_folder->setMenu(makeFolderMenu());
    m_path->setObjectName("timelinePath");
    m_path->setAccessibleName(tr("Path of the property to follow"));
    m_path->setPlaceholderText(tr("Paste a path, or right-click a property and choose Show History"));
    m_path->setClearButtonEnabled(true);
    connect(m_path, &QLineEdit::returnPressed, this, [this] { showHistoryOf(m_path->text()); });
    connect(m_path, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty())
            showHistoryOf(text);
    });

    auto* scenarioMenu = new QMenu(m_scenario);
    scenarioMenu->addAction(tr("&Check Against a Scenario…"), this, &TimelinePanel::chooseScenario);
    scenarioMenu->addAction(tr("&Stop Checking"), this, [this] { checkAgainst({}); });
    m_scenario->setMenu(scenarioMenu);
    m_scenario->setToolTip(tr("Mark the first save that breaks a scenario's expectations"));
    m_compare->setToolTip(tr("Compare the two selected saves, or the selected one with the one before it"));
    connect(m_compare, &QPushButton::clicked, this, &TimelinePanel::compareSelected);
    connect(m_open, &QPushButton::clicked, this, [this] {
        VersionActions::of(m_workspace).open(m_model->version(selectedRows().front()), m_path->text());
    });

    auto* row = new QHBoxLayout;
    row->addWidget(m_folder);
    row->addWidget(m_path, 1);
    for (QPushButton* button : {m_scenario, m_open, m_compare})
        row->addWidget(button);
    return row;
}

QMenu* TimelinePanel::makeFolderMenu()
{
    auto* menu = new QMenu(m_folder);
    QAction* own = menu->addAction(tr("Watch &This Save's Folder"), this, [this] {
        if (const Session* session = m_workspace.current())
            watch(QFileInfo(session->path()).path());
    });
    own->setObjectName("watchOwnFolder");
    menu->addAction(tr("Watch &Another Folder…"), this, &TimelinePanel::chooseFolder);
    QAction* pause = menu->addAction(tr("&Pause"), m_watch, &FolderWatch::setPaused);
    pause->setCheckable(true);
    menu->addAction(tr("Disk &Budget…"), this, [this] {
        bool accepted = false;
        const int megabytes = QInputDialog::getInt(
            this, tr("Disk Budget"), tr("Megabytes that all timelines may take together:"),
            static_cast<int>(FolderWatch::budget() / bytesInMegabyte), 1, 1 << 24, 256, &accepted);
        if (accepted)
            FolderWatch::setBudget(megabytes * bytesInMegabyte);
        updateState();
    });
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        own->setEnabled(m_workspace.current() && !m_workspace.current()->path().startsWith(':'));
        pause->setEnabled(!m_watch->folder().isEmpty());
        pause->setChecked(pause->isEnabled() && m_watch->isPaused());
    });
    return menu;
}

void TimelinePanel::showEvent(QShowEvent*)
{
    m_watch->resume();
}

void TimelinePanel::watch(const QString& folder)
{
    m_watch->start(folder);
}

void TimelinePanel::showHistoryOf(const QString& path)
{
    m_path->setText(path);
    Inquiry inquiry = m_model->inquiry();
    inquiry.path.reset();
    m_problem.clear();
    if (const auto parsed = Path::parse(toStdString(path.trimmed())); !parsed)
        m_problem = describe(parsed.error());
    else if (!parsed->segments.empty())
        inquiry.path = *parsed;
    const Session* session = m_workspace.current();
    inquiry.origin = inquiry.path && session != nullptr ? session->snapshot() : nullptr;
    m_model->setInquiry(std::move(inquiry));
    updateState();
}

void TimelinePanel::checkAgainst(const QString& scenarioFile)
{
    auto expectations = scenarioFile.isEmpty() ? std::vector<Step>() : expectationsIn(scenarioFile);
    if (!expectations)
        return showProblem(describe(expectations.error()));
    m_problem.clear();
    m_scenario->setText(scenarioFile.isEmpty() ? tr("Expectations")
                                               : buttonText(*m_scenario, QFileInfo(scenarioFile).fileName()));
    m_seekingFirstBroken = true;
    m_model->setInquiry({m_model->inquiry().path, *std::move(expectations), m_model->inquiry().origin});
    updateState();
}

void TimelinePanel::chooseFolder()
{
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Watch a Save Folder"), m_watch->folder());
    if (!folder.isEmpty())
        watch(folder);
}

void TimelinePanel::chooseScenario()
{
    if (const QString file = QFileDialog::getOpenFileName(this, tr("Check Against a Scenario"));
        !file.isEmpty())
        checkAgainst(file);
}

void TimelinePanel::compareSelected()
{
    const QList<int> rows = selectedRows();
    const int before = rows.size() == 2 ? rows.front() : m_model->rowBefore(rows.back());
    VersionActions::of(m_workspace).compare(m_model->version(before), m_model->version(rows.back()));
}

void TimelinePanel::selectFirstBroken()
{
    if (const int row = m_model->firstBroken(); row >= 0 && std::exchange(m_seekingFirstBroken, false))
        m_list->setCurrentIndex(m_model->index(row, 0));
    updateState();
}

QList<int> TimelinePanel::selectedRows() const
{
    QList<int> rows;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows())
        rows << index.row();
    std::sort(rows.begin(), rows.end());
    return rows;
}

void TimelinePanel::showProblem(const QString& text)
{
    m_problem = text;
    updateState();
}

void TimelinePanel::updateButtons()
{
    const QList<int> rows = selectedRows();
    m_open->setEnabled(rows.size() == 1);
    m_compare->setEnabled(rows.size() == 2 || (rows.size() == 1 && rows.front() > 0));
}

void TimelinePanel::updateState()
{
    const QString folder = m_watch->folder();
    m_folder->setText(folder.isEmpty() ? tr("Watch") : buttonText(*m_folder, QDir(folder).dirName()));
    m_folder->setToolTip(folder.isEmpty() ? QString() : plainToolTip(QDir::toNativeSeparators(folder)));
    m_empty->setText(folder.isEmpty()
                         ? tr("Choose Watch, then play: each save that the game writes is kept here.")
                         : tr("Waiting for the game to write a save."));
    m_list->setColumnHidden(TimelineModel::ValueColumn, !m_model->inquiry().path);
    m_list->setColumnHidden(TimelineModel::StandingColumn, m_model->inquiry().expectations.empty());
    m_plot->refresh();
    m_plot->setVisible(m_plot->hasNumbers());
    updateButtons();

    QPalette colors;
    colors.setColor(QPalette::Link, themeColor(Tone::Error));
    m_status->setPalette(m_problem.isEmpty() ? QPalette() : colors);
    m_status->setForegroundRole(m_problem.isEmpty() ? QPalette::PlaceholderText : QPalette::Link);
    m_status->setText(m_problem.isEmpty() ? statusText() : m_problem);
    m_status->setToolTip(plainToolTip(m_status->text()));
}

QString TimelinePanel::statusText() const
{
    qint64 used = 0;
    for (int row = 0; row < m_model->rowCount(); ++row)
        used += m_model->version(row).size;
    const QString budget = sizeText(FolderWatch::budget());
    if (m_watch->folder().isEmpty())
        return tr("Timelines take at most %1; the oldest saves go first.").arg(budget);
    const QString pattern = m_watch->isPaused()
        ? Plural::tr("Paused. %Ln saves are kept, in %1 of at most %2.", nullptr, m_model->rowCount())
        : Plural::tr("Watching. %Ln saves are kept, in %1 of at most %2.", nullptr, m_model->rowCount());
    return pattern.arg(sizeText(used), budget);
}

} // namespace sw
