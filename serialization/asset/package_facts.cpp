#include "serialization/asset/package_facts.h"

#include "serialization/archive/read_limits.h"
#include "serialization/archive/unicode.h"
#include "serialization/asset/blueprint_types.h"
#include "serialization/asset/export_reader.h"

#include <algorithm>

namespace sw::asset {
namespace {

/// A summary is far shorter, and a small asset's registry tags lie within this too.
constexpr std::uint64_t firstRead = 8192;

bool isGeneratedClass(std::string_view className)
{
    return className.ends_with("GeneratedClass");
}

bool needsItsExports(const RegistryEntry& entry)
{
    const std::string_view name = schema::shortNameOf(entry.className);
    return entry.generatesClass || name.ends_with("Blueprint") || name == "UserDefinedStruct"
        || name == "UserDefinedEnum" || name == "DataTable" || name == "ObjectRedirector";
}

/// What the editor leaves in a package while it compiles.
bool isScaffolding(std::string_view name)
{
    return name.starts_with("SKEL_") || name.starts_with("REINST_") || name.starts_with("TRASH")
        || name.starts_with("Default__");
}

Status readTableRows(Package& package, const PackageObject& exported, schema::Asset& table)
{
    ExportReader reader(package, exported);
    table.rowStruct =
        textOf(reader.readStart([](std::string_view name) { return name == "RowStruct"; }), "RowStruct");
    const bool listsTags = schema::shortNameOf(table.rowStruct).ends_with("GameplayTagTableRow");
    const ExportReader::Wanted wanted =
        listsTags ? [](std::string_view name) { return name == "Tag"; } : ExportReader::Wanted();
    for (std::uint32_t count = reader.in.readCount(16); count > 0 && reader.in.ok(); --count) {
        table.rows.push_back(package.readName(reader.in));
        if (std::string tag = textOf(reader.readProperties(wanted), "Tag"); !tag.empty() && tag != "None")
            table.tags.push_back(std::move(tag));
    }
    return reader.status();
}

Status readRedirector(Package& package, const PackageObject& exported, schema::Facts& facts)
{
    ExportReader reader(package, exported);
    reader.readStart();
    facts.redirects.push_back(
        {.from = package.pathOf(exported.self), .to = package.pathOf(package.readRef(reader.in))});
    return reader.status();
}

/// About one old package in a hundred has no registry tags.
schema::Asset& assetOf(const Package& package, const PackageObject& exported, schema::Facts& facts)
{
    const std::string path = package.pathOf(exported.self);
    for (schema::Asset& asset : facts.assets) {
        if (equalsIgnoringCase(asset.path, path))
            return asset;
    }
    return facts.assets.emplace_back(schema::Asset{.path = path, .className = package.pathOf(exported.type)});
}

Status readExport(Package& package, const PackageObject& exported, schema::Facts& facts)
{
    const std::string_view className = package.classOf(exported);
    if (className == "ObjectRedirector")
        return readRedirector(package, exported, facts);
    if (className == "DataTable")
        return readTableRows(package, exported, assetOf(package, exported, facts));
    if (equalsIgnoringCase(exported.name, package.name().substr(package.name().rfind('/') + 1)))
        assetOf(package, exported, facts);

    const auto read = className == "UserDefinedEnum" ? readBlueprintEnum
        : className == "UserDefinedStruct"           ? readBlueprintStruct
        : isGeneratedClass(className)                ? readBlueprintClass
                                                     : nullptr;
    if (read != nullptr) {
        Result<schema::Type> type = read(package, exported);
        SW_TRY(type);
        facts.types.push_back(std::move(*type));
    }
    return {};
}

} // namespace

Result<schema::Facts> readPackage(const PackageFile& file, const std::string& packageName)
{
    const Result<Slice> start = file.read(0, static_cast<std::uint32_t>(std::min(file.size, firstRead)));
    SW_TRY(start);
    const Result<PackageSummary> summary = readSummary(start->view);
    SW_TRY(summary);
    if (summary->headerSize > std::min(file.size, Limits::largestPayload))
        return Core::tr("the file ends before its stated size");
    const PackageFile buffered{file.size, [&](std::uint64_t offset, std::uint32_t size) -> Result<Slice> {
                                   if (offset + size > start->view.size())
                                       return file.read(offset, size);
                                   return start->sub(static_cast<std::size_t>(offset), size);
                               }};

    Result<std::vector<RegistryEntry>> entries = std::vector<RegistryEntry>();
    if (const std::uint32_t offset = summary->registryOffset; offset != 0) {
        const Result<Slice> bytes = buffered.read(offset, summary->headerSize - offset);
        SW_TRY(bytes);
        entries = readRegistry(bytes->view, *summary);
        SW_TRY(entries);
    }
    const bool needsExports =
        entries->empty() || std::any_of(entries->begin(), entries->end(), needsItsExports);

    schema::Facts facts;
    for (RegistryEntry& entry : *entries) {
        if (isGeneratedClass(entry.className) || schema::shortNameOf(entry.className) == "ObjectRedirector")
            continue;
        facts.assets.push_back({.path = packageName + '.' + std::string(schema::shortNameOf(entry.name)),
                                .className = std::move(entry.className),
                                .primaryId = entry.primaryType.empty()
                                    ? std::string()
                                    : entry.primaryType + ':' + entry.primaryName});
    }
    if (needsExports) {
        Package package(buffered, *summary, packageName);
        SW_TRY(package.readTables());
        for (const PackageObject& exported : package.exports()) {
            if (exported.outer == 0 && !isScaffolding(exported.name))
                SW_TRY(readExport(package, exported, facts));
        }
    }
    return facts;
}

} // namespace sw::asset
