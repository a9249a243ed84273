#pragma once

#include "model/diff/selection.h"
#include "model/document/snapshot_paths.h"

namespace sw {

/// A change in words. Text from a save is quoted and has no control characters.
struct ChangeText {
    QString path;
    BySide<QString> value; ///< Empty on a side that has nothing to say.
    QString delta;

    /// `1 -> 5 (+4)`
    QString values() const;
};

/// Words many changes of one diff.
class ChangeWriter {
public:
    explicit ChangeWriter(const Diff& diff)
        : m_diff(diff)
        , m_spellers{PathSpeller(PathStyle::ByIdentity, objectsOf(*diff.snapshot(Side::Before))),
                     PathSpeller(PathStyle::ByIdentity, objectsOf(*diff.snapshot(Side::After)))}
    {
    }

    /// By identity, in the After save unless only the other has it.
    std::string pathOf(const Pairing& pairing);
    ChangeText textOf(const Change& change);
    /// As the text report has it, without the line end.
    std::string lineOf(const Change& change);

private:
    const Diff& m_diff;
    BySide<PathSpeller> m_spellers;
};

/// `~`, `+`, `-` or `>`.
char signOf(ChangeKind kind);
/// As JSON has it, never translated.
std::string_view nameOf(ChangeKind kind);
/// "3 changed, 1 added", or that there are no differences.
QString describe(const ChangeCounts& counts);
/// The same for a selection, and how many changes it leaves out.
QString describeSelection(const Diff& diff, const ChangeSelection& selection);
/// The names of two files, with as many of their folders as it takes to tell them apart.
BySide<QString> distinctTitles(const BySide<QString>& paths);
/// Whether a leaf's value is bytes, decoded or not.
bool holdsBytes(const Node& node);
/// Whether a reader takes a branch for one value, as a vector or a reference.
bool isOneValue(const Node& node);
/// One short line for any node: a leaf's value, or the start of what a branch holds.
QString previewOf(const Node& node);
/// Whether a save without this node has the class's default for it, rather than nothing.
bool defaultsWhenAbsent(const Node& node);
/// "default", and the value if it is known.
QString defaultText(const QString& value);
/// `+25` for numbers and times, the place of the first difference for bytes, and otherwise nothing.
QString deltaBetween(const Node& before, const Node& after);

/// All three are UTF-8. The first two have a line for each change.
std::string textReport(const Diff& diff);
std::string jsonReport(const Diff& diff);
/// One page that needs no other file, and holds no script.
std::string htmlReport(const Diff& diff, const BySide<QString>& titles);

/// The same for some of the changes. `filter` is as in SummaryOptions.
std::string textReport(const Diff& diff, const ChangeSelection& selection);
std::string jsonReport(const Diff& diff, const ChangeSelection& selection);
std::string htmlReport(const Diff& diff, const BySide<QString>& titles, const ChangeSelection& selection,
                       const ChangeFilter& filter = {});

} // namespace sw
