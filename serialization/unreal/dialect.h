#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sw::unreal {

class GameStructs;

/// How one writer spelled its properties. It belongs to a subtree: one file can mix several.
struct Dialect {
    enum class Tags : std::uint8_t {
        Classic,  ///< UE4 to 5.3.
        Extended, ///< Classic, followed by the extension byte: package version 1011 only.
        TypeTree, ///< UE 5.4 on.
    };
    enum class SoftPaths : std::uint8_t { Whole, AssetAndSubPath, PackageAssetAndSubPath, Utf8SubPath };
    /// Games write object references through archives of their own, and no version tells how.
    enum class References : std::uint8_t {
        Path,
        KindAndTarget, ///< 1 and a path, or 0 and an index into the file's table of objects.
        PathAndNumber,
    };

    Tags tags = Tags::Classic;
    SoftPaths softPaths = SoftPaths::AssetAndSubPath;
    bool doubles = false; ///< Vectors and their kin are 64-bit.
    bool structGuids = true;
    bool propertyGuidFlag = true;
    bool structArrayTags = true;
    bool setAndMapTypes = true;
    bool invariantStrings = true; ///< A text without history may carry a string.
    bool signOption = true;       ///< Number formats begin with "always sign".
    bool wideTextIntegers = false;
    bool versionedInstancedStructs = false;
    bool taggedNatives = false; ///< A struct here is a property list although it has a native one's name.
    const GameStructs* game = nullptr; ///< A game's own object references and native structs.
    References references = References::Path;
    bool taggedNetVectors = false; ///< A Vector_NetQuantize is a property list.

    static Dialect ofPackage(std::int32_t ue4, std::int32_t ue5);
    /// For a file that records no version: the last UE4, or a current UE5.
    static Dialect assumedFor(bool typeTreeTags, bool doubles);

    /// An object's properties are preceded by one byte.
    bool controlByte() const { return tags != Tags::Classic; }
    /// Equal for dialects between which undecoded bytes may move.
    std::string key() const;
    /// This game's dialect with that key, or nothing if `key` is not one.
    std::optional<Dialect> withKey(std::string_view key) const;

    bool operator==(const Dialect&) const = default;
};

} // namespace sw::unreal
