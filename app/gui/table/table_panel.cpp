#include "app/gui/table/table_panel.h"

#include "app/gui/search/place_text.h"
#include "app/gui/table/column_chooser.h"
#include "app/gui/theme/empty_state.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/items/node_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace sw {

TablePanel::TablePanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_model(new TableModel(this))
    , m_view(new TableView(*m_model))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeControls());
    layout->addWidget(m_view);
    m_empty = EmptyState::over(*m_view, {});
    setFocusProxy(m_view);
    connectView();
    connect(&workspace, &Workspace::currentChanged, this, &TablePanel::followSession);
    connect(&workspace, &Workspace::snapshotChanged, this, &TablePanel::followEdit);
    followSession();
}

QLayout* TablePanel::makeControls()
{
    const auto named = [](auto* widget, const char* name, const QString& title) {
        widget->setObjectName(name);
        widget->setAccessibleName(title);
        return widget;
    };
    m_sources = named(new QComboBox, "tableSource", tr("Class, struct or list to show"));
    m_sources->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sources->setMinimumContentsLength(12);
    m_sources->setMaxVisibleItems(20);
    m_sources->setEditable(true);
    m_sources->setInsertPolicy(QComboBox::NoInsert);
    m_sources->lineEdit()->setPlaceholderText(m_sources->accessibleName());
    m_sources->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_sources->completer()->setFilterMode(Qt::MatchContains);
    connect(m_sources, &QComboBox::activated, this, [this](int index) {
        m_view->setFocus();
        open(TableSource(m_offers[index].source));
    });

    m_filter = named(new QLineEdit, "tableFilter", tr("Filter the rows"));
    m_filter->setPlaceholderText(tr("Filter: text, or Health < 50"));
    m_filter->setClearButtonEnabled(true);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_request.filter = text;
        load(Order::Renew);
    });
    m_columns = named(new QPushButton(tr("Columns…")), "tableColumns", tr("Choose columns"));
    connect(m_columns, &QPushButton::clicked, this, &TablePanel::chooseColumns);
    m_status = new QLabel;
    m_status->setObjectName("tableStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_operation = named(new QComboBox, "tableOperation", tr("What to do to the selected cells"));
    m_operation->addItem(tr("Set to"));
    m_operation->addItem(tr("Multiply by"), static_cast<int>(Arithmetic::Multiply));
    m_operation->addItem(tr("Divide by"), static_cast<int>(Arithmetic::Divide));
    m_operation->addItem(tr("Add"), static_cast<int>(Arithmetic::Add));
    m_operation->addItem(tr("Subtract"), static_cast<int>(Arithmetic::Subtract));
    m_operand = named(new QLineEdit, "tableOperand", tr("Value for the selected cells"));
    m_operand->setPlaceholderText(tr("Value"));
    m_apply = named(new QPushButton(tr("Apply")), "tableApply", tr("Apply to the selected cells"));
    m_apply->setToolTip(m_apply->accessibleName());
    connect(m_operand, &QLineEdit::returnPressed, m_apply, &QPushButton::click);
    connect(m_apply, &QPushButton::clicked, this, &TablePanel::applyOperation);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(6);
    row->addWidget(m_sources, 5);
    row->addWidget(m_filter, 4);
    row->addWidget(m_columns);
    row->addWidget(m_status, 4);
    row->addWidget(m_operation);
    row->addWidget(m_operand, 2);
    row->addWidget(m_apply);
    return row;
}

void TablePanel::connectView()
{
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, &TablePanel::showMenu);
    connect(m_view, &TableView::copyRequested, this, [this] { copy(false); });
    connect(m_view, &TableView::pasteRequested, this, &TablePanel::paste);
    connect(m_view->horizontalHeader(), &QHeaderView::sectionClicked, this, &TablePanel::sortBy);
    connect(m_view->verticalHeader(), &QHeaderView::sectionClicked, this, &TablePanel::selectInTree);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TablePanel::updateStatus);
    connect(m_model, &TableModel::cellTyped, this, &TablePanel::setCell);
}

Session* TablePanel::session() const
{
    Session* current = m_workspace.current();
    const SnapshotPtr& shown = m_model->contents().snapshot;
    return current != nullptr && shown && &current->snapshot()->save() == &shown->save() ? current : nullptr;
}

void TablePanel::followSession()
{
    for (const QMetaObject::Connection& watch : std::exchange(m_sessionWatches, {}))
        disconnect(watch);
    m_model->setContents({});
    m_model->setSaved(nullptr);
    m_sources->clear();
    if (Session* current = m_workspace.current()) {
        m_sessionWatches << connect(current, &Session::wasReset, this, &TablePanel::followSession);
        m_sessionWatches << connect(&current->document(), &Document::savedChanged, this,
                                    &TablePanel::followEdit);
    }
    // A type means the same in the next save; an id does not.
    open({.className = m_request.source.className, .structType = m_request.source.structType});
}

void TablePanel::followEdit()
{
    load(Order::Keep);
}

void TablePanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (m_isStale)
        load(Order::Renew);
}

void TablePanel::open(const TableSource& source)
{
    if (source.isEmpty() || source != m_request.source) {
        m_request = {source};
        const QSignalBlocker quiet(m_filter);
        m_filter->clear();
    }
    load(Order::Renew);
}

void TablePanel::load(Order order)
{
    m_loadJob.cancel();
    m_isStale = true;
    m_needsOrder = m_needsOrder || order == Order::Renew;
    const Session* current = m_workspace.current();
    m_empty->setText(current == nullptr ? tr("Open a save to see its records as a table.") : tr("Reading…"));
    updateStatus();
    if (current == nullptr || !isVisible())
        return;
    m_request.keepers = keepersOf(*current, m_request.keepers);
    m_loadJob.start(
        [snapshot = current->snapshot(), request = m_request, previous = m_model->contents(),
         keep = !m_needsOrder](Progress& progress) {
            return loadTable(snapshot, request, previous, keep, progress);
        },
        [this](LoadedTable loaded) { showTable(std::move(loaded)); });
    m_loadJob.finishIfQuick();
    m_workspace.showProgress(m_loadJob, tr("Making the table"));
}

