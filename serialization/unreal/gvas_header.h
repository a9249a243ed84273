#pragma once

#include "serialization/unreal/property_reader.h"
#include "serialization/unreal/transfer.h"

namespace sw::unreal {

inline constexpr std::string_view gvasMagic = "GVAS";

inline bool startsWithGvas(ByteView bytes)
{
    return asText(bytes).starts_with(gvasMagic);
}

struct GvasHeader {
    Dialect dialect;
    std::string engine;
    std::string saveClass;
};

struct GvasVersions {
    std::int32_t ue4 = 0, ue5 = 0;
    std::string saveClass;
};

/// The fields after the magic.
GvasVersions transferGvasHeader(Transfer& ar, bool hasUe5, bool hasCustom = true);

/// Whether custom versions follow the engine's. A game's own save version does not tell.
bool hasCustomVersions(ByteView afterEngineVersion);

/// Whether the bytes after a header begin with properties, even if the file breaks off in the first.
bool atProperties(ByteView body);

/// Adds the `@header` node. It ends after the class name, and after the control byte if properties follow.
std::optional<GvasHeader> readGvasHeader(PropertyReader::Impl& reader, Reader& in);

/// "5.4.4", from the three numbers that begin an engine version.
std::string engineVersionText(const Byte* version);

/// Sets the features that custom versions decide, from bytes that hold their list.
void applyCustomVersions(Dialect& dialect, ByteView entries);

} // namespace sw::unreal
