#include "app/gui/window/job_status.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace sw {

JobStatus::JobStatus(QWidget* parent)
    : QWidget(parent)
    , m_text(new QLabel)
    , m_bar(new QProgressBar)
{
    m_text->setTextFormat(Qt::PlainText);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(120, 8);
    m_bar->setAccessibleName(tr("Progress"));

    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelJob");
    cancel->setText(tr("Cancel"));
    cancel->setAutoRaise(true);
    cancel->setFixedHeight(fontMetrics().height() + 4);
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (!m_jobs.isEmpty() && m_jobs.back().job)
            m_jobs.back().job->cancel();
        refresh();
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text);
    layout->addWidget(m_bar);
    layout->addWidget(cancel);

    m_timer.setInterval(150);
    connect(&m_timer, &QTimer::timeout, this, &JobStatus::refresh);
}

void JobStatus::follow(Job& job, const QString& text)
{
    m_jobs.removeIf([&](const Followed& followed) { return followed.job == &job; });
    m_jobs.append({&job, text});
    if (!m_timer.isActive())
        m_timer.start();
}

void JobStatus::refresh()
{
    m_jobs.removeIf([](const Followed& followed) { return !followed.job || !followed.job->isRunning(); });
    setVisible(!m_jobs.isEmpty());
    if (m_jobs.isEmpty())
        return m_timer.stop();
    const int permille = m_jobs.back().job->permille();
    m_text->setText(fontMetrics().elidedText(m_jobs.back().text, Qt::ElideMiddle, 280));
    m_bar->setRange(0, permille > 0 ? 1000 : 0);
    m_bar->setValue(permille);
}

} // namespace sw
