#include "model/history/findings.h"
#include "model/history/replay.h"
#include "model/search/pins.h"
#include "model/verbs/verbs.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/suite.h"

namespace sw::test {
namespace {

const std::string secondGold = "ObjectRecords/[Name=Pawn_C_2147480002]/Data/Gold";

/// Two pawns of one class, so that only their places and values tell which is which.
SnapshotPtr pawns(const std::string& first, const std::string& second, const wire::Data& secondsGold)
{
    using namespace wire;
    const auto pawn = [](const std::string& number, const char* nickname, const Data& gold) {
        const Data properties = stringTag("Nickname", nickname) + stringTag("Motto", nickname) + gold;
        return worlds::IndexedRecord{"Pawn_C_" + number, -1, true, properties, "/Game/Pawn.Pawn_C"};
    };
    return worlds::open(
        worlds::indexedWorld({pawn(first, "Ann", intTag("Gold", 1)), pawn(second, "Bob", secondsGold)}));
}

SnapshotPtr earlierPawns()
{
    return pawns("2147480001", "2147480002", wire::intTag("Gold", 2));
}

SnapshotPtr laterPawns(const wire::Data& secondsGold = wire::intTag("Gold", 2))
{
    return pawns("2147480001", "2147480777", secondsGold);
}

} // namespace

/// Pins, history and replay keep to an object that the game has renumbered.
class FollowingTest : public QObject {
    Q_OBJECT

private slots:
    void historyFollowsANameButNotAValue()
    {
        const SnapshotPtr later = laterPawns(wire::intTag("Gold", 9));
        const Finding named = examine(*later, {.path = *Path::parse(secondGold), .origin = earlierPawns()});
        QCOMPARE(named.values.size(), 1U);
        QCOMPARE(toText(named.values.front()), "9");
        const Path byValue = *Path::parse("ObjectRecords/[Data/Gold=2]/Name");
        QVERIFY(examine(*later, {.path = byValue, .origin = earlierPawns()}).values.empty());
    }

    void aPinFollowsFromTheSaveShownBefore()
    {
        const SnapshotPtr earlier = earlierPawns();
        const SnapshotPtr later = laterPawns();
        const QStringList paths{pinPathOf(*earlier, worlds::nodeAt(earlier->root(), secondGold))};
        QCOMPARE(findPins(*later, paths).front().node, noNode);
        QCOMPARE(findPins(*later, paths, earlier.get(), findPins(*earlier, paths)).front().node,
                 worlds::nodeAt(later->root(), "ObjectRecords/1/Data/Gold").id());
    }

    void aPinOnTheOnlyObjectOfItsNameNeedsNoEarlierSave()
    {
        const auto player = [](const char* name) {
            return worlds::open(worlds::indexedWorld({{name, -1, true, wire::intTag("Gold", 1)}}));
        };
        const SnapshotPtr earlier = player("Hero_C_2147480001");
        const QString path =
            pinPathOf(*earlier, worlds::nodeAt(earlier->root(), "ObjectRecords/0/Data/Gold"));
        const SnapshotPtr later = player("Hero_C_2147480009");
        QCOMPARE(later->node(findPins(*later, {path}).front().node).name(), "Gold");
    }

    void replayFollowsAndPutsBackWhatTheGameLeftOut()
    {
        const SnapshotPtr saved = earlierPawns();
        Editor unsaved(saved);
        SW_VERIFY_OK(verbs::set(unsaved, worlds::nodeAt(saved->root(), secondGold).id(), "50"));
        for (const wire::Data& gold : {wire::intTag("Gold", 2), wire::Data()}) {
            Editor replay(laterPawns(gold));
            SW_VERIFY_OK(replayUnsavedEdits(replay, saved, unsaved.finish()));
            QCOMPARE(worlds::valuesAt(*replay.finish(), "ObjectRecords/*/Data/Gold"), "1 50");
        }
    }
};

SW_TEST(FollowingTest)

} // namespace sw::test

#include "following_test.moc"
