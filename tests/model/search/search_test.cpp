#include "model/search/search.h"

#include "model/search/pins.h"
#include "model/search/replace.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace sw::test::worlds {

class SearchTest : public QObject {
    Q_OBJECT

    static std::string found(const Snapshot& snapshot, const SearchQuery& query)
    {
        const Result<std::vector<SearchHit>> hits = search(snapshot, query);
        std::string paths;
        for (const SearchHit& hit : *hits)
            paths += (paths.empty() ? "" : " ") + pathOf(snapshot.node(hit.node));
        return paths;
    }

    static SnapshotPtr shop()
    {
        const wire::Data wide = wire::i32(-3) + wire::hex("1604 4304 0000");
        return open(wire::gvas(wire::intTag("GOLD", 1250) + wire::stringTag("Ring", "Rose gold")
                               + wire::tag("Beetle", "Str", wide)
                               + wire::arrayTag("Prices", "Float", 2, wire::f32(2.5F) + wire::f32(125))
                               + wire::intTag("Count_5_ABCDEF0123456789ABCDEF0123456789", 4)));
    }

private slots:
    void saysWhenItGivesUp()
    {
        const SnapshotPtr save =
            open(wire::gvas(wire::stringTag("Long", "x" + std::string(400'000, 'a') + 'c')));
        SW_VERIFY_REFUSED(search(*save, {{"^x(a|b)*c$", true}}), "gave up");
        QCOMPARE(found(*save, {{"^x[ab]*c$", true}}), "Long");

        // The search stops at the x, and only replacing meets the costly part.
        const TextPattern pattern{"x|(a|b)+c", true};
        const Result<std::vector<SearchHit>> hits = search(*save, {pattern});
        SW_VERIFY_OK(hits);
        SW_VERIFY_REFUSED(planReplacements(*save, *hits, pattern, "y"), "gave up");
    }

    void findsNamesAndValuesInAnyCase()
    {
        QCOMPARE(found(*shop(), {{"gold"}}), "GOLD Ring");
        QCOMPARE(found(*shop(), {{"gold", false, true}}), "Ring");
        QCOMPARE(found(*shop(), {{"125"}}), "GOLD Prices/1");
        QCOMPARE(found(*shop(), {{"жУ"}}), "Beetle");
        QCOMPARE(found(*shop(), {{"ABCDEF"}}), "");
    }

    void findsByRegularExpression()
    {
        QCOMPARE(found(*shop(), {{"^gold$", true}}), "GOLD");
        QCOMPARE(found(*shop(), {{"^2\\.5$", true}}), "Prices/0");
        QCOMPARE(found(*shop(), {{"(?<=^2)\\.5$", true}}), "Prices/0");
        SW_VERIFY_REFUSED(search(*shop(), {{"(gold", true}}), "not a regular expression");
    }

    void findsTypesAndClassesWhenAsked()
    {
        QCOMPARE(found(*shop(), {{"Array<Float>"}, false, false, true}), "Prices");
        QCOMPARE(found(*open(galaxy()), {{"planet"}, false, false, false, true}),
                 "ObjectRecords/0 ObjectRecords/3");
    }

    void findsWhatWasAddedSinceOpening()
    {
        Editor editor(shop());
        SW_VERIFY_OK(editor.insert(editor.root().id(), Editor::atEnd, {.name = "Goldfish", .type = {"Int"}}));
        QCOMPARE(found(*editor.finish(), {{"gold"}}), "GOLD Ring Goldfish");
    }

    void agreesWithAPlainWalkOfALargeSave()
    {
        SW_REQUIRE_CORPUS();
        const SnapshotPtr save = openFile(corpusFile("palworld/pst-Level.sav"));
        const auto holdsText = [](ByteView bytes, std::string_view text) {
            std::string wide;
            for (const char letter : text)
                wide += {letter, '\0'};
            return asText(bytes).find(text) != std::string::npos
                || asText(bytes).find(wide) != std::string::npos;
        };
        for (const char* text : {"Stone", "12", "Location"}) {
            std::vector<NodeId> expected;
            walk(save->root(), [&](const Node& node) {
                const bool hasText = node.kind() < Kind::ByteArray;
                if (node.shape().label().find(text) != std::string::npos
                    || (hasText && node.text().find(text) != std::string::npos)
                    || (node.isLeaf() && !hasText && holdsText(node.body(), text)))
                    expected.push_back(node.id());
                return true;
            });
            const Result<std::vector<SearchHit>> hits = search(*save, {{text, false, true}});
            QVERIFY(!expected.empty());
            QVERIFY(std::equal(expected.begin(), expected.end(), hits->begin(), hits->end(),
                               [](NodeId id, const SearchHit& hit) { return id == hit.node; }));
        }
    }

    void replacesValuesAndNotNames()
    {
        const SnapshotPtr save = shop();
        const TextPattern pattern{"(\\w*) ?gold", true};
        const auto planned = planReplacements(*save, *search(*save, {pattern}), pattern, "\\1 tin");
        QCOMPARE(planned->size(), 1U);
        Editor editor(save);
        SW_VERIFY_OK(applyReplacements(editor, *planned));
        QCOMPARE(valuesAt(*reopened(editor), "Ring"), "Rose tin");
    }

    void warnsWhenReplacingPartsANameFromItsReferences()
    {
        const SnapshotPtr world = open(galaxy());
        const TextPattern pattern{"^Vega$", true};
        Editor editor(world);
        SW_VERIFY_OK(applyReplacements(
            editor, *planReplacements(*world, *search(*world, {pattern}), pattern, "Altair")));
        QCOMPARE(editor.warnings().size(), 1U);
    }

    void keepsPinsForEachSaveClass()
    {
        const SaveInfo first{"gvas", "", "/Script/A.Save"};
        setPinned(first, "Gold", true);
        setPinned(first, "Items/[Name=\"a,b\"]", true);
        QCOMPARE(pinnedPaths({"gvas", "", "/Script/B.Save"}), QStringList());
        setPinned(first, "Gold", false);
        QCOMPARE(pinnedPaths(first), QStringList("Items/[Name=\"a,b\"]"));
    }
};

SW_TEST(SearchTest)

} // namespace sw::test::worlds

#include "search_test.moc"
