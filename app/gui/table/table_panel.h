#pragma once

#include "app/gui/table/cell_selection.h"
#include "app/gui/table/table_loading.h"
#include "app/gui/workspace/job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace sw {

class Session;
class Workspace;

/// The rows of a TableSource as a spreadsheet.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(Workspace& workspace);

    /// With an empty source, the most numerous class.
    void open(const TableSource& source);
    QSize sizeHint() const override { return {800, 300}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Order : std::uint8_t { Keep, Renew };

    QLayout* makeControls();
    void connectView();
    void followSession();
    void followEdit();

    void load(Order order);
    void showTable(LoadedTable loaded);
    static QString titleOf(const Snapshot& snapshot, const TableSource& source);
    void listSources(const LoadedTable& loaded);
    void updateStatus();
    void sortBy(int column);
    void chooseColumns();
    void showMenu(const QPoint& at);

    /// Null unless the table shown is of the current save.
    Session* session() const;
    CellSelection selection() const { return {m_model->contents(), m_view->selectedRanges()}; }
    void setCell(int row, int column, const QVariant& typed);
    void applyOperation();
    void copy(bool withHeadings);
    void paste();
    void selectInTree();

    Workspace& m_workspace;
    TableModel* m_model;
    TableView* m_view;
    QComboBox* m_sources = nullptr;
    QLineEdit* m_filter = nullptr;
    QComboBox* m_operation = nullptr;
    QLineEdit* m_operand = nullptr;
    QPushButton* m_apply = nullptr;
    QPushButton* m_columns = nullptr;
    QLabel* m_status = nullptr;
    QLabel* m_empty = nullptr;

    TableRequest m_request;
    std::vector<TableOffer> m_offers; ///< Parallel to m_sources.
    bool m_isStale = true;
    bool m_needsOrder = true; ///< Until a load that sorts and filters afresh has come back.
    Job m_loadJob;
    Job m_copyJob;
    QList<QMetaObject::Connection> m_sessionWatches;
};

} // namespace sw
