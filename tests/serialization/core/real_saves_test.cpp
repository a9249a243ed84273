#include "serialization/tree/tree_writer.h"
#include "serialization/verify.h"
#include "tests/serialization/core/opened.h"
#include "tests/support/files.h"

#include <QFileInfo>

#include <set>

namespace sw::test::wire {

class RealSavesTest : public QObject {
    Q_OBJECT

    static Opened corpus(const QString& name) { return Opened(dataOf(contentsOf(corpusFile(name)).view)); }

    static void addFiles()
    {
        SW_REQUIRE_CORPUS();
        QTest::addColumn<QString>("path");
        for (const QString& path :
             corpusFiles({"gvas", "palworld", "other", "made", "satisfactory", "plugins"})) {
            if (!QFileInfo(path).fileName().startsWith("psp-")) // Oodle; see oodleIsNamed().
                QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
        }
    }

    /// The bytes that the leaves, heads and tails below `node` own.
    static std::size_t ownedBytes(const Node& node)
    {
        if (node.isLeaf() || node.shape().isPacked() || node.shape().stream)
            return node.bytes().size();
        std::size_t size = node.head().size() + node.tail().size();
        for (const Node& child : node.children())
            size += ownedBytes(child);
        return size;
    }

    /// A new node's absolute offsets are right only once it is written in its place.
    static bool writesTheSame(const Save& save, const Node& node, const SegmentPtr& made)
    {
        Tree tree = save.tree;
        tree.replace(node.id(), made);
        const Result<Bytes> written = TreeWriter::bytesOf(tree.root());
        return written && sameBytes(*written, save.payload.view);
    }

private slots:
    void everyValueEncodesToItsOwnBytes_data() { addFiles(); }
    void everyValueEncodesToItsOwnBytes()
    {
        QFETCH(QString, path);
        const Result<Save> save = openSave(contentsOf(path));
        SW_VERIFY_OK(save);
        QVERIFY(!save->info.damage);
        const Result<Slice> written = writeSave(*save, save->tree, {.reencode = true});
        SW_VERIFY_OK(written);
        QVERIFY(sameBytes(written->view, save->file.view));
        if (!save->info.format.starts_with("satisfactory")) // Its second lists have counts that no node owns.
            QCOMPARE(ownedBytes(save->tree.root()), save->payload.view.size());
    }

    void everyKindOfChildCanBeMadeFromItsValue_data() { addFiles(); }
    void everyKindOfChildCanBeMadeFromItsValue()
    {
        QFETCH(QString, path);
        const Result<Save> save = openSave(contentsOf(path));
        SW_VERIFY_OK(save);
        std::set<const Shape*> seen;
        std::string failures;
        walk(save->tree.root(), [&](const Node& node) {
            const Node parent = node.parent();
            if (parent && parent.shape().resizable && !node.shape().pinned && node.bytes().size() < 20'000
                && seen.insert(&node.shape()).second) {
                const Result<SegmentPtr> made =
                    parent.shape().branch->makeChild(parent, node.row(), valueOf(node));
                // A Value does not keep the one-byte form of an empty string, which texts use.
                const bool hasOddEmptyString = dataOf(node.bytes()).find(hex("0100000000")) != Data::npos;
                if (save->info.format == "spud" && parent.name() == "Levels")
                    failures += made ? "a level with no class tables " : "";
                else if (made && parent.shape().holdsOffsets && !hasOddEmptyString)
                    failures += writesTheSame(*save, node, *made) ? "" : pathOf(node) + ' ';
                else if (!made
                         || !(haveSameBytes(Tree(*made).root(), node)
                              || (hasOddEmptyString && verifySame(node, Tree(*made).root()))))
                    failures += pathOf(node) + ' ';
            }
            return !node.shape().isPacked();
        });
        QCOMPARE(failures, "");
    }

    void plainSavesAreDecodedWhole()
    {
        SW_REQUIRE_CORPUS();
        for (const QString& path : corpusFiles({"gvas"})) {
            const Opened file(dataOf(contentsOf(path).view));
            const bool gameWritesItsOwn = file.at("@body") || file.at("@prefix") || file.at("@trailer");
            QVERIFY2(gameWritesItsOwn || opaqueBytes(file.tree) == 0, qPrintable(path));
        }
    }

    void oodleIsNamed()
    {
        SW_REQUIRE_CORPUS();
        SW_VERIFY_REFUSED(openSave(contentsOf(corpusFile("palworld/psp-Player.sav"))), "Oodle");
    }

    void nestedObjectsOpen()
    {
        SW_REQUIRE_CORPUS();
        const Opened file = corpus("other/sagvas-tlc.sav");
        int objects = 0;
        walk(file.tree.root(), [&](const Node& node) {
            objects += node.role() == Role::Properties ? 1 : 0;
            return !node.shape().isPacked();
        });
        QVERIFY2(objects > 2400, qPrintable(QString::number(objects)));
    }

    void wrappedSavesTakeALongerString()
    {
        SW_REQUIRE_CORPUS();
        // For each, the header words that count the rest of the payload or file, found by reading the bytes.
        const std::vector<std::pair<QString, std::vector<std::size_t>>> files{
            {"gvas/abiotic-WorldSave_V_Tile.sav", {1621}},
            {"other/beanstalk-Settings.sav", {}},
            {"other/ireko-Slot.bin", {0, 4}},
            {"other/tropico6-Trop6_Profile.t6sav", {99}},
            {"other/studyproject-ObjectData.bin", {0}}};
        for (const auto& [name, lengthsAt] : files) {
            Opened file = corpus(name);
            Node string;
            walk(file.tree.root(), [&](const Node& node) {
                string = node.kind() == Kind::String ? node : string;
                return node.role() != Role::Header;
            });
            const std::string longer = string.text() + " and more";
            SW_VERIFY_OK(file.tree.setValue(string.id(), longer));
            const Data written = file.written();
            QCOMPARE(Opened(written).tree.node(string.id()).text(), longer);
            for (const std::size_t at : lengthsAt)
                SW_COMPARE_BYTES(written.substr(at, 4),
                                 i32(static_cast<std::int64_t>(written.size() - at - 4)));
        }
    }
};

SW_TEST(RealSavesTest)

} // namespace sw::test::wire

#include "real_saves_test.moc"
