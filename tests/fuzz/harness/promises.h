#pragma once

#include "model/document/snapshot.h"

namespace sw::fuzz {

[[noreturn]] void breakPromise(std::string_view promise, const std::string& detail = {});

/// Low enough that an input which asks for much work is refused rather than reported as slow.
OpenOptions fuzzOptions();

/// Whatever opens must be readable throughout and resave unchanged, also when every value is encoded afresh.
/// Null if the file is refused.
SnapshotPtr openAndResave(ByteView file, const OpenOptions& options = fuzzOptions());

/// Edits that were accepted must pass the verification that saving does.
void requireSaves(const Snapshot& edited);

} // namespace sw::fuzz