void TablePanel::showTable(LoadedTable loaded)
{
    const bool isFirst = m_sources->count() == 0;
    if (isFirst && loaded.contents.table->rows().empty() && !m_request.source.isEmpty()) {
        open({}); // The class of the last save is not in this one.
        return;
    }
    m_isStale = false;
    m_needsOrder = false;
    m_request.source = loaded.source;
    listSources(loaded);
    m_empty->setText(!loaded.contents.table->rows().empty() ? tr("No row passes the filter.")
                         : loaded.offers.empty()
                         ? tr("This save has no objects or lists of records.")
                         : tr("There are no rows. Choose another class or list above."));

    const QStringList shownBefore = m_request.columns;
    m_request.columns.clear();
    for (const std::uint32_t column : loaded.contents.columns)
        m_request.columns << toQString(loaded.contents.table->columns()[column].path);
    const QList<int> widths = m_view->columnWidths();
    const int wholeColumn = m_view->wholeSelectedColumn();
    m_model->setSaved(m_workspace.current()->document().saved());
    const bool sameCells = m_model->setContents(std::move(loaded.contents));
    if (shownBefore != m_request.columns || widths.size() != m_model->columnCount()) {
        m_view->fitColumns();
    } else if (!sameCells) {
        for (int column = 0; column < widths.size(); ++column)
            m_view->setColumnWidth(column, widths[column]);
        m_view->selectWholeColumn(wholeColumn);
    }
    m_view->widenCutColumns();
    if (loaded.beginsWithHits)
        m_view->selectWholeColumn(0);
    m_view->verticalHeader()->viewport()->update();
    m_view->horizontalHeader()->setSortIndicator(
        static_cast<int>(m_request.columns.indexOf(m_request.sortPath)),
        m_request.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    updateStatus();
}

QString TablePanel::titleOf(const Snapshot& snapshot, const TableSource& source)
{
    if (source.picked)
        return source.picked->description;
    if (!source.structType.empty())
        return tr("Every %1").arg(singleLine(source.structType));
    return snapshot.tree().contains(source.list) ? placeText(snapshot, snapshot.node(source.list))
                                                 : shortName(source.className);
}

void TablePanel::listSources(const LoadedTable& loaded)
{
    const Snapshot& snapshot = *loaded.contents.snapshot;
    m_offers = loaded.offers;
    const auto isShown = [&loaded](const TableOffer& offer) { return offer.source == loaded.source; };
    if (!loaded.source.isEmpty() && std::none_of(m_offers.begin(), m_offers.end(), isShown))
        m_offers.insert(m_offers.begin(), {loaded.source, loaded.contents.table->rows().size()});

    QStringList titles;
    for (const TableOffer& offer : m_offers)
        titles << tr("%1 (%L2)")
                      .arg(titleOf(snapshot, offer.source), QLocale().toString(qulonglong{offer.rowCount}));
    m_sources->clear();
    m_sources->addItems(titles);
    m_sources->setCurrentIndex(
        static_cast<int>(std::find_if(m_offers.begin(), m_offers.end(), isShown) - m_offers.begin()));
    m_sources->lineEdit()->setCursorPosition(0);
}

void TablePanel::updateStatus()
{
    qint64 selected = 0;
    for (const CellRange& range : m_view->selectedRanges())
        selected += qint64{range.bottom - range.top + 1} * (range.right - range.left + 1);
    const auto all = static_cast<qint64>(m_model->contents().table->rows().size());
    m_apply->setEnabled(selected > 0);
    m_columns->setEnabled(all > 0);
    if (selected > 1)
        m_status->setText(Plural::tr("%Ln cells selected", nullptr, selected));
    else if (m_model->rowCount() < all)
        m_status->setText(Plural::tr("%L1 of %Ln rows", nullptr, all).arg(m_model->rowCount()));
    else
        m_status->clear();
}

/// Up, then down, then back to the order of the file.
void TablePanel::sortBy(int column)
{
    const QString path = m_request.columns.value(column);
    const bool again = path == m_request.sortPath;
    m_request.sortPath = again && m_request.descending ? QString() : path;
    m_request.descending = again && !m_request.descending;
    load(Order::Renew);
}

void TablePanel::chooseColumns()
{
    ColumnChooser chooser(m_model->contents(), this);
    if (chooser.exec() != QDialog::Accepted || session() == nullptr)
        return;
    rememberColumns(*session()->snapshot(), m_request.source, chooser.chosen());
    m_request.columns = chooser.chosen();
    load(Order::Renew);
}

void TablePanel::showMenu(const QPoint& at)
{
    const QModelIndex current = m_view->currentIndex();
    if (!current.isValid())
        return;
    QMenu menu(this);
    menu.addAction(themedIcon("copy"), tr("&Copy"), this, [this] { copy(false); });
    menu.addAction(tr("Copy with &Headings"), this, [this] { copy(true); });
    menu.addAction(themedIcon("paste"), tr("&Paste"), this, &TablePanel::paste);
    menu.addSeparator();
    menu.addAction(tr("&Sort by This Column"), this, [this, column = current.column()] { sortBy(column); });
    menu.addAction(themedIcon("target"), tr("Show in the &Tree"), this, &TablePanel::selectInTree);
    menu.exec(m_view->viewport()->mapToGlobal(at));
}

} // namespace sw
