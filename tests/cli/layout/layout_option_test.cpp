#include "tests/cli/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

namespace sw::test {

class LayoutOptionTest : public QObject {
    Q_OBJECT

    static CliRun getLevel(const wire::Data& file)
    {
        const CliFolder folder;
        folder.put("player.h", "struct FPlayer { int32 Level; FString Name; };");
        folder.put("player.bin", file);
        return folder.run({"get", "player.bin", "Level", "--layout", "player.h"});
    }

private slots:
    void bytesLeftOverAreAWarning()
    {
        const CliRun run = getLevel(wire::i32(7) + wire::str("Ada") + "xyz");
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.out, "7\n");
        QVERIFY2(run.err.contains("3 bytes"), qPrintable(run.err));
    }

    void aLayoutThatDoesNotFitIsAnError()
    {
        const CliRun run = getLevel(wire::i32(7) + wire::i32(900) + "Ada");
        SW_VERIFY_EXIT(run, 2);
        QVERIFY(run.out.isEmpty());
        QVERIFY2(run.err.contains("Name") && run.err.contains("offset"), qPrintable(run.err));
    }
};

SW_TEST(LayoutOptionTest)

} // namespace sw::test

#include "layout_option_test.moc"
