#pragma once

#include "model/items/outline.h"
#include "model/titles/object_title.h"

#include <QAbstractItemModel>

namespace sw {

/// An Outline for a view. A new one takes the old one's place, and the view keeps what it has expanded.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : int { NameColumn, ClassColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// Null empties the model. One of another opening resets it.
    void setOutline(std::shared_ptr<const Outline> next);
    const std::shared_ptr<const Outline>& outline() const { return m_outline; }
    /// The name of the first row, and what edited rows differ from. Repaint afterwards.
    void setFile(const QString& title, SnapshotPtr saved);

    const Outline::Item& itemAt(const QModelIndex& index) const;
    /// Of a section or a record; invalid when it has no row.
    QModelIndex indexOf(NodeId node) const;
    QModelIndex indexOfItem(Outline::Index item, int column = NameColumn) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString nameOf(const Outline::Item& item) const;
    QString iconOf(const Outline::Item& item) const;
    QString toolTipOf(const Outline::Item& item) const;

    std::shared_ptr<const Outline> m_outline;
    QString m_title;
    SnapshotPtr m_saved;
};

QString objectCountText(std::size_t count);
QString statementsLabel(std::string_view subject);
/// For themedIcon().
QString objectIconName(ObjectKind kind);
QString sectionIconName(const Node& section);

} // namespace sw
