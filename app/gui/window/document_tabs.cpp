#include "app/gui/window/document_tabs.h"

#include <QTabBar>

#include <algorithm>

namespace sw {
namespace {

class ReadableTabBar : public QTabBar {
protected:
    QSize minimumTabSizeHint(int index) const override
    {
        constexpr int fewestLetters = 16;
        const QFontMetrics metrics = fontMetrics();
        const int spare =
            metrics.horizontalAdvance(tabText(index)) - fewestLetters * metrics.averageCharWidth();
        return tabSizeHint(index) - QSize(std::max(spare, 0), 0);
    }
};

} // namespace

DocumentTabs::DocumentTabs()
{
    setTabBar(new ReadableTabBar);
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideMiddle);
}

} // namespace sw
