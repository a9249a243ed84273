// A program as a user wrote it against the first release. It must go on compiling and working as it is.
#include "tests/released/released_headers.h"

#include <QCoreApplication>

#include <iostream>

namespace {

int failures = 0;

void expect(bool holds, const char* what)
{
    if (!holds) {
        std::cerr << "no longer so: " << what << '\n';
        ++failures;
    }
}

sw::Node nodeAt(const sw::Node& root, std::string_view path)
{
    const sw::Result<sw::Node> found = sw::selectOne(root, *sw::Path::parse(path));
    return found ? *found : sw::Node();
}

void useTheCore(const sw::Slice& file)
{
    const sw::OpenOptions options{sw::Limits{}, nullptr, nullptr, {}};
    const sw::Reading reading = sw::unreal::readGvas(file, options);
    expect(reading && *reading && (*reading)->info.format == sw::format_id::gvas, "readGvas() reads GVAS");
    expect(!sw::torque::read(file, options), "torque::read() passes over GVAS");
    expect(sw::readUnknown(file, options).ok(), "readUnknown() reads anything");

    const sw::Node gold = nodeAt((*reading)->tree.root(), "ObjectRecords/0/Data/Gold");
    expect(sw::plainPathOf(gold) == "ObjectRecords/0/Data/Gold", "plainPathOf() spells a path");
    expect(sw::looselyEquals(gold, "1250.0"), "looselyEquals() compares numbers by value");
    expect(sw::identityKey(gold.parent().parent()) == "Hero\x1F", "identityKey() is the record's name");
    expect(sw::ticksFromTimespan("1:00:00") == 36'000'000'000, "ticksFromTimespan() reads an hour");
    expect(sw::timespanText(36'000'000'000) == "01:00:00", "timespanText() spells an hour");
    expect(*sw::decodeText(std::string_view("\xFF\xFEh\0i\0", 6)) == "hi", "decodeText() reads UTF-16");
}

void useTheModel(const sw::SnapshotPtr& save)
{
    const sw::ObjectGraph& graph = save->objects();
    const sw::Node hero = nodeAt(save->root(), "ObjectRecords/[Name=Hero]");
    const sw::ObjectIndex index = graph.objectOfRecord(hero.id());
    const sw::Scheme& scheme = graph.scheme();
    expect(scheme.isRecordList(hero.parent().id()), "the scheme knows the list of records");

    sw::Editor editor(save);
    expect(!editor.isScript(), "a GVAS save is no script");
    expect(scheme.rename(editor, index, "Heroine", true).ok(), "the scheme renames");
    expect(sw::verbs::set(editor, nodeAt(hero, "Data/Gold").id(), "7").ok(), "verbs::set() sets");
    expect(sw::verbs::isUntyped(sw::verbs::add(editor, hero.child("Data").id(), "Unheard", "1")),
           "add() asks for a type");
    const sw::Result<sw::Scenario> scenario = sw::Scenario::parse("set SlotName = Old");
    expect(scenario && !sw::runSteps(editor, *scenario->steps()), "a scenario runs");
    const sw::SnapshotPtr edited = editor.finish();

    const sw::Result<sw::Slice> written = sw::writeSave(edited->save(), edited->tree());
    const sw::SnapshotPtr reread = sw::Snapshot::of(*sw::openSave(*written));
    expect(nodeAt(reread->root(), "ObjectRecords/[Name=Heroine]/Data/Gold").text() == "7",
           "the edits are saved");
    expect(!(*sw::Diff::compare(save, reread))->empty(), "the diff sees them");
    const sw::Result<sw::Merged> merged = (*sw::Merge::plan(save, save, reread))->apply({});
    expect(merged && merged->snapshot->root().child("SlotName").text() == "Old", "the merge takes them");
    expect(sw::ObjectGraph(save->tree(), sw::makeRecordScheme(save->save().info, sw::Profiles::builtIn()))
                   .savedCount()
               == graph.savedCount(),
           "a graph is built from a scheme");
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const sw::Result<sw::LoadedFile> file = sw::loadFile(QCoreApplication::arguments().value(1));
    if (!file) {
        std::cerr << sw::toStdString(sw::describe(file.error())) << '\n';
        return 1;
    }
    useTheCore(file->snapshot->save().payload);
    useTheModel(file->snapshot);
    return failures == 0 ? 0 : 1;
}
