#pragma once

#include "model/edit/editor.h"
#include "tests/support/wire.h"

#include <QStringList>

/// Small saved worlds, spelled out byte by byte, and ways to look at them.
namespace sw::test::worlds {

inline const std::string level = "/Game/Maps/Sector.Sector:PersistentLevel";

/// A record as in the engine wiki's tutorial. What is left out here is left out of the file.
struct IndexedRecord {
    std::string name;
    std::optional<int> outerId{};
    bool isActor = false;
    wire::Data properties{};
    std::string className = "/Script/Game.Thing";
};

wire::Data pointerTag(std::string_view name, const std::string& pathInLevel);
wire::Data transformTag(float x, float y, float z);
wire::Data pointerArrayTag(std::string_view name, const std::vector<std::string>& pathsInLevel);
wire::Data indexedWorld(const std::vector<IndexedRecord>& records, const wire::Data& otherProperties = {});
/// Vega(Colony) and Rigel; League(Foundry(Alloys)) under the level's GameState_0. It has TempObjects.
wire::Data galaxy();

/// Fails the test run if the bytes do not open.
SnapshotPtr open(const wire::Data& bytes, std::shared_ptr<const Profiles> profiles = nullptr);
SnapshotPtr openFile(const QString& path);
/// Written and read again.
SnapshotPtr reopened(Editor& editor);

/// `Vega(Colony) [GameState_0](League)`: those that are not saved are in brackets.
std::string hierarchyOf(const Snapshot& snapshot);
NodeId recordNamed(const Snapshot& snapshot, std::string_view name);
/// Null unless the path selects one node.
Node nodeAt(const Node& root, std::string_view path);
/// The values that a path selects, with spaces between, and without the level's path.
std::string valuesAt(const Snapshot& snapshot, std::string_view path);
/// "path: message" for each error that check() finds.
QStringList errorsOf(const Snapshot& snapshot);

} // namespace sw::test::worlds
