#include "app/gui/diff/comparison_scope.h"

#include "model/base/text.h"
#include "model/diff/unmatched_rules.h"

namespace sw {

ComparisonScope::ComparisonScope(Comparison& comparison)
    : m_comparison(comparison)
{
    connect(&comparison, &Comparison::diffChanged, this, &ComparisonScope::summarizeAgain);
}

ComparisonScope::~ComparisonScope()
{
    Job::release(std::move(m_filtered));
    Job::release(std::move(m_shown));
}

void ComparisonScope::setFilter(ChangeFilter filter)
{
    m_filter = std::move(filter);
    emit filterChanged();
    summarizeAgain();
}

void ComparisonScope::setGrouping(SummaryGrouping grouping)
{
    m_options.grouping = grouping;
    m_chosen.clear();
    summarizeAgain();
}

void ComparisonScope::chooseLine(const LinePlace& place)
{
    if (std::exchange(m_chosen, place) != place)
        showChosen(true);
}

const SummaryLine* ComparisonScope::lineAt(const LinePlace& place) const
{
    const SummaryLine* line = nullptr;
    for (const int row : place)
        line = &(line != nullptr ? line->parts : m_filtered->summary.lines)[static_cast<std::size_t>(row)];
    return line;
}

void ComparisonScope::summarizeAgain()
{
    if (!m_comparison.diff())
        return;
    m_filterJob.start(
        [diff = m_comparison.diff(), filter = m_filter, options = m_options,
         earlier = m_filtered](Progress& progress) mutable {
            auto filtered = std::make_shared<Filtered>(Filtered{diff});
            Result<ChangeSelection> changes = selectChanges(*diff, filter, &progress);
            if (changes)
                filtered->changes = std::move(*changes);
            else
                filtered->problem = describe(changes.error());
            options.filter = filter;
            options.progress = &progress;
            filtered->summary = summarize(*diff, filtered->changes, options);
            if (earlier->diff == diff) {
                filtered->warnings = earlier->warnings;
            } else {
                for (const Error& warning : unmatchedRules(*diff))
                    filtered->warnings << describe(warning.message);
            }
            return filtered;
        },
        [this](std::shared_ptr<const Filtered> filtered) { takeSummary(std::move(filtered)); });
    emit started();
    m_filterJob.finishIfQuick();
}

/// The chosen line stays chosen for as long as there is one about the same thing.
void ComparisonScope::takeSummary(std::shared_ptr<const Filtered> filtered)
{
    LinePlace place;
    const std::vector<SummaryLine>* lines = &filtered->summary.lines;
    for (qsizetype depth = 1; depth <= m_chosen.size(); ++depth) {
        const SummaryLine& was = *lineAt(m_chosen.first(depth));
        const auto same = std::find_if(lines->begin(), lines->end(), [&](const SummaryLine& line) {
            return line.topic == was.topic && line.subject == was.subject;
        });
        if (same == lines->end())
            break;
        place << static_cast<int>(same - lines->begin());
        lines = &same->parts;
    }
    const bool byUser = filtered->diff == m_filtered->diff || place.size() != m_chosen.size();
    m_chosen = place;
    Job::release(std::exchange(m_filtered, std::move(filtered)));
    emit summaryChanged();
    showChosen(byUser);
}

void ComparisonScope::showChosen(bool byUser)
{
    m_showJob.start(
        [filtered = m_filtered, line = lineAt(m_chosen)](Progress&) {
            auto shown = std::make_shared<Shown>(
                Shown{filtered->diff, line != nullptr ? line->changes : filtered->changes});
            if (shown->changes.size() != shown->diff->changes().size())
                shown->counts =
                    std::make_shared<CountsByPairing>(countsByPairing(*shown->diff, shown->changes));
            return shown;
        },
        [this, byUser](std::shared_ptr<const Shown> shown) {
            Job::release(std::exchange(m_shown, std::move(shown)));
            emit shownChanged(byUser);
        });
    m_showJob.finishIfQuick();
}

} // namespace sw
