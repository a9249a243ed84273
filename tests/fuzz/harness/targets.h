#pragma once

#include "model/document/snapshot.h"

/// One function for each fuzzer. Each aborts when a promise is broken.
namespace sw::fuzz {

// These take a whole file, and differ in their seeds.
void containers(ByteView input);
void records(ByteView input);
void torque(ByteView input);
void streams(ByteView input);
void rama(ByteView input);
void spud(ByteView input);

/// A file. One that begins with `bodyMark` gets the third generation's frame, so that its hash is right.
void ems(ByteView input);

/// A file. What follows `bodyMark` is first put in chunks, so that mutations get past their checksums.
void satisfactory(ByteView input);
inline constexpr std::string_view bodyMark = "<body>";

/// A byte that picks the engine version, then a property list, which is given a GVAS header.
void properties(ByteView input);
/// A layout, a NUL byte, then the file to read with it.
void layouts(ByteView input);
/// One C++ file of a project.
void reflection(ByteView input);
// These take one file of a project: a .uasset, an .ini, a .usmap and a schema file.
void packages(ByteView input);
void configs(ByteView input);
void mappings(ByteView input);
void schemas(ByteView input);

// These take a byte that picks one of sampleSaves(), then text to apply to it.
void paths(ByteView input);
void scenarios(ByteView input);
void json(ByteView input);

const std::vector<SnapshotPtr>& sampleSaves();

} // namespace sw::fuzz
