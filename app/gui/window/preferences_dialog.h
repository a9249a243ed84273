#pragma once

#include "serialization/archive/read_limits.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QSpinBox;

namespace sw {

/// The limits and the profile file. Accepting stores them, for the files that are opened afterwards.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget* parent);

    void accept() override;

private:
    QWidget* makeLimitsGroup();
    QWidget* makeProfileGroup();
    void showLimits(const Limits& limits);

    QSpinBox* m_payload = nullptr;
    QSpinBox* m_depth = nullptr;
    QSpinBox* m_nodes = nullptr;
    QSpinBox* m_layoutSteps = nullptr;
    QLineEdit* m_profile = nullptr;
    QLabel* m_profileError = nullptr;
};

} // namespace sw
