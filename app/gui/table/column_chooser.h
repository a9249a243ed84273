#pragma once

#include "app/gui/table/table_model.h"

#include <QDialog>

class QListWidget;

namespace sw {

/// Asks which of a table's columns to show.
class ColumnChooser : public QDialog {
    Q_OBJECT

public:
    ColumnChooser(const TableContents& contents, QWidget* parent);

    /// The paths of the ticked columns: those that showed before in their order, then the new ones.
    QStringList chosen() const;

private:
    void tickVisible(Qt::CheckState state);

    QListWidget* m_list;
};

} // namespace sw
