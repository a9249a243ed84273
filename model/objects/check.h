#pragma once

#include "model/document/snapshot.h"
#include "serialization/path/path.h"

namespace sw {

class Editor;

enum class Severity : std::uint8_t { Error, Warning };

struct Problem {
    Severity severity;
    NodeId node; ///< Where to jump to; the root for a problem of the whole file.
    Error what;  ///< With its path.
};

/// Collects the problems of one tree, and gives each its path.
class ProblemList {
public:
    void add(Severity severity, const Node& node, Error what);
    void error(const Node& node, Message message) { add(Severity::Error, node, {std::move(message)}); }
    void warning(const Node& node, Message message) { add(Severity::Warning, node, {std::move(message)}); }
    /// Errors first.
    std::vector<Problem> take();

private:
    PathSpeller m_speller;
    std::vector<Problem> m_problems;
};

/// Everything that is wrong or undecoded. A sound real save has no errors.
std::vector<Problem> check(const Snapshot& snapshot, Progress* progress = nullptr);

/// Call it after the last edit. Setting an outer's number, or deleting a record alone, is done as asked, for
/// a later step may make it right; this warns of each error among the objects that such edits have left.
void warnOfBrokenObjects(Editor& editor);

} // namespace sw
