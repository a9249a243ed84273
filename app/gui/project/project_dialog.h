#pragma once

#include <QDialog>

class QLabel;
class QListWidget;

namespace sw {

class ProjectKeeper;
class Session;

/// Shows where a save's schema comes from and what could not be read, and lets the user change the sources.
class ProjectDialog : public QDialog {
    Q_OBJECT

public:
    ProjectDialog(ProjectKeeper& keeper, Session& session, QWidget* parent);

private:
    void addSource(const QString& path);
    void removeSource();
    void refresh();

    ProjectKeeper& m_keeper;
    Session& m_session;
    QListWidget* m_sources;
    QPushButton* m_remove;
    QLabel* m_summary;
    QListWidget* m_skipped;
};

} // namespace sw
