#pragma once

#include "model/base/sorted_runs.h"
#include "serialization/tree/tree.h"

#include <mutex>

namespace sw {

/// Finds what may refer to an object without a walk: references, GUIDs and undecoded bytes, by what they
/// spell. One serves all states of an open save. The first use takes a pass over the save, and each later
/// one reads only what was edited since. Any thread may ask.
class Mentions {
public:
    enum class By : std::uint8_t { Reference, Guid, UndecodedBytes };

    /// In file order, all that lead to or under one of these paths, or that are one of these GUIDs.
    /// Others are among them, so the caller must look at each.
    std::vector<Node> of(const Tree& tree, By by, std::span<const std::string_view> texts);
    /// Takes the first pass now.
    void prepare(const Tree& tree);

private:
    /// The hash of what a node spelled in some state. Nothing is ever taken out.
    using Entry = std::pair<std::uint32_t, NodeId>;

    static void gather(const Node& node, std::vector<Entry>& entries);
    void catchUpWith(const Tree& tree);

    std::mutex m_mutex;
    std::optional<Tree> m_lastSeen;
    SortedRuns<Entry> m_entries;
};

/// Each path of an object in a level that these bytes hold as a string.
void forEachPathIn(std::string_view bytes, const std::function<void(std::string_view)>& visit);

} // namespace sw
