#include "app/gui/search/query_bar.h"

#include "app/gui/theme/theme.h"
#include "model/base/text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace sw {

QueryBar::QueryBar()
    : m_text(new QLineEdit)
{
    m_text->setObjectName("searchText");
    m_text->setAccessibleName(tr("Text to find"));
    m_text->setPlaceholderText(tr("Name, value, owner or path"));
    m_text->setClearButtonEnabled(true);
    m_text->installEventFilter(this);
    connect(m_text, &QLineEdit::textChanged, this, &QueryBar::textChanged);

    m_matchCase = makeSearchToggle(this, "searchMatchCase", tr("Match case"));
    m_matchCase->setIconText(QStringLiteral("Aa"));
    m_regex = makeSearchToggle(this, "searchRegex", tr("Regular expression"));
    m_regex->setIconText(QStringLiteral(".*"));
    m_inNames = makeSearchToggle(this, "searchNames", tr("&Names"));
    m_inValues = makeSearchToggle(this, "searchValues", tr("&Values"));
    m_inTypes = makeSearchToggle(this, "searchTypes", tr("&Types"));
    m_inClasses = makeSearchToggle(this, "searchClasses", tr("&Classes"));

    auto* scope = new QToolButton;
    scope->setIcon(themedIcon("more"));
    scope->setToolTip(tr("Where to look"));
    scope->setAccessibleName(scope->toolTip());
    scope->setAutoRaise(true);
    scope->setPopupMode(QToolButton::InstantPopup);
    scope->setStyleSheet("QToolButton::menu-indicator { image: none; }");
    scope->setMenu(new QMenu(scope));
    for (QAction* place : {m_inNames, m_inValues, m_inTypes, m_inClasses}) {
        place->setChecked(true);
        scope->menu()->addAction(place);
    }
    for (QAction* option : {m_matchCase, m_regex, m_inNames, m_inValues, m_inTypes, m_inClasses})
        connect(option, &QAction::toggled, this, &QueryBar::optionsChanged);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_text, 1);
    row->addWidget(searchButtonFor(m_matchCase));
    row->addWidget(searchButtonFor(m_regex));
    row->addWidget(scope);
    setFocusProxy(m_text);
}

SearchQuery QueryBar::query() const
{
    return {{toStdString(m_text->text()), m_regex->isChecked(), m_matchCase->isChecked()},
            m_inNames->isChecked(),
            m_inValues->isChecked(),
            m_inTypes->isChecked(),
            m_inClasses->isChecked()};
}

bool QueryBar::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)
        emit stepRequested(key->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (key->key() == Qt::Key_Down || key->key() == Qt::Key_Up)
        emit stepRequested(key->key() == Qt::Key_Up ? -1 : 1);
    else
        return false;
    return true;
}

QAction* makeSearchToggle(QObject* parent, const QString& name, const QString& text, const QString& icon)
{
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, parent);
    action->setObjectName(name);
    action->setCheckable(true);
    return action;
}

QToolButton* searchButtonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(action->toolTip());
    return button;
}

} // namespace sw
