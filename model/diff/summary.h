#pragma once

#include "model/diff/events.h"

namespace sw {

/// Some changes that belong together. Text from a save has no control characters.
struct SummaryLine {
    Topic topic = Topic::Field;
    ChangeKind kind = ChangeKind::Changed; ///< Changed where they are of several kinds.
    QString subject{};                     ///< `Vanished`, a class or a field.
    bool subjectIsName = false;            ///< Whether that is text from a save.
    QString extent{};                      ///< `3 objects`, or the name of the only one. May be empty.
    QString detail{};                      ///< Classes with their counts, or values.
    ChangeSelection changes{};
    std::vector<SummaryLine> parts{}; ///< The same changes in smaller groups.
    bool open = false;                ///< `detail` leaves out some of the parts, and there is room for them.
};

enum class SummaryGrouping : std::uint8_t {
    Story, ///< What vanished, appeared and moved, the fields that tell most, and what is folded.
    ByClass,
    ByField,
};

struct SummaryOptions {
    SummaryGrouping grouping = SummaryGrouping::Story;
    /// Of a Story. The fields that do not fit share one line.
    std::size_t mostLines = 24;
    /// What made the selection. Of a level that came or went, only the objects that pass it are counted.
    ChangeFilter filter{};
    Progress* progress = nullptr;
};

/// Each selected change is in at least one line.
struct Summary {
    ChangeCounts counts{};
    std::vector<SummaryLine> lines{};
};

/// It builds the saves' object graphs, so call it in a job.
Summary summarize(const Diff& diff, const ChangeSelection& selection, const SummaryOptions& options = {});

} // namespace sw
