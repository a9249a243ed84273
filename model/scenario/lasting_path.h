#pragma once

#include "model/scenario/step.h"

#include <map>

namespace sw {

/// A path to keep for other saves of the same game.
struct LastingPath {
    Path path{};
    /// Expectations that hold in this save, and fail in one where the path may lead somewhere else.
    std::vector<Step> guards{};
};

/// How to name an object whose name ends in a number that the game gave it at run time.
enum class RunTimeNumbers : std::uint8_t {
    Glob, ///< `Char_Player_C_*`, where that fits no other object.
    Keep,
};

/// Spells the paths that scenarios record and pins keep. They name an object wherever its place in the file
/// would not last, and count positions only where nothing else tells an element from its siblings.
class LastingSpeller {
public:
    /// A glob must be as clear in the `related` saves. All must outlive the speller.
    explicit LastingSpeller(const Snapshot& snapshot, RunTimeNumbers numbers = RunTimeNumbers::Glob,
                            std::vector<const Snapshot*> related = {});

    LastingPath pathTo(const Node& node);
    /// With no `@object`, for an edit that changes names or outers.
    LastingPath placeOf(const Node& node);
    /// The last segment of placeOf().
    PathSegment stepTo(const Node& node) { return m_speller.stepTo(node); }
    /// The guards for a value that counts on the row of `element`.
    std::vector<Step> guardsOfRow(const Node& element);
    /// The guard for a value that counts on the number of elements of `list`.
    std::vector<Step> guardsOfLength(const Node& list);

private:
    using Route = std::vector<std::string>;

    LastingPath spell(const Node& node, bool namesObjects);
    std::optional<PathSegment> objectSegment(const Node& record);
    bool placeLasts(const Node& record);
    bool globNumbers(PathSegment& segment) const;
    void guardLastStep(LastingPath& lasting, const Node& element, const Node& edited);
    std::size_t namesakesOf(const Node& element, const PathSegment& step);
    std::size_t siblingsAlike(const Node& element, const Route& route);

    const Snapshot& m_snapshot;
    RunTimeNumbers m_numbers;
    std::vector<const Snapshot*> m_related;
    PathSpeller m_speller{PathStyle::ByIdentity};
    ChildIndex m_index;
    std::map<std::pair<NodeId, std::string>, std::size_t> m_namesakes;
    /// For a list and a field of its elements, how many have each value.
    std::map<std::pair<NodeId, Route>, std::unordered_map<std::string, std::size_t>> m_valueCounts;
};

} // namespace sw
