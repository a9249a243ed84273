#pragma once

#include "model/scenario/step.h"

/// What is asked of each save in a series, and what the answers say together.
namespace sw {

struct Inquiry {
    std::optional<Path> path{};
    std::vector<Step> expectations{};
    /// A save that `path` was written for. With it, the path follows an object that was renumbered or moved.
    SnapshotPtr origin{};
};

struct Finding {
    std::string kind{};           ///< Tells a world's saves from the settings that lie in the same folder.
    std::vector<Scalar> values{}; ///< Of each match of the path; none where it is absent.
    std::optional<Error> unanswered{};        ///< Why there are no values, unless they are absent.
    std::optional<Error> brokenExpectation{}; ///< The first.
};

Finding examine(const Snapshot& snapshot, const Inquiry& inquiry);

/// The number to plot, if there is exactly one. A flag counts as 0 or 1.
std::optional<double> plottedValue(const Finding& finding);

enum class Standing : std::uint8_t { Unknown, Holds, Unrelated, FirstBroken, Broken };

/// How each save of a series stands to the expectations; a null finding is not known yet. Saves of a kind
/// that never meets them, while another kind does, are not what the expectations are about.
std::vector<Standing> standingsOf(std::span<const Finding* const> series);

} // namespace sw
