#pragma once

#include "model/edit/editor.h"

#include <array>

/// Where things are in the world, whatever the format: an Unreal transform, packed or tagged,
/// a lone location vector, or a script's `position`.
namespace sw {

using Triple = std::array<double, 3>;

struct Placement3D {
    Triple location{0, 0, 0};
    Triple rotation{0, 0, 0}; ///< Pitch, yaw and roll, in degrees.
    Triple scale{1, 1, 1};
    bool hasRotation = false; ///< Otherwise only a location is saved.
};

/// Absent parts read as their defaults. Nothing if `transform` is no placement.
std::optional<Placement3D> placementOf(const Node& transform);

/// Pitch, yaw and roll of a rotator, a quaternion, or a script's axis and angle.
Triple anglesIn(const Node& rotation);
Status setAngles(Editor& editor, NodeId rotation, const Triple& degrees);

/// Each writes only the numbers that differ, and adds its part where a tagged transform lacks it.
Status setLocation(Editor& editor, NodeId transform, const Triple& location);
Status setRotation(Editor& editor, NodeId transform, const Triple& degrees);
Status setScale(Editor& editor, NodeId transform, const Triple& scale);

} // namespace sw
