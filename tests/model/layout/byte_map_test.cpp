#include "model/edit/editor.h"
#include "model/layout/byte_map.h"
#include "model/layout/byte_readings.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QFileInfo>

using namespace sw;
using namespace sw::test;
using namespace sw::test::wire;

class ByteMapTest : public QObject {
    Q_OBJECT

private slots:
    void findsEachLeafOfARealSave_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("in order") << "gvas";
        QTest::newRow("with detached parts") << "satisfactory";
    }

    void findsEachLeafOfARealSave()
    {
        SW_REQUIRE_CORPUS();
        QFETCH(QString, folder);
        QStringList files = corpusFiles({folder}).filter(".sav");
        files.removeIf([](const QString& file) { return QFileInfo(file).size() < 20'000; });
        const auto smallest =
            std::min_element(files.begin(), files.end(), [](const QString& a, const QString& b) {
                return QFileInfo(a).size() < QFileInfo(b).size();
            });
        Result<Save> save = openSave(contentsOf(*smallest));
        SW_VERIFY_OK(save);
        const SnapshotPtr opened = Snapshot::of(std::move(*save));
        std::vector<NodeId> leaves;
        Editor editor(opened);
        walk(opened->root(), [&](const Node& node) {
            if (node.isLeaf() && !node.body().empty() && !node.shape().derived && node.id() % 7 == 0)
                leaves.push_back(node.id());
            if (node.kind() == Kind::String && node.id() % 101 == 0 && !node.shape().readOnly)
                (void)editor.set(node.id(), node.text() + "x");
            return true;
        });
        QVERIFY(editor.hasChanges());
        for (const SnapshotPtr& snapshot : {opened, editor.finish()}) {
            const auto map = ByteMap::of(snapshot);
            SW_VERIFY_OK(map);
            for (const NodeId id : leaves) {
                const ByteMap::Range range = (*map)->rangeOf(id).value_or(ByteMap::Range());
                QVERIFY(sameBytes((*map)->bytes().subspan(range.body, range.tail - range.body),
                                  snapshot->node(id).body()));
                QCOMPARE((*map)->nodeAt(range.body).id(), id);
            }
        }
    }

    void readsBytesAsEachType()
    {
        const Data bytes = str("Hi");
        std::map<std::string, std::string> values;
        for (const ByteReading& reading : readingsOf(asBytes(bytes)))
            values[reading.type] = reading.value;
        QCOMPARE(values["int32"], "3");
        QCOMPARE(values["FString"], "\"Hi\"");
        QCOMPARE(values["double"], "");
    }
};

SW_TEST(ByteMapTest)
#include "byte_map_test.moc"
