#pragma once

#include "app/gui/workspace/job.h"
#include "model/document/version_store.h"
#include "model/history/findings.h"

#include <QAbstractTableModel>

namespace sw {

/// A row for each version, oldest first. The answers to the inquiry come in as the saves are read, one
/// at a time, so that no more than one is in memory.
class TimelineModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TimeColumn, FileColumn, ValueColumn, StandingColumn, ColumnCount };
    using SettingsFor = std::function<LoadSettings(const QString& origin)>;

    TimelineModel(SettingsFor settingsFor, QObject* parent);

    void setVersions(const std::vector<Version>& versions);
    const Version& version(int row) const { return m_rows[static_cast<std::size_t>(row)].version; }
    void setInquiry(Inquiry inquiry);
    const Inquiry& inquiry() const { return *m_inquiry; }

    std::optional<double> number(int row) const;
    Standing standing(int row) const { return m_standings[static_cast<std::size_t>(row)]; }
    /// The first row that breaks an expectation, or -1.
    int firstBroken() const;
    /// The save that a row other than the first follows: the previous one of its kind, where that is known.
    int rowBefore(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Each row has its answer.
    void answered();

private:
    struct Row {
        Version version;
        std::optional<Result<Finding>> answer{};

        const Finding* finding() const { return answer && *answer ? &**answer : nullptr; }
    };

    const Finding* findingAt(int row) const { return m_rows[static_cast<std::size_t>(row)].finding(); }
    void readNext();
    void answersChanged();
    QString text(int row, int column) const;
    QString valueText(const Row& row) const;
    QString standingText(int row) const;
    bool valueChangedAt(int row) const;

    SettingsFor m_settingsFor;
    std::shared_ptr<const Inquiry> m_inquiry = std::make_shared<Inquiry>();
    std::vector<Row> m_rows;
    std::vector<Standing> m_standings;
    Job m_job;
};

} // namespace sw
