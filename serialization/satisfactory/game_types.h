#pragma once

#include "serialization/archive/reader.h"
#include "serialization/unreal/transfer.h"

namespace sw::satisfactory {

/// The save versions at which the layout changed.
enum SaveVersion : std::int32_t {
    Compressed = 21,
    Sublevels = 29,
    Unreal5 = 37,
    Partitioned = 38,
    ItemStates = 43,
    ObjectFlags = 49,
    LevelVersions = 51,
    VersionData = 53,
    WidePlayerIndex = 57,
};

/// How an object of this version is written. `versionData` is the nearest such block, if there is one.
unreal::Dialect dialectOf(std::int32_t version, ByteView versionData = {});

/// Moves past a block of package and custom versions, and returns its bytes.
ByteView takeVersionData(Reader& in);

/// Returns whether it is an actor's.
bool transferObjectHeader(unreal::Transfer& ar, std::int32_t levelVersion);
void transferActorLinks(unreal::Transfer& ar);

} // namespace sw::satisfactory
