#pragma once

#include "serialization/format/open_options.h"
#include "serialization/tree/tree.h"

namespace sw {

/// The values of SaveInfo::format. Scripts depend on them.
namespace format_id {
inline constexpr std::string_view gvas = "gvas";
inline constexpr std::string_view actors = "actors";         ///< GameID, Timestamp, SavedActors.
inline constexpr std::string_view properties = "properties"; ///< A tagged list with no GVAS header.
inline constexpr std::string_view satisfactory = "satisfactory";
inline constexpr std::string_view satisfactoryBlueprint = "satisfactory-blueprint";
inline constexpr std::string_view rama = "rama"; ///< Rama Save System.
inline constexpr std::string_view spud = "spud"; ///< Steve's Persistent Unreal Data.
inline constexpr std::string_view ems = "ems";   ///< Easy Multi Save.
inline constexpr std::string_view layout = "layout";
inline constexpr std::string_view torque = "torque";
inline constexpr std::string_view unknown = "unknown"; ///< One opaque node.
} // namespace format_id

/// The ways of a format that general code has to respect. The defaults are Unreal's.
struct FormatTraits {
    /// Members are the user's to name. They need no type, and may be nameless or repeat.
    bool hasFreeMembers = false;
    /// Objects are members of their outers, and references name them without those.
    bool nestsObjects = false;
    bool yPointsUp = false; ///< On a map, seen from above.
    double unitsPerMetre = 100;
    /// Where the file is source text: the text of a leaf.
    std::string (*sourceOf)(const Node& leaf) = nullptr;
    /// Where `a[0]` is not `a`: makes a new member the former.
    void (*spellZeroIndex)(Value& member) = nullptr;
};

struct SaveInfo {
    std::string format;
    std::string engine{};    ///< Such as "5.4.4"; empty where the file does not say.
    std::string saveClass{}; ///< Empty where the file does not say.
    /// Where a truncated or damaged file breaks. Such a save is not written changed, except by salvage.
    std::optional<Error> damage{};
    /// Why the payload is not decoded: what it was recognised as, or where a layout stopped fitting.
    std::optional<Error> undecoded{};
    /// To be said before an edit is written: bytes that we do not understand may depend on it.
    std::vector<Error> cautions{};
    FormatTraits traits{};
};

struct Decoded {
    Tree tree;
    SaveInfo info;
};

/// Nothing when the payload is not of this format; an error when it is, but must be refused.
using Reading = std::optional<Result<Decoded>>;

} // namespace sw
