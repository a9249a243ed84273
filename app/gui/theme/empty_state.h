#pragma once

#include <QLabel>

class QAbstractItemView;

namespace sw {

/// Quiet, centred text that says what to do next where there is nothing to show.
class EmptyState : public QLabel {
    Q_OBJECT

public:
    explicit EmptyState(const QString& text, QWidget* parent = nullptr);

    /// One that lies over `view` whenever its model has no rows. Set the model first.
    static EmptyState* over(QAbstractItemView& view, const QString& text);
};

} // namespace sw
