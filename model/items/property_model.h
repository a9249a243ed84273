#pragma once

#include "model/edit/editor.h"
#include "model/items/item_roles.h"
#include "model/items/property_rows.h"

#include <QAbstractItemModel>

namespace sw {

/// The properties of one node, or those that several objects have in common.
/// It never changes a snapshot: setData() asks for the edit, and the next snapshot shows it.
class PropertyModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : int { NameColumn, ValueColumn, TypeColumn, ColumnCount };
    enum PropertyRole : int {
        TitledRole = FirstFreeRole, ///< True for an element whose value is what it holds.
        EmptySlotRole,              ///< True for one that holds nothing.
        ResettableRole,             ///< True where the value is not its known default.
    };
    using Change = std::function<Status(Editor&)>;

    using QAbstractItemModel::QAbstractItemModel;

    /// Starts afresh. The first of `subjects` is shown, and an edit goes to all of them.
    void show(SnapshotPtr snapshot, std::vector<NodeId> subjects,
              std::shared_ptr<const Narrowing> narrowing = nullptr);
    const std::vector<NodeId>& subjects() const { return m_subjects; }
    const PropertyRows& rows() const { return m_rows; }

    /// These keep the view's selection and what it has expanded.
    void setSnapshot(SnapshotPtr next);
    void setNarrowing(std::shared_ptr<const Narrowing> narrowing);
    void setAbsent(AbsentLists absent);
    /// Both at once, for a narrowing that names stand-ins.
    void setAbsent(AbsentLists absent, std::shared_ptr<const Narrowing> narrowing);
    /// It lasts across show(). A column below 0 brings back the stored order.
    void sort(int column, Qt::SortOrder order) override;
    /// What edited rows differ from. Repaint afterwards.
    void setSaved(SnapshotPtr saved) { m_saved = std::move(saved); }

    /// Invalid when the node is not shown.
    QModelIndex indexOf(NodeId node) const;
    /// Of the rows of a transform.
    static QStringList placementNames();
    static PropertyRow rowAt(const QModelIndex& index);
    /// Asks for the absent property at `index` to be added, and a container to get an element.
    void addAbsent(const QModelIndex& index);
    /// Finds the node, and what stands in its place in each other subject. Any thread may call the result.
    std::function<std::vector<NodeId>(const Tree&)> counterpartsOf(NodeId node) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    QModelIndex sibling(int row, int column, const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& typed, int role) override;

signals:
    void editRequested(const QString& text, const sw::PropertyModel::Change& change);
    /// `add` returns the new property.
    void additionRequested(const QString& text,
                           const std::function<sw::Result<sw::NodeId>(sw::Editor&)>& add);

private:
    QModelIndex indexOf(PropertyRow row, int column) const;
    void relayout(PropertyRows next);

    // property_model_data.cpp
    QVariant nodeData(PropertyRow row, int column, int role) const;
    QVariant valueData(PropertyRow row, int role) const;
    QVariant groupData(PropertyRow row, int column, int role) const;
    QVariant placementData(PropertyRow row, int column, int role) const;
    QVariant absentData(PropertyRow row, int column, int role) const;
    std::uint32_t mixedParts(NodeId node) const;
    bool canEdit(PropertyRow row) const;

    PropertyRows m_rows;
    std::vector<NodeId> m_subjects;
    SnapshotPtr m_saved;
};

} // namespace sw
