#include "model/items/node_text.h"
#include "model/verbs/verbs.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/hero_save.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QTabBar>
#include <QTabWidget>

namespace sw::test {

class WindowFrameTest : public QObject {
    Q_OBJECT

private slots:
    void manyTabsKeepRoomForTheirNames()
    {
        TestWindow ui;
        for (int slot = 0; slot < 14; ++slot)
            ui.openBytes(QString("A long name of a save in slot %1.sav").arg(slot),
                         wire::slice(heroSave()).view);
        const QTabBar* tabs = ui.find<QTabWidget>("tabs")->tabBar();
        QVERIFY(tabs->tabRect(14).width() > tabs->fontMetrics().horizontalAdvance("A long n…t 13.sav*") + 30);
    }

    void theUnpackedSizeFollowsASave()
    {
        SW_REQUIRE_CORPUS();
        TestWindow ui;
        Session* session = ui.openCopy(corpusFile("palworld/pst-LevelMeta.sav"));
        const qint64 before = std::ssize(session->snapshot()->save().payload.view);
        const Node name = ui.node("SaveData/WorldName");
        session->edit(session->snapshot(), "Lengthen", [id = name.id(), text = name.text()](Editor& editor) {
            return verbs::set(editor, id, text + std::string(5000, 'x'));
        });
        waitForJobs();
        ui.trigger("save");
        const QString facts = ui.find<QLabel>("fileFacts")->text();
        QVERIFY2(facts.endsWith('(' + sizeText(before + 5000) + " unpacked)"), qPrintable(facts));
    }
};

SW_TEST(WindowFrameTest)

} // namespace sw::test

#include "window_frame_test.moc"
