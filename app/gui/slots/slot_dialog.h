#pragma once

#include <QDialog>

namespace sw {

/// Asks which of a game's saves a test save is to stand in for.
class SlotDialog : public QDialog {
    Q_OBJECT

public:
    SlotDialog(const QString& testSaveName, QWidget* parent);

    const QString& slot() const { return m_slot; }

private:
    void choose(const QString& slot);

    QString m_slot;
};

} // namespace sw
