#pragma once

#include "app/gui/diff/comparisons.h"
#include "app/gui/diff/diff_feature.h"
#include "app/gui/diff/diff_model.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QLineEdit>
#include <QMenu>
#include <QTreeView>

namespace sw::test {

inline wire::Data actorNamed(const std::string& name, int health)
{
    return wire::stringTag("Name", name) + wire::intTag("Health", health) + wire::none();
}

inline wire::Data earlierSave()
{
    return wire::gvas(
        wire::intTag("Gold", 10) + wire::floatTag("Speed", 1) + wire::intTag("Same", 1)
        + wire::structArrayTag("Actors", "Actor", 2, actorNamed("Bat", 1) + actorNamed("Hero", 9)));
}

inline wire::Data laterSave()
{
    return wire::gvas(wire::intTag("Gold", 35) + wire::floatTag("Speed", 1.25) + wire::intTag("Same", 1)
                      + wire::structArrayTag("Actors", "Actor", 1, actorNamed("Hero", 4))
                      + wire::intTag("Keys", 0));
}

class ComparingWindow : public TestWindow {
public:
    explicit ComparingWindow(const wire::Data& before = earlierSave(), const wire::Data& after = laterSave())
    {
        putFile(scratchFile("a.sav"), asBytes(before));
        putFile(scratchFile("b.sav"), asBytes(after));
        openDiff(window(), scratchFile("a.sav"), scratchFile("b.sav"));
        waitForJobs();
    }

    QTreeView& tree(Side side = Side::After) const
    {
        return *find<QTreeView>(side == Side::After ? "diffAfter" : "diffBefore");
    }
    QString path() const { return find<QLineEdit>("diffPath")->text(); }
    std::size_t changeCount() { return Comparisons::of(window()).current()->changes().size(); }
    QString fileText(const QString& name) const
    {
        return QString::fromStdString(wire::dataOf(contentsOf(scratchFile(name)).view));
    }

    /// Opens the rows' context menu, and triggers the entry with this text, which may be in a submenu.
    void chooseFromMenu(const QString& text)
    {
        bool found = false;
        onNextDialog([&](QWidget& menu) {
            for (QAction* action : menu.findChildren<QAction*>()) {
                if (!found && action->text().remove(u'&') == text) {
                    found = true;
                    action->trigger();
                }
            }
            menu.close();
        });
        emit tree().customContextMenuRequested({5, 5});
        waitForJobs();
        QVERIFY2(found, qPrintable(text));
    }

    /// The rows that are open to view, with `|` between their cells.
    QStringList rows() const
    {
        QStringList lines;
        for (QModelIndex at = tree().model()->index(0, 0); at.isValid(); at = tree().indexBelow(at)) {
            QStringList cells;
            for (int column = 0; column < DiffModel::ColumnCount; ++column)
                cells << at.siblingAtColumn(column).data().toString();
            lines << cells.join(u'|');
        }
        return lines;
    }
};

} // namespace sw::test
