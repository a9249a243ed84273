#pragma once

#include "serialization/archive/read_limits.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QSpinBox;

namespace sw {

/// The limits, the profile file and the Oodle library. Accepting stores them, for the files that are opened
/// afterwards.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget* parent);

    void accept() override;

private:
    QWidget* makeLimitsGroup();
    QWidget* makeProfileGroup();
    QWidget* makeOodleGroup();
    QWidget* makeFileGroup(QLineEdit*& field, const QString& title, const QString& hint,
                           const QString& button, const QString& request);
    void showLimits(const Limits& limits);

    QSpinBox* m_payload = nullptr;
    QSpinBox* m_depth = nullptr;
    QSpinBox* m_nodes = nullptr;
    QSpinBox* m_layoutSteps = nullptr;
    QLineEdit* m_profile = nullptr;
    QLineEdit* m_oodle = nullptr;
    QLabel* m_error = nullptr;
};

} // namespace sw
