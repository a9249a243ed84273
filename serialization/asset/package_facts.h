#pragma once

#include "serialization/asset/package_summary.h"
#include "serialization/schema/facts.h"

namespace sw::asset {

/// All that a `.uasset` or `.umap` says: its assets and, where it has them, Blueprint types, a data table's
/// rows and redirects. Of any other package it reads only the summary and the registry tags.
/// `packageName` is its path, `/Game/Items/Sword`. The caller sets the origins.
Result<schema::Facts> readPackage(const PackageFile& file, const std::string& packageName);

} // namespace sw::asset
