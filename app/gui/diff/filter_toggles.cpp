#include "app/gui/diff/filter_toggles.h"

#include "app/gui/diff/row_text.h"
#include "app/gui/workspace/action.h"

#include <QToolBar>

namespace sw {

FilterToggles::FilterToggles(QToolBar& bar)
    : QObject(&bar)
{
    const auto addToggle = [&](const char* name, const QString& text, void (FilterToggles::*changed)()) {
        QAction* action = makeAction(this, {name, text}, [this, changed] { emit(this->*changed)(); });
        action->setCheckable(true);
        action->setChecked(true);
        bar.addAction(action);
        return action;
    };
    m_onlyDifferences =
        addToggle("diffOnlyDifferences", tr("Only Differences"), &FilterToggles::onlyDifferencesChanged);
    bar.addSeparator();
    const std::array names{"diffChanged", "diffAdded", "diffRemoved", "diffMoved"};
    for (std::size_t at = 0; at < m_kinds.size(); ++at) {
        m_kinds[at] = addToggle(names[at], kindWord(allChangeKinds[at]), &FilterToggles::kindsChanged);
        m_kinds[at]->setToolTip(tr("Show or hide the changes of this kind"));
    }
}

bool FilterToggles::onlyDifferences() const
{
    return m_onlyDifferences->isChecked();
}

std::bitset<allChangeKinds.size()> FilterToggles::kinds() const
{
    std::bitset<allChangeKinds.size()> chosen;
    for (std::size_t at = 0; at < m_kinds.size(); ++at)
        chosen[at] = m_kinds[at]->isChecked();
    return chosen;
}

void FilterToggles::showCounts(const ChangeCounts& counts)
{
    for (std::size_t at = 0; at < m_kinds.size(); ++at) {
        const ChangeKind kind = allChangeKinds[at];
        m_kinds[at]->setText(
            QStringLiteral("%1 %2 %L3").arg(signText(kind), kindWord(kind)).arg(counts.of(kind)));
        m_kinds[at]->setVisible(counts.of(kind) != 0);
    }
}

} // namespace sw
