#include "app/gui/diff/summary_list.h"
#include "tests/gui/diff/comparing_window.h"
#include "tests/gui/diff/dialog_answers.h"

#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTableView>

namespace sw::test {
namespace {

wire::Data fileData(const QString& path)
{
    return wire::dataOf(contentsOf(path).view);
}

class SummaryWindow : public ComparingWindow {
public:
    using ComparingWindow::ComparingWindow;
    SummaryWindow()
        : ComparingWindow(fileData(projectFile("resources/samples/adventure.sav")),
                          fileData(projectFile("resources/samples/adventure-later.sav")))
    {
    }

    SummaryList& summary() const { return *find<SummaryList>("diffSummary"); }

    /// Those that are on the screen, with `|` between their cells.
    QStringList lines() const
    {
        QStringList texts;
        for (QTreeWidgetItem* item = summary().topLevelItem(0); item != nullptr;
             item = summary().itemBelow(item)) {
            if (summary().viewport()->rect().contains(summary().visualItemRect(item).bottomLeft()))
                texts << QStringList{item->text(0), item->text(1), item->text(2)}.join(u'|');
        }
        return texts;
    }

    void clickLine(const QString& subject)
    {
        const QRect place = summary().visualItemRect(summary().findItems(subject, Qt::MatchEndsWith).first());
        QTest::mouseClick(summary().viewport(), Qt::LeftButton, {}, place.center());
        waitForJobs();
    }

    QStringList exported(const char* action = "diffCopyText")
    {
        trigger(action);
        return QGuiApplication::clipboard()->text().split(u'\n', Qt::SkipEmptyParts);
    }

    void search(const QString& text)
    {
        press(Qt::Key_F, Qt::ControlModifier);
        type(text);
        press(Qt::Key_Return);
    }
};

} // namespace

class DiffSummaryTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnItsSummaryAndEachLineLeadsToItsRows()
    {
        SummaryWindow window;
        QVERIFY(window.summary().hasFocus());
        QCOMPARE(window.lines()[1], "−  Vanished|2 objects|2 BP_Enemy_C (Enemy_8, Enemy_10)");
        QVERIFY2(window.lines().last().startsWith("≈  Clocks"), qPrintable(window.lines().join(u'\n')));
        window.clickLine("Clocks");
        QCOMPARE(window.rows().size(), 2);
        QCOMPARE(window.path(), "SavedAt");
        window.press(Qt::Key_F7);
        window.press(Qt::Key_F7);
        QCOMPARE(window.path(), "SavedAt");
        window.press(Qt::Key_Escape);
        QCOMPARE(window.exported().size(), 36);
    }

    void theFirstScreenShowsThatASlugWasPickedUp()
    {
        SW_REQUIRE_CORPUS();
        const QString base = corpusFile("satisfactory/sfp-Release-Ported-U1-to-U1.1");
        SummaryWindow window(fileData(base + ".sav"), fileData(base + "-Collected-Blue-Slug.sav"));
        const QString screen = window.lines().join(u'\n');
        for (const char* told :
             {"1 BP_Crystal_C", "→ Desc_Crystal_C", "mPickedUpItems", "Empty new containers"})
            QVERIFY2(screen.contains(told), qPrintable(screen));
    }

    void groupsByClassOrField()
    {
        SummaryWindow window;
        window.find<QComboBox>("diffGrouping")->setCurrentText("By class");
        waitForJobs();
        QCOMPARE(window.lines()[1], "≠  BP_Enemy_C|4 objects|Vanished, Moved or turned, Health");
        window.clickLine("BP_Enemy_C");
        QCOMPARE(window.exported().size(), 9);
        window.find<QComboBox>("diffGrouping")->setCurrentText("By field");
        waitForJobs();
        window.clickLine("Health");
        QCOMPARE(window.exported().size(), 2);
    }

    void searchAndOnlyThisNarrowTheSummaryTheRowsAndTheExports()
    {
        SummaryWindow window;
        window.search("smugglers");
        QCOMPARE(window.lines().size(), 2);
        QCOMPARE(window.exported(),
                 QStringList{
                     "~ ObjectRecords/[Name=Hero]/Data/Reputation/[key=Smugglers]/value: -15 -> -40 (-25)"});
        QVERIFY(window.exported("diffCopyMarkdown").contains("1 changed (filtered out: 35)"));
        window.search("health");
        window.chooseFromMenu("Only ObjectRecords/[Name=Hero]/Data/Health");
        QCOMPARE(window.exported().size(), 1);
        answerFileDialog(window.scratchFile("s.scenario"));
        window.trigger("diffSaveScenario");
        QCOMPARE(window.fileText("s.scenario").count(u'\n'), 1);
        window.trigger("diffClearOnly");
        QVERIFY(window.exported().size() > 1);
    }

