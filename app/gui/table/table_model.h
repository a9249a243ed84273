#pragma once

#include "model/search/keepers.h"
#include "model/table/cell_edits.h"

#include <QAbstractTableModel>

namespace sw {

/// A table with the snapshot that it was made from, and the part of it that shows.
struct TableContents {
    SnapshotPtr snapshot{};
    std::shared_ptr<const Table> table = std::make_shared<const Table>();
    std::vector<std::uint32_t> rows{};
    std::vector<std::uint32_t> columns{};
    KeepersPtr keepers{};
    bool isOneList = false;
    SnapshotPtr withDefaults{}; ///< The same save, with the absent cells whose defaults are known.

    /// Whose a row is, and which of theirs.
    QString nameOf(NodeId row) const;
};

class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const TableContents& contents() const { return m_contents; }
    /// With the same rows and columns as before, the selection stays. Returns whether they were.
    bool setContents(TableContents contents);
    /// Cells that differ from this snapshot are marked as edited.
    void setSaved(SnapshotPtr saved);

    CellPlace placeOf(int row, int column) const
    {
        return {m_contents.rows[row], m_contents.columns[column]};
    }
    /// Null where the row lacks that property.
    Node cellAt(int row, int column) const;
    NodeId recordAt(int row) const { return m_contents.table->rows()[m_contents.rows[row]]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// `typed` is as ValueDelegate gives it.
    void cellTyped(int row, int column, const QVariant& typed);

private:
    void nameColumns();
    QVariant absentData(CellPlace place, int role) const;

    TableContents m_contents;
    SnapshotPtr m_saved;
    QStringList m_headings;
};

} // namespace sw
