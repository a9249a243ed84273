#pragma once

#include "app/gui/values/choice_model.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeView;

namespace sw {

/// The list or tree that drops down from a field. Typing goes on in the field; Up and Down move here.
class ChoicePopup : public QFrame {
    Q_OBJECT

public:
    explicit ChoicePopup(QLineEdit& field);

    ChoiceModel& choices() { return m_model; }
    /// Shows what the model holds, below `message`. It hides if there is neither.
    void present(const QModelIndex& highlighted, const QString& message = {});
    /// Null while it is hidden, too.
    const PickerEntry* highlighted() const;

signals:
    void picked(const sw::PickerEntry& entry);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    QLineEdit& m_field;
    ChoiceModel m_model;
    QLabel* m_message;
    QTreeView* m_list;
};

} // namespace sw
