#pragma once

#include "app/gui/workspace/job.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace sw {

class Session;

/// Asks for a path and goes there. It stays open, and says why, when the path leads nowhere.
class GoToDialog : public QDialog {
    Q_OBJECT

public:
    GoToDialog(Session& session, QWidget* parent);

private:
    void go();

    Session& m_session;
    QLineEdit* m_path;
    QLabel* m_message;
    Job m_job;
};

} // namespace sw
