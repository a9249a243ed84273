#include "app/gui/diff/scope_bar.h"

#include "app/gui/theme/theme.h"
#include "app/gui/workspace/action.h"
#include "model/base/text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace sw {

ScopeBar::ScopeBar(ComparisonScope& scope)
    : m_scope(scope)
    , m_search(new QLineEdit)
{
    setIconSize({16, 16});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_summary =
        makeAction(this, {"diffShowSummary", tr("Summary"), "list"}, [this] { emit summaryToggled(); });
    m_summary->setCheckable(true);
    m_summary->setChecked(true);
    m_summary->setToolTip(tr("Show or hide the summary"));
    addAction(m_summary);

    auto* grouping = new QComboBox;
    grouping->setObjectName(QStringLiteral("diffGrouping"));
    grouping->setAccessibleName(tr("How the summary is grouped"));
    grouping->addItems({tr("What happened"), tr("By class"), tr("By field")});
    connect(grouping, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_scope.setGrouping(static_cast<SummaryGrouping>(index)); });
    connect(m_summary, &QAction::toggled, grouping, &QWidget::setEnabled);
    addWidget(grouping);

    m_onlyChip = addChip("diffClearOnly", [this] {
        ChangeFilter filter = m_scope.filter();
        filter.only.clear();
        m_scope.setFilter(std::move(filter));
    });
    m_lineChip = addChip("diffClearLine", [this] { m_scope.chooseLine({}); });
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(stretch);

    m_search->setObjectName(QStringLiteral("diffSearch"));
    m_search->setAccessibleName(tr("Search the changes"));
    m_search->setPlaceholderText(tr("Search paths, classes and values"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themedIcon(QStringLiteral("search"), Tone::Muted), QLineEdit::LeadingPosition);
    m_search->setMaximumWidth(44 * fontMetrics().averageCharWidth());
    addWidget(m_search);
    m_typing.setSingleShot(true);
    m_typing.setInterval(200);
    connect(m_search, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(m_search, &QLineEdit::returnPressed, this, &ScopeBar::search);
    connect(&m_typing, &QTimer::timeout, this, &ScopeBar::search);

    connect(&scope, &ComparisonScope::filterChanged, this, &ScopeBar::showChips);
    connect(&scope, &ComparisonScope::shownChanged, this, &ScopeBar::showChips);
    showChips();
}

QAction* ScopeBar::addChip(const char* name, const std::function<void()>& dismissed)
{
    QAction* chip = makeAction(this, {name, QString(), "close"}, dismissed);
    chip->setToolTip(tr("Show the other changes again"));
    addAction(chip);
    return chip;
}

void ScopeBar::showChips()
{
    const auto show = [this](QAction& chip, const QString& pattern, const QString& what) {
        const QString brief = fontMetrics().elidedText(what, Qt::ElideMiddle, 280);
        // A button takes its text from the icon text, and reads `&` in that too.
        chip.setIconText(pattern.arg(withoutMnemonic(brief)));
        chip.setText(chip.iconText());
        chip.setVisible(!what.isEmpty());
    };
    const std::vector<Path>& only = m_scope.filter().only;
    const SummaryLine* line = m_scope.lineAt(m_scope.chosenPlace());
    show(*m_onlyChip, tr("Only %1"), only.empty() ? QString() : toQString(only.front().text()));
    show(*m_lineChip, tr("Rows of: %1"), line != nullptr ? line->subject : QString());
}

void ScopeBar::search()
{
    m_typing.stop();
    ChangeFilter filter = m_scope.filter();
    if (std::exchange(filter.text, m_search->text().trimmed()) != m_search->text().trimmed())
        m_scope.setFilter(std::move(filter));
}

void ScopeBar::beginSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void ScopeBar::showEverything()
{
    m_search->clear();
    m_scope.chooseLine({});
    if (const ChangeFilter& filter = m_scope.filter(); !filter.only.empty() || !filter.text.isEmpty())
        m_scope.setFilter({.kinds = filter.kinds});
}

} // namespace sw
