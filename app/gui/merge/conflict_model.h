#pragma once

#include "model/merge/merge.h"

#include <QAbstractTableModel>

namespace sw {

/// The conflicts of a merge, and what the user has chosen for each.
class ConflictModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Chosen, Place, Base, Ours, Theirs, ColumnCount };

    ConflictModel(MergePtr merge, QObject* parent);

    const std::vector<Choice>& choices() const { return m_choices; }
    int openCount() const;
    /// The first open one after `row`, going round; -1 when all are settled.
    int nextOpen(int row) const;
    void choose(int row, Choice choice);
    void chooseForOpen(Choice choice);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString cell(int row, int column) const;

    MergePtr m_merge;
    std::vector<Choice> m_choices;
};

} // namespace sw
