#pragma once

#include "model/merge/conflict_parts.h"

#include <QAbstractItemModel>

namespace sw {

/// The conflicts of a merge, and what the user has chosen for each. Under each are the parts that differ.
class ConflictModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Chosen, Place, Base, Ours, Theirs, ColumnCount };

    ConflictModel(MergePtr merge, QObject* parent);

    const MergePtr& merge() const { return m_merge; }
    /// The same saves, planned again. What was chosen stays for the conflicts that do.
    void setMerge(MergePtr merge);

    /// The conflict that a row is or belongs to; -1 for none.
    static int conflictOf(const QModelIndex& index);
    const std::vector<Choice>& choices() const { return m_choices; }
    int openCount() const;
    /// The first open one after `row`, going round; -1 when all are settled.
    int nextOpen(int row) const;
    void choose(int row, Choice choice);
    void chooseForOpen(Choice choice);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const std::vector<ConflictPart>& parts(int conflict) const;
    QString cell(const QModelIndex& index) const;
    /// For the eye; the tooltip has the exact cell().
    QString shortCell(const QModelIndex& index) const;

    MergePtr m_merge;
    std::vector<Choice> m_choices;
    mutable std::map<int, std::vector<ConflictPart>> m_parts; ///< Found when a conflict is first opened.
};

} // namespace sw
