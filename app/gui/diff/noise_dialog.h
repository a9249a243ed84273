#pragma once

#include "app/gui/workspace/banner.h"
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
    Result<NoiseRules> typedLines() const;
    void showTypedLines();
    void showSettings();
    void useFile(const QString& path);
    void load();
    void save();

    QPlainTextEdit* m_patterns;
    QLineEdit* m_tolerance;
    QCheckBox* m_moves;
    QCheckBox* m_remember;
    QLabel* m_problem;
    QString m_file;
    bool m_following = false; ///< The lines and the settings below them follow each other.
};

/// What new comparisons start with: the rules in the file that the user chose for that, if any.
NoiseRules rememberedNoiseRules();
/// Posts what unmatchedRules() said, with a button that calls `editRules`. With none, the banner goes.
void showRuleWarnings(BannerStack& banners, const QStringList& warnings, std::function<void()> editRules);

} // namespace sw