    void copyingRowsCopiesTheirChanges()
    {
        SummaryWindow window(earlierSave(), laterSave());
        window.click(&window.tree(), window.tree().model()->index(0, DiffModel::ValueAfter));
        window.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "~ Gold: 10 -> 35 (+25)\n");
        window.click(&window.tree(), window.tree().model()->index(2, DiffModel::ValueAfter), 12,
                     Qt::ControlModifier);
        QCOMPARE(window.exported("diffSelectionCopyText").size(), 3);
    }

    void copyingToASideLeavesWhatIsFilteredOut()
    {
        SummaryWindow window(earlierSave(), laterSave());
        window.trigger("diffRemoved");
        window.click(&window.tree(), window.tree().model()->index(2, DiffModel::ValueAfter));
        window.trigger("diffCopyLeft");
        const Node actors =
            window->sessionOf(window.scratchFile("a.sav"))->snapshot()->root().child("Actors");
        QCOMPARE(actors.childCount(), 2U);
        QCOMPARE(actors.child(1U).child("Health").text(), "4");
    }

    void theChosenLineOutlastsAnEdit()
    {
        SummaryWindow window;
        window.clickLine("Vanished");
        window.trigger("diffCopyLeft");
        QCOMPARE(window.exported().size(), 1);
        QVERIFY(window.exported().first().contains("Enemy_10"));
    }

    void objectsArePairedAndPartedByHand()
    {
        SummaryWindow window;
        const auto noise = [&] {
            return QString::fromStdString(Comparisons::of(window.window()).current()->options().noise.text());
        };
        const auto clickRow = [&](const QString& name, Qt::KeyboardModifiers modifiers = {}) {
            const QAbstractItemModel& model = *window.tree().model();
            for (QModelIndex at = model.index(0, 0); at.isValid(); at = window.tree().indexBelow(at)) {
                if (at.siblingAtColumn(DiffModel::NameBefore).data() == name
                    || at.siblingAtColumn(DiffModel::NameAfter).data() == name)
                    return window.click(&window.tree(), at.siblingAtColumn(DiffModel::ValueAfter), 12,
                                        modifiers);
            }
            QFAIL(qPrintable(name));
        };
        clickRow("Enemy_6");
        window.chooseFromMenu("Part These Objects");
        QCOMPARE(noise(), "version 1\npart ObjectRecords/[Name=Enemy_6] ObjectRecords/[Name=Enemy_6]\n");
        QVERIFY(window.lines()[1].contains("3 BP_Enemy_C"));
        clickRow("Enemy_8");
        window.chooseFromMenu("Enemy_6");
        QVERIFY(noise().endsWith("pair ObjectRecords/[Name=Enemy_8] ObjectRecords/[Name=Enemy_6]\n"));
        QVERIFY(window.lines()[1].endsWith("2 BP_Enemy_C (Enemy_6, Enemy_10)"));
        clickRow("Enemy_10");
        clickRow("Pickup_1", Qt::ControlModifier);
        window.chooseFromMenu("Pair These Objects");
        QVERIFY(window.lines()[1].endsWith("1 BP_Enemy_C (Enemy_6)"));
    }

    void offersTheSameFieldOfAClass()
    {
        SummaryWindow window;
        window.search("Enemy_6]/Data/Health");
        window.chooseFromMenu("Ignore @class[BP_Enemy_C]/Data/Health");
        QCOMPARE(window.changeCount(), 35U);
    }

    void showsAChangeOfType()
    {
        SummaryWindow window(wire::gvas(wire::intTag("Gold", 5)), wire::gvas(wire::floatTag("Gold", 6)));
        QCOMPARE(window.rows(), QStringList{"≠|Gold|5 (Int)|Gold|6 (Float)|another type"});
        QCOMPARE(window.lines()[1], "≠  Of another type|1 change|Gold");
    }

    void showsWhereUndecodedBytesDiffer()
    {
        const auto save = [](const char* bytes) {
            return wire::gvas(wire::tag("Odd", "Unheard", wire::hex(bytes)));
        };
        SummaryWindow window(save("4142ff"), save("4143ff00"));
        QStringList dumps;
        onNextDialog([&](QWidget& dialog) {
            const QAbstractItemModel* lines = dialog.findChild<QTableView*>("diffByteLines")->model();
            for (const int column : {0, 1})
                dumps << lines->index(0, column).data().toString().simplified();
            dialog.close();
        });
        window.trigger("diffBytes");
        QCOMPARE(dumps, (QStringList{"00000000 41 42 ff AB.", "00000000 41 43 ff 00 AC.."}));
    }

    void showsFoldersWhereTheNamesAreEqual()
    {
        TestWindow window;
        for (const char* folder : {"old", "new"}) {
            QVERIFY(QDir().mkpath(window.scratchFile(folder)));
            putFile(window.scratchFile(folder) + "/a.sav", asBytes(earlierSave()));
        }
        openDiff(window.window(), window.scratchFile("old/a.sav"), window.scratchFile("new/a.sav"));
        waitForJobs();
        QCOMPARE(window.find<QWidget>("diffView")->windowTitle(), "old/a.sav → new/a.sav");
    }

    void aNoiseFileKeepsItsCommentsAndAStaleRuleWarns()
    {
        SummaryWindow window(earlierSave(), laterSave());
        const std::string file = "# The team's.\ntolerance 0.1\n# Old.\nignore Gould\n";
        putFile(window.scratchFile("team.swnoise"), asBytes(file));
        onNextDialog([&](QWidget& dialog) {
            answerFileDialog(window.scratchFile("team.swnoise"));
            clickButton(dialog, "Load");
            auto* tolerance = dialog.findChild<QLineEdit*>("noiseTolerance");
            tolerance->selectAll();
            QTest::keyClicks(tolerance, "0.5");
            dialog.findChild<QPlainTextEdit*>("noisePatterns")->insertPlainText("Keys\n");
            answerFileDialog(window.scratchFile("again.swnoise"));
            clickButton(dialog, "Save As");
            clickButton(dialog, "OK");
        });
        window.trigger("diffNoise");
        QCOMPARE(window.fileText("again.swnoise"),
                 "ignore Keys\n# The team's.\ntolerance 0.5\n# Old.\nignore Gould\n");
        QCOMPARE(window.changeCount(), 3U);
        QVERIFY(window.bannerText().contains("\"ignore Gould\" matches nothing"));
    }
};

SW_TEST(DiffSummaryTest)

} // namespace sw::test

#include "diff_summary_test.moc"
