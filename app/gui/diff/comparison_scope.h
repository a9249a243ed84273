#pragma once

#include "app/gui/diff/comparison.h"
#include "model/diff/summary.h"

namespace sw {

/// Which of a comparison's changes are on show. The filter narrows the summary, and a line of the summary
/// narrows the rows.
class ComparisonScope : public QObject {
    Q_OBJECT

public:
    struct Filtered {
        DiffPtr diff;
        ChangeSelection changes{};
        Summary summary{};
        QString problem{};      ///< Why the filter lets nothing pass.
        QStringList warnings{}; ///< Of noise rules that match nothing.
    };
    struct Shown {
        DiffPtr diff;
        ChangeSelection changes{};
        std::shared_ptr<const CountsByPairing> counts{}; ///< Null when they are all of the diff's.
    };
    /// A line of the summary by its row at each level. Empty for all of them.
    using LinePlace = QList<int>;

    explicit ComparisonScope(Comparison& comparison);
    ~ComparisonScope() override;

    const ChangeFilter& filter() const { return m_filter; }
    void setFilter(ChangeFilter filter);
    void setGrouping(SummaryGrouping grouping);
    /// For the summaries from now on.
    void setMostLines(std::size_t lines) { m_options.mostLines = lines; }
    void chooseLine(const LinePlace& place);

    /// Their diffs are null until the first is ready, and may lag behind the comparison's.
    const Filtered& filtered() const { return *m_filtered; }
    const Shown& shown() const { return *m_shown; }
    const LinePlace& chosenPlace() const { return m_chosen; }
    /// Null for an empty place.
    const SummaryLine* lineAt(const LinePlace& place) const;
    Job& job() { return m_filterJob; }

signals:
    void started();
    void filterChanged();
    void summaryChanged();
    /// `byUser` unless only the diff is new.
    void shownChanged(bool byUser);

private:
    void summarizeAgain();
    void takeSummary(std::shared_ptr<const Filtered> filtered);
    void showChosen(bool byUser);

    Comparison& m_comparison;
    ChangeFilter m_filter;
    SummaryOptions m_options;
    LinePlace m_chosen;
    std::shared_ptr<const Filtered> m_filtered = std::make_shared<Filtered>();
    std::shared_ptr<const Shown> m_shown = std::make_shared<Shown>();
    Job m_filterJob, m_showJob;
};

} // namespace sw
