#pragma once

#include "app/gui/values/cell_value.h"

#include <QAbstractItemDelegate>
#include <QWidget>

class QKeyEvent;
class QLineEdit;

namespace sw {

class ValuePicker;

/// Edits one value in its row: a field for it or for each of its parts, with the aids that suit its type.
/// Text that the value cannot take is marked as it is typed, and Enter does not accept it.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    ValueEditor(const CellValue& value, int firstPart, QWidget* parent);

    /// As applyTyped() takes it, once. Invalid if nothing was changed, so that the value keeps its bits.
    QVariant takeTyped();

signals:
    void finished(bool accepted, QAbstractItemDelegate::EndEditHint hint);
    /// It has closed, and a larger editor should go on from `text`.
    void dialogRequested(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// Keys that the fields ignore, such as Shift, must not reach the view and move its cursor.
    void keyPressEvent(QKeyEvent*) override {}

private:
    QLineEdit* addField(const QString& label, const QString& text);
    void addAids(QLineEdit& field);
    void addAid(QLineEdit& field, const QString& icon, const QString& text, const std::function<void()>& use);
    void addPicker(QLineEdit& field);
    void showCalendar(QLineEdit& field);
    void continueInDialog();

    void spreadOverParts(qsizetype field);

    /// As applyTyped() takes it.
    QString typedIn(qsizetype field) const;
    bool isChanged(qsizetype field) const;
    /// Empty when the field's text will do.
    QString complaintAbout(qsizetype field) const;
    void markValidity(qsizetype field);
    bool pressKey(qsizetype field, const QKeyEvent& key);
    void acceptIfValid(QAbstractItemDelegate::EndEditHint hint);
    void finish(bool accepted, QAbstractItemDelegate::EndEditHint hint = QAbstractItemDelegate::NoHint);

    CellValue m_value;
    QList<QLineEdit*> m_fields;
    QStringList m_initial;
    ValuePicker* m_picker = nullptr;
    bool m_finished = false;
};

} // namespace sw
