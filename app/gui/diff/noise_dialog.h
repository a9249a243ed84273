#pragma once

#include "model/diff/noise_rules.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace sw {

/// Edits noise rules, and reads and writes the file that a team shares.
class NoiseDialog : public QDialog {
    Q_OBJECT

public:
    NoiseDialog(const NoiseRules& rules, QWidget* parent);

    /// The dialog is not accepted while this fails.
    Result<NoiseRules> rules() const;
    void accept() override;

private:
    void fill(const NoiseRules& rules);
    void useFile(const QString& path);
    void load();
    void save();

    QPlainTextEdit* m_patterns;
    QLineEdit* m_tolerance;
    QCheckBox* m_moves;
    QCheckBox* m_remember;
    QLabel* m_problem;
    QString m_file;
};

/// What new comparisons start with: the rules in the file that the user chose for that, if any.
NoiseRules rememberedNoiseRules();

} // namespace sw
