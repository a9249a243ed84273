#pragma once

#include <QStyledItemDelegate>

namespace sw {

class DiffModel;

/// Colours the cells of a comparison by what happened to their row.
class DiffDelegate : public QStyledItemDelegate {
public:
    DiffDelegate(const DiffModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    bool showsCounts(const QModelIndex& index) const;

    const DiffModel& m_model;
};

} // namespace sw
