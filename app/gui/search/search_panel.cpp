#include "app/gui/search/search_panel.h"

#include "app/gui/search/hit_view.h"
#include "app/gui/search/query_bar.h"
#include "app/gui/theme/empty_state.h"
#include "app/gui/workspace/question.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QToolButton>

namespace sw {

SearchPanel::SearchPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_query(new QueryBar)
    , m_model(new HitModel(this))
{
    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(6, 6, 6, 2);
    controls->setSpacing(4);
    controls->addWidget(m_query);
    controls->addWidget(makeReplaceRow());
    controls->addLayout(makeStatusRow());
    makeHitView();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addWidget(m_view);
    setFocusProxy(m_query);
    setTabOrder(&m_query->field(), m_replacement);

    m_pause.setSingleShot(true);
    m_pause.setInterval(80);
    connect(m_query, &QueryBar::textChanged, this, &SearchPanel::searchSoon);
    connect(m_query, &QueryBar::optionsChanged, this, &SearchPanel::searchNow);
    connect(m_query, &QueryBar::stepRequested, this, &SearchPanel::step);
    connect(&m_pause, &QTimer::timeout, this, &SearchPanel::searchNow);
    connect(&m_job, &Job::runningChanged, this, &SearchPanel::updateStatus);
    connect(&workspace, &Workspace::currentChanged, this, &SearchPanel::followSession);
    connect(&workspace, &Workspace::snapshotChanged, this, &SearchPanel::searchNow);
    followSession();
}

QWidget* SearchPanel::makeReplaceRow()
{
    m_replacement = new QLineEdit;
    m_replacement->setObjectName("replaceText");
    m_replacement->setAccessibleName(tr("Replace with"));
    m_replacement->setPlaceholderText(tr("Replace with"));
    connect(m_replacement, &QLineEdit::textChanged, this, &SearchPanel::searchSoon);
    m_replaceButton = new QPushButton(tr("Replace"));
    m_replaceButton->setObjectName("replaceButton");
    connect(m_replaceButton, &QPushButton::clicked, this, &SearchPanel::replaceTicked);

    m_replaceRow = new QWidget(this);
    auto* row = new QHBoxLayout(m_replaceRow);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_replacement, 1);
    row->addWidget(m_replaceButton);
    m_replaceRow->hide();
    return m_replaceRow;
}

QLayout* SearchPanel::makeStatusRow()
{
    m_status = new QLabel;
    m_status->setObjectName("searchStatus");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);

    auto* previous = new QAction(themedIcon("up"), tr("Previous hit"), this);
    auto* next = new QAction(themedIcon("down"), tr("Next hit"), this);
    connect(previous, &QAction::triggered, this, [this] { step(-1); });
    connect(next, &QAction::triggered, this, [this] { step(1); });
    m_filter = makeSearchToggle(this, "searchFilter", tr("Show only the hits in the trees"), "filter");
    connect(m_filter, &QAction::triggered, this, [this](bool filtering) {
        if (filtering)
            updateFilter();
        else if (Session* session = m_workspace.current())
            session->clearFilter();
    });
    m_replacing = makeSearchToggle(this, "searchReplacing", tr("Replace"), "replace");
    connect(m_replacing, &QAction::toggled, m_replaceRow, &QWidget::setVisible);
    connect(m_replacing, &QAction::toggled, this, &SearchPanel::searchNow);

    auto* table = new QAction(themedIcon("table"), tr("Open the hits as a table (Ctrl+T)"), this);
    connect(table, &QAction::triggered, this, &SearchPanel::requestTable);

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_status, 1);
    for (QAction* action : {previous, next, m_filter, table, m_replacing})
        row->addWidget(searchButtonFor(action));
    return row;
}

void SearchPanel::makeHitView()
{
    m_view = new HitView(*m_model);
    m_empty = EmptyState::over(*m_view, {});
    m_empty->setObjectName("searchEmpty");

    const auto reveal = [this](const QModelIndex& index) {
        const SearchResults& results = *m_model->results();
        Session* session = m_workspace.current();
        if (index.isValid() && session != nullptr
            && &session->snapshot()->save() == &results.snapshot->save())
            session->reveal(results.nodeAt(index.row()));
        updateStatus();
    };
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, reveal);
    connect(m_view, &QTreeView::clicked, this, reveal);
    connect(m_model, &HitModel::dataChanged, this, &SearchPanel::updateStatus);
    connect(m_model, &HitModel::valueTyped, this, &SearchPanel::setValue);
}

void SearchPanel::followSession()
{
    disconnect(m_filterWatch);
    m_filter->setChecked(false);
    m_keepers.reset();
    m_model->setResults(std::make_shared<const SearchResults>());
    if (const Session* session = m_workspace.current()) {
        m_filterWatch = connect(session, &Session::filterChanged, this, [this] {
            if (!m_isFiltering)
                m_filter->setChecked(false);
        });
    }
    searchNow();
}

void SearchPanel::beginSearch(bool replacing)
{
    m_replacing->setChecked(replacing);
    QLineEdit* field = replacing && !m_query->field().text().isEmpty() ? m_replacement : &m_query->field();
    field->setFocus();
    field->selectAll();
}

void SearchPanel::step(int direction)
{
    if (m_isStale && !m_job.isRunning()) {
        m_pendingStep = m_query->field().text().isEmpty() ? 0 : direction;
        searchNow();
    }
    m_pendingStep = m_job.isRunning() ? direction : 0;
    const int count = m_model->rowCount();
    if (m_pendingStep != 0 || count == 0)
        return;
    const int row = m_view->currentIndex().row();
    m_view->setCurrentIndex(
        m_model->index((std::max(row, direction < 0 ? 0 : -1) + direction + count) % count, 0));
}

void SearchPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (m_isStale)
        searchNow();
}

void SearchPanel::requestTable()
{
    m_wantsTable = m_isStale;
    if (!m_isStale && m_model->rowCount() > 0)
        emit tableRequested(hitNodes(), hitsDescription());
}

void SearchPanel::searchSoon()
{
    m_isStale = true;
    m_job.cancel();
    m_pause.start();
    updateStatus();
}

void SearchPanel::searchNow()
{
    m_pause.stop();
    m_job.cancel();
    m_isStale = true;
    const Session* session = m_workspace.current();
    if (session == nullptr || m_query->field().text().isEmpty()) {
        showResults(SearchResults());
        return;
    }
    if (!isVisible() && !m_filter->isChecked() && m_pendingStep == 0)
        return;
    m_keepers = keepersOf(*session, m_keepers);
    const auto replacement =
        m_replacing->isChecked() ? std::optional(toStdString(m_replacement->text())) : std::nullopt;
    m_job.start(
        [snapshot = session->snapshot(), keepers = m_keepers, asked = m_query->query(), replacement](
            Progress& progress) { return runSearch(snapshot, keepers, asked, replacement, progress); },
        [this](Result<SearchResults> results) { showResults(std::move(results)); });
}

void SearchPanel::showResults(Result<SearchResults> results)
{
    m_isStale = false;
    m_empty->setText(results ? textWithoutRows(*results) : describeAsSentence(results.error()));

    const int row = m_view->currentIndex().row();
    const int column = m_view->currentIndex().column();
    const NodeId current = row < 0 ? noNode : m_model->results()->nodeAt(row);
    m_model->setResults(
        std::make_shared<const SearchResults>(results ? *std::move(results) : SearchResults()));
    m_view->fitColumns();
    {
        // Coming back to the same hit is not a jump.
        const QSignalBlocker quiet(m_view->selectionModel());
        m_view->setCurrentIndex(m_model->index(m_model->rowOf(current), column));
    }
    m_view->scrollTo(m_view->currentIndex());
    updateFilter();
    updateStatus();
    if (m_pendingStep != 0)
        step(m_pendingStep);
    if (m_wantsTable)
        requestTable();
}

std::vector<NodeId> SearchPanel::hitNodes() const
{
    std::vector<NodeId> nodes;
    nodes.reserve(m_model->results()->hits.size());
    for (const SearchHit& hit : m_model->results()->hits)
        nodes.push_back(hit.node);
    return nodes;
}

QString SearchPanel::hitsDescription() const
{
    return tr("Matches for “%1”").arg(singleLine(toStdString(m_query->field().text()), 60));
}

QString SearchPanel::textWithoutRows(const SearchResults& results) const
{
    if (m_workspace.current() == nullptr)
        return tr("Open a save to search it.");
    if (!results.snapshot)
        return tr("Type a word, several such as “player health”, or a path.");
    if (results.replacements && !results.hits.empty())
        return tr("No value would change. Only values are replaced, not the names of properties.");
    return tr("Nothing matches.");
}

void SearchPanel::updateStatus()
{
    const SearchResults& results = *m_model->results();
    const auto count = static_cast<qint64>(results.count());
    const qint64 ticked = static_cast<qint64>(m_model->tickedCount());
    m_replaceButton->setEnabled(!m_isStale && results.replacements && ticked > 0);
    const int row = m_view->currentIndex().row();
    if (m_job.isRunning())
        m_status->setText(tr("Searching…"));
    else if (count == 0)
        m_status->clear();
    else if (results.replacements)
        m_status->setText(tr("%L1 of %L2 to replace").arg(ticked).arg(count));
    else if (row >= 0)
        m_status->setText(tr("%L1 of %L2").arg(row + 1).arg(count));
    else if (count > m_model->rowCount())
        m_status->setText(
            Plural::tr("%Ln hits; the first %L1 are listed", nullptr, count).arg(m_model->rowCount()));
    else
        m_status->setText(Plural::tr("%Ln hits", nullptr, count));
}

void SearchPanel::updateFilter()
{
    Session* session = m_workspace.current();
    if (session == nullptr || !m_filter->isChecked() || m_isStale)
        return;
    const QScopedValueRollback ours(m_isFiltering, true);
    const SearchResults& results = *m_model->results();
    if (!results.snapshot) {
        session->clearFilter();
        return;
    }
    Session::NodeIds nodes = hitNodes();
    const QString description = hitsDescription();
    if (const auto& shown = session->filter();
        !shown || shown->nodes != nodes || shown->description != description)
        session->setFilter(std::move(nodes), description);
}

void SearchPanel::setValue(NodeId node, const QVariant& typed)
{
    const SnapshotPtr snapshot = m_model->results()->snapshot;
    if (Session* session = m_workspace.current()) {
        session->edit(snapshot, tr("Set %1").arg(displayName(snapshot->node(node))),
                      [node, typed](Editor& editor) { return applyTyped(editor, node, typed); });
    }
}

void SearchPanel::replaceTicked()
{
    Session* session = m_workspace.current();
    const std::shared_ptr<const SearchResults> results = m_model->results();
    if (session == nullptr || !results->replacements)
        return;
    const auto replace = [results, unticked = m_model->unticked()](Editor& editor) -> Status {
        if (editor.tree().stamp() != results->snapshot->tree().stamp())
            return Core::tr("the save has changed since the preview; nothing was replaced");
        std::vector<Replacement> ticked = *results->replacements;
        std::erase_if(ticked, [&unticked](const Replacement& each) { return unticked.contains(each.leaf); });
        return applyReplacements(editor, ticked);
    };
    session->edit(results->snapshot,
                  tr("Replace “%1”").arg(singleLine(toStdString(m_query->field().text()), 30)), replace);
}

} // namespace sw
