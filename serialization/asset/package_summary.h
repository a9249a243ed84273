#pragma once

#include "serialization/archive/reader.h"
#include "serialization/unreal/dialect.h"

#include <functional>

/// Uncooked packages, as the editors of UE 4.6 to 5.6 save them.
namespace sw::asset {

/// A file that is read in parts, because most of a package is pictures, sound or graphs.
struct PackageFile {
    std::uint64_t size = 0;
    /// Exactly these bytes. They lie within `size`.
    std::function<Result<Slice>(std::uint64_t offset, std::uint32_t size)> read;

    static PackageFile of(const Slice& bytes);
};

/// The custom versions that decide how the parts that we read lie; -1 where a package lists none.
struct CustomVersions {
    std::int32_t framework = -1, core = -1, editor = -1, release = -1, blueprints = -1, ue5Release = -1;
};

struct TablePlace {
    std::uint32_t count = 0, offset = 0;
};

/// The start of a package: its versions, and where its tables are.
struct PackageSummary {
    std::int32_t ue4 = 0, ue5 = 0;
    CustomVersions custom{};
    unreal::Dialect dialect{};
    std::uint32_t headerSize = 0; ///< All the tables lie within this.
    TablePlace names{}, softPaths{}, exports{}, imports{};
    std::uint32_t metadataOffset = 0; ///< From 5.6; before that the metadata is an export.
    std::uint32_t dependsOffset = 0;
    std::uint32_t registryOffset = 0;
};

/// Git LFS leaves a few lines of text in place of a file that was not fetched.
bool isLfsPointer(ByteView start);
Error lfsPointerError();

/// Refuses, by name, a Git LFS pointer, a cooked package and a version that is not known.
Result<PackageSummary> readSummary(ByteView start);

/// What the content browser knows of an asset without loading it.
struct RegistryEntry {
    std::string name{};
    std::string className{}; ///< A short name up to 5.0, then a path.
    std::string primaryType{}, primaryName{};
    bool generatesClass = false;
};

/// `bytes` begin at the summary's `registryOffset`.
Result<std::vector<RegistryEntry>> readRegistry(ByteView bytes, const PackageSummary& summary);

/// The error of a reader whose bytes begin at `offset` in the file.
Error errorAt(const Reader& in, std::uint64_t offset);

} // namespace sw::asset
