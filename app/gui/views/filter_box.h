#pragma once

#include <QLineEdit>

class QAbstractItemView;

namespace sw {

/// The box above a tree that filters it. Esc empties it; Down and Enter go to the tree.
class FilterBox : public QLineEdit {
    Q_OBJECT

public:
    FilterBox(const QString& name, const QString& placeholder, QAbstractItemView& view);

signals:
    /// The tree has the focus now, and should pick its first match.
    void accepted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QAbstractItemView& m_view;
};

} // namespace sw
