#include "model/search/word_search.h"

#include "serialization/path/path.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

namespace sw::test {

class WordSearchTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatLiesAmongAllTheWords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("paths");
        QTest::newRow("the whole text, then by path") << "player health"
                                                      << "Hint Player/Health Player/MaxHP";
        QTest::newRow("in any order") << "health wolf"
                                      << "Wolf/Health";
        QTest::newRow("by a value of its element") << "arrow count"
                                                   << "Bag/1/Count";
        QTest::newRow("quotes keep words together") << "\"player health\""
                                                    << "Hint";
        QTest::newRow("a space at the end") << "wolf "
                                            << "Wolf";
        QTest::newRow("every word counts") << "wolf count"
                                           << "";
    }

    void findsWhatLiesAmongAllTheWords()
    {
        using namespace wire;
        QFETCH(QString, text);
        QFETCH(QString, paths);
        const auto stack = [](const char* item) {
            return stringTag("Item", item) + intTag("Count", 1) + none();
        };
        Result<Save> save = openSave(
            slice(gvas(structTag("Player", "A",
                                 intTag("Health", 1) + intTag("MaxHP", 2) + intTag("PathPoints", 3) + none())
                       + structTag("Wolf", "A", intTag("Health", 4) + none())
                       + structArrayTag("Bag", "B", 2, stack("Rope") + stack("Arrow"))
                       + stringTag("Hint", "Player health is low"))));
        SW_VERIFY_OK(save);
        const SnapshotPtr snapshot = Snapshot::of(*std::move(save));
        const auto hits = searchWords(*snapshot, {{text.toStdString()}}, Keepers(snapshot));
        SW_VERIFY_OK(hits);
        QStringList found;
        for (const SearchHit& hit : *hits)
            found << QString::fromStdString(pathOf(snapshot->node(hit.node)));
        QCOMPARE(found.join(' '), paths);
    }
};

SW_TEST(WordSearchTest)

} // namespace sw::test

#include "word_search_test.moc"
