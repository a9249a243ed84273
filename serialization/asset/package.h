#pragma once

#include "serialization/asset/package_summary.h"
#include "serialization/unreal/tag.h"

#include <map>

namespace sw::asset {

/// 0 is no object, n is export n-1, and -n is import n-1.
using ObjectRef = std::int32_t;

/// An import, or with a size an export.
struct PackageObject {
    ObjectRef self = 0, type = 0, outer = 0;
    std::string name{};
    bool isDefaultObject = false;
    std::uint64_t offset = 0, size = 0;
};

/// A package's tables, through which its exports name things.
class Package final : public unreal::NameTable {
public:
    /// `name` is the package's path, `/Game/Items/Sword`. `file` must outlive this.
    Package(const PackageFile& file, const PackageSummary& summary, std::string name);
    Status readTables();

    const PackageSummary& summary() const { return m_summary; }
    const std::string& name() const { return m_name; }
    ByteView header() const { return m_header.view; }
    const std::vector<PackageObject>& exports() const { return m_exports; }
    /// Null for no object, or one that is not in the tables.
    const PackageObject* object(ObjectRef ref) const;
    /// The short name of an export's class.
    std::string_view classOf(const PackageObject& exported) const;
    /// `/Game/Items/Sword.Sword`; empty for no object.
    std::string pathOf(ObjectRef ref) const;
    Result<Slice> bytesOf(const PackageObject& exported);

    ByteView take(Reader& in) override;
    std::string readName(Reader& in);
    ObjectRef readRef(Reader& in) const;
    std::string readSoftPath(Reader& in);

private:
    void readImports(Reader& in);
    void readExports(Reader& in);

    const PackageFile& m_file;
    PackageSummary m_summary;
    std::string m_name;
    Slice m_header;
    std::vector<ByteView> m_names; ///< Whole FStrings.
    std::map<std::uint64_t, Bytes> m_numberedNames;
    std::vector<std::string> m_softPaths;
    std::vector<PackageObject> m_imports, m_exports;
    /// Exports do not overlap and few are read twice, so reading more than this means a cycle.
    std::uint64_t m_readable;
};

} // namespace sw::asset
