#pragma once

#include "app/gui/workspace/job.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace sw {

/// In the status bar: the newest running job, its progress, and Cancel.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    explicit JobStatus(QWidget* parent = nullptr);

    void follow(Job& job, const QString& text);

private:
    struct Followed {
        QPointer<Job> job;
        QString text;
    };

    void refresh();

    QList<Followed> m_jobs;
    QTimer m_timer;
    QLabel* m_text;
    QProgressBar* m_bar;
};

} // namespace sw
