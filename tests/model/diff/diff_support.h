#pragma once

#include "model/diff/diff.h"
#include "tests/support/wire.h"

#include <QStringList>

#include <random>

/// What the tests of diff and merge share. A fixture that does not open or edit ends the test program.
namespace sw::test::diffs {

SnapshotPtr opened(const wire::Data& bytes, const OpenOptions& options = {});
SnapshotPtr openedFile(const QString& path, const OpenOptions& options = {});
SnapshotPtr sample(const char* name);
/// Written and read again, so that it shares nothing with its origin.
SnapshotPtr reopened(const SnapshotPtr& save);
/// After this scenario, and reopened.
SnapshotPtr edited(const SnapshotPtr& save, const std::string& scenario);

DiffPtr compared(const SnapshotPtr& before, const SnapshotPtr& after, const DiffOptions& options = {});
/// The lines of the text report.
QStringList changesOf(const SnapshotPtr& before, const SnapshotPtr& after, const NoiseRules& noise = {});
/// Of each match, with commas between them.
std::string valuesAt(const SnapshotPtr& save, const std::string& path);
/// `outer/name` for each saved object, or only the name.
QStringList outersOf(const SnapshotPtr& save);

struct Record {
    std::string name;
    int outer = -1;
    int funds = 0;
};
/// Records whose outers are positions, with a parallel list. An outer of 0 is left out, as the default.
SnapshotPtr indexedRecords(const std::vector<Record>& records,
                           const std::vector<std::string>& externals = {"Game"});

/// Up to `count` edits of the kinds that users make, anywhere below the header.
SnapshotPtr randomlyEdited(SnapshotPtr save, std::mt19937& random, int count);

} // namespace sw::test::diffs
