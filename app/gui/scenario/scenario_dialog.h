#pragma once

#include "app/gui/scenario/scenario_preview.h"
#include "app/gui/workspace/session.h"

#include <QDialog>
#include <QFileSystemWatcher>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace sw {

/// Shows what a scenario would change, as its parameters are typed, and applies it as one undo step.
class ScenarioDialog : public QDialog {
    Q_OBJECT

public:
    ScenarioDialog(Session& session, QWidget* parent);

    void accept() override;

    /// The scenario that was last applied or written, which the dialog starts with.
    static QString lastFile();
    static void setLastFile(const QString& path);
    static QString fileFilter();

private:
    QWidget* makeFileRow();
    QTreeWidget* makeChangeList();
    QString file() const;
    Bindings bindings() const;

    void scheduleRefresh();
    void refresh();
    void showPreview(const ScenarioPreview& preview);
    void showParameters(const std::vector<Parameter>& parameters);
    void showChanges(const ScenarioPreview& preview);
    void showMessage(const QString& text, Tone tone);

    Session& m_session;
    QLineEdit* m_file = nullptr;
    QFormLayout* m_form = nullptr;
    QTreeWidget* m_changes = nullptr;
    QLabel* m_message = nullptr;
    QCheckBox* m_force = nullptr;
    QPushButton* m_apply = nullptr;
    std::vector<std::pair<Parameter, QComboBox*>> m_fields;

    SnapshotPtr m_result; ///< Null while what is shown is out of date.
    Job m_job;
    QTimer m_typingPause;
    QFileSystemWatcher m_watcher;
};

} // namespace sw
