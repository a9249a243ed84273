#pragma once

#include "app/gui/workspace/job.h"
#include "model/scrub/scrub.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace sw {

class BannerStack;

/// Shows what scrubbing would replace, and writes exactly that result to a new file.
class ScrubDialog : public QDialog {
    Q_OBJECT

public:
    /// `path` is the save's own, which is never replaced.
    ScrubDialog(SnapshotPtr snapshot, QString path, QWidget* parent);

    void writeTo(const QString& path);

signals:
    void written(const QString& path);

private:
    void schedulePreview();
    void preview();
    void list(const std::vector<Secret>& all, const Scrubbed* result);
    void present(Result<Scrubbed> result);
    void chooseFile();

    SnapshotPtr m_snapshot;
    QString m_path;
    std::optional<std::vector<Secret>> m_found;
    QSet<QString> m_unticked;
    std::optional<Slice> m_file; ///< Of the preview, while that is up to date and clean.

    QPlainTextEdit* m_texts;
    QTreeWidget* m_list;
    BannerStack* m_banners;
    QLabel* m_limits;
    QPushButton* m_save = nullptr;
    QTimer m_delay;
    Job m_job;
};

} // namespace sw
