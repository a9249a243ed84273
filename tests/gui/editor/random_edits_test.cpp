#include "app/gui/editor/document_page.h"
#include "model/items/node_value.h"
#include "model/verbs/verbs.h"
#include "serialization/tree/ticks.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSemaphore>

namespace sw::test {
namespace {

NodeId randomNode(const Snapshot& snapshot, QRandomGenerator& random)
{
    std::vector<NodeId> nodes;
    const bool wantsLeaf = random.bounded(2) == 0;
    walk(snapshot.root(), [&](const Node& node) {
        if (node.isLeaf() == wantsLeaf)
            nodes.push_back(node.id());
        return node.role() != Role::Header;
    });
    return nodes.empty() ? snapshot.root().id() : nodes[random.bounded(static_cast<int>(nodes.size()))];
}

/// Each leaf's name and text, except what saving works out.
QStringList valuesOf(const Snapshot& snapshot)
{
    QStringList lines;
    walk(snapshot.root(), [&](const Node& node) {
        if (node.isLeaf() && !node.shape().derived)
            lines << QString::fromStdString(std::string(node.name()) + '=' + node.text());
        return true;
    });
    return lines;
}

/// Many are refused, as a user's would be.
Result<NodeId> randomEdit(Editor& editor, NodeId id, int choice, int number)
{
    const Node node = editor.node(id);
    if (node.isLeaf() && choice < 3) {
        SW_TRY(applyTyped(editor, id, QString::number(number)));
    } else if (choice % 4 == 0) {
        SW_TRY(verbs::remove(editor, {&id, 1}, Dangling::Clear));
        return noNode;
    } else if (choice % 4 == 1) {
        return verbs::duplicate(editor, id);
    } else if (choice % 4 == 2) {
        return node.shape().isSequence()
            ? verbs::append(editor, id)
            : verbs::add(editor, id, "Extra" + std::to_string(number), "1", TypeName{"Int"});
    } else {
        SW_TRY(verbs::move(editor, id, number % 3));
    }
    return id;
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void modelsStaySoundAndUndoRestoresTheBytes_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<int>("seed");
        QTest::newRow("records") << "adventure.sav" << 1;
        QTest::newRow("actors") << "actors.sav" << 2;
        QTest::newRow("script") << "torque.sav" << 3;
    }

    void modelsStaySoundAndUndoRestoresTheBytes()
    {
        QFETCH(QString, sample);
        QFETCH(int, seed);
        TestWindow ui;
        Session& session = *ui.openCopy(":/samples/" + sample);
        const SnapshotPtr original = session.snapshot();
        session.reveal(original->objects().object(0).record);
        const QAbstractItemModelTester outlineTester(ui.outline()->model());
        const QAbstractItemModelTester detailsTester(ui.details()->model());

        QRandomGenerator random(seed);
        for (int step = 0; step < 25 || (session.undoStack().index() < 8 && step < 200); ++step) {
            const NodeId id = randomNode(*session.snapshot(), random);
            session.reveal(id);
            if (step % 10 == 4)
                session.setFilter({id}, "one node");
            if (step % 10 == 7)
                DocumentPage::of(&session)->outline().setGrouping(step % 20 == 7 ? Grouping::ByClass
                                                                                 : Grouping::ByOuter);
            session.editAndReveal(session.snapshot(), "Edit",
                                  [id, choice = random.bounded(8), number = random.bounded(100)](
                                      Editor& editor) { return randomEdit(editor, id, choice, number); });
            waitForJobs();
            if (random.bounded(6) == 0)
                session.undoStack().undo();
        }
        QVERIFY(session.undoStack().index() >= 8);
        const SnapshotPtr edited = session.snapshot();
        ui->save(session, {});
        waitForJobs();
        QVERIFY2(!session.isModified(), qPrintable(ui.bannerText()));
        const Result<LoadedFile> saved = loadFile(session.path());
        SW_VERIFY_OK(saved);
        QCOMPARE(valuesOf(*saved->snapshot), valuesOf(*edited));
        QVERIFY(valuesOf(*edited) != valuesOf(*original));

        while (session.undoStack().canUndo())
            ui.trigger("undo");

        const Result<Slice> written =
            writeSave(original->save(), session.snapshot()->tree(), {.reencode = true});
        SW_VERIFY_OK(written);
        const Result<Save> reopened = openSave(*written);
        SW_VERIFY_OK(reopened);
        QVERIFY(wire::dataOf(reopened->payload.view) == wire::dataOf(original->save().payload.view));
    }

    void longListsComeInPages()
    {
        constexpr int count = PropertyRows::mostUnpaged + 1;
        TestWindow ui;
        ui.openBytes(
            "long.sav",
            wire::slice(wire::gvas(wire::arrayTag("Cells", "Int", count, wire::Data(count * 4, '\0')))).view);
        ui.reveal("Cells/2345");
        const QPersistentModelIndex cell = ui.details()->currentIndex();
        QCOMPARE(cell.data().toString(), "[2345]");
        QCOMPARE(cell.row(), 345);
        QCOMPARE(cell.parent().data().toString(), QString("[2000 … 2999]"));
        QCOMPARE(cell.model()->rowCount(cell.model()->index(10, 0)), 1);

        ui.reveal("Cells/0");
        ui.trigger("remove");
        QCOMPARE(cell.row(), 2344);
        QVERIFY(!cell.parent().isValid());
    }

    void slowEditsKeepTheirOrder()
    {
        TestWindow ui;
        Session& session = *ui.openCopy(":/samples/adventure.sav");
        const QString path = "ObjectRecords/[Name=Hero]/Data/DisplayName";
        const auto gate = std::make_shared<QSemaphore>();
        for (const char* text : {"first", "second"}) {
            session.edit(session.snapshot(), text, [gate, text, id = ui.node(path).id()](Editor& editor) {
                gate->acquire();
                return editor.set(id, std::string(text));
            });
        }
        QVERIFY(session.isBusy() && !session.isModified());
        gate->release(2);
        waitForJobs();
        QCOMPARE(ui.node(path).text(), "second");
        QCOMPARE(session.undoStack().count(), 2);
    }

    void jobsDropStaleResults()
    {
        Job job;
        QList<int> delivered;
        const auto start = [&](int result) {
            job.start([result](Progress&) { return result; }, [&](int got) { delivered << got; });
        };
        start(1);
        start(2);
        waitForJobs();
        start(3);
        job.cancel();
        waitForJobs();
        QCOMPARE(delivered, QList<int>{2});
    }

    void timespansReadBackExactly()
    {
        using Range = std::numeric_limits<qint64>;
        QCOMPARE(spanFromTicks(-864'000'000'001), "-1.00:00:00.0000001");
        for (const qint64 ticks : {Range::min(), Range::max(), qint64{0}, qint64{-1}})
            QVERIFY(ticksFromSpan(spanFromTicks(ticks)) == ticks);
        for (const char* text : {"10675200.00:00:00", "1:60", "12", "", "1:2:3:4", "0:00:01,5"})
            QVERIFY2(!ticksFromSpan(text), text);
    }
};

SW_TEST(RandomEditsTest)

} // namespace sw::test

#include "random_edits_test.moc"
