#include "model/layout/layout_file.h"
#include "model/layout/layout_memory.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sw;
using namespace sw::test;

class LayoutMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void appliesToSavesThatAreAlike()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("other"));
        const auto save = [&](const char* name, std::string_view bytes) {
            putFile(folder.filePath(name), asBytes(bytes));
            return folder.filePath(name);
        };
        const LayoutMemory memory(folder.filePath("index.json"));
        SW_VERIFY_OK(
            memory.remember(save("Slot1.sav", "ABCD"), **layout::Layout::parse("struct F { int32 A; };")));
        QVERIFY(memory.recall(save("Auto.sav", "WXYZ")) != nullptr);
        QVERIFY(memory.recall(save("other/Slot22.sav", "ABCD")) != nullptr);
        QVERIFY(memory.recall(save("other/Slot3.sav", "WXYZ")) == nullptr);
        QVERIFY(memory.recall(save("Slot1.cfg", "ABCD")) == nullptr);
        QVERIFY(memory.recall(save("Options.sav", "GVAS")) == nullptr);
        SW_VERIFY_OK(memory.forget(folder.filePath("Auto.sav")));
        QVERIFY(memory.recall(folder.filePath("Slot1.sav")) == nullptr);
    }

    void followsALayoutFileWhileItCompiles()
    {
        const QTemporaryDir folder;
        const QString header = folder.filePath("game.h");
        const LayoutMemory memory(folder.filePath("index.json"));
        putFile(header, asBytes("struct F { int32 A; };"));
        SW_VERIFY_OK(memory.remember("a.sav", **loadLayout(header)));
        putFile(header, asBytes("struct F { int32 B; };"));
        QCOMPARE(memory.recall("a.sav")->source(), "struct F { int32 B; };");
        putFile(header, asBytes("struct F { FBroken B; };"));
        QCOMPARE(memory.recall("a.sav")->source(), "struct F { int32 A; };");
    }

    void leavesANewerIndexAlone()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("index.json"), asBytes(R"({"version": 2})"));
        SW_VERIFY_REFUSED(LayoutMemory(folder.filePath("index.json")).forgetAll(), "newer version");
    }
};

SW_TEST(LayoutMemoryTest)
#include "layout_memory_test.moc"
