#include "app/gui/editor/document_page.h"

#include "app/gui/editor/path_bar.h"
#include "app/gui/editor/subject_bar.h"
#include "app/gui/theme/empty_state.h"
#include "app/gui/views/filter_box.h"

#include <QBoxLayout>
#include <QDialog>
#include <QMenu>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

namespace sw {
namespace {

const char* const splitterKey = "window/splitter";
const char* const filterBannerId = "filter";
constexpr std::size_t mostPlacesBack = 100;

QWidget* stacked(std::initializer_list<QWidget*> widgets)
{
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return pane;
}

QWidget* sideBySide(std::initializer_list<QWidget*> widgets)
{
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(4, 3, 4, 3);
    layout->setSpacing(4);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return bar;
}

QWidget* makeRule()
{
    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setAutoFillBackground(true);
    rule->setBackgroundRole(QPalette::Mid);
    return rule;
}

} // namespace

DocumentPage::DocumentPage(std::unique_ptr<Session> session)
    : m_session(session.get())
    , m_banners(new BannerStack)
    , m_outline(new OutlineView(*session))
    , m_details(new DetailsView(*session))
    , m_outlineFilter(new FilterBox("outlineFilter", tr("Filter objects"), *m_outline))
    , m_detailsFilter(new FilterBox("detailsFilter", tr("Filter properties"), *m_details))
    , m_onlyModified(new QToolButton)
    , m_subjectBar(new SubjectBar)
    , m_path(new PathBar(*session))
    , m_emptyDetails(EmptyState::over(*m_details, {}))
{
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeOutlinePane());
    splitter->addWidget(makeDetailsPane());
    if (!splitter->restoreState(QSettings().value(splitterKey).toByteArray()))
        splitter->setSizes({3200, 6800});
    connect(splitter, &QSplitter::splitterMoved, this,
            [splitter] { QSettings().setValue(splitterKey, splitter->saveState()); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banners);
    layout->addWidget(splitter, 1);
    setFocusProxy(m_outline);
    session.release()->setParent(this); // After the views, so that it outlives them.

    connectTrees();
    connectFilters();
    connectSession();
    m_outline->rebuild();
    followSession(false);
}

DocumentPage::~DocumentPage()
{
    for (const QObject* sender :
         std::initializer_list<QObject*>{m_session, m_outline, m_details, m_outlineFilter, m_detailsFilter})
        sender->disconnect(this);
    m_details->reset(); // An open editor must not commit when it loses the focus.
}

DocumentPage* DocumentPage::of(const Session* session)
{
    return session != nullptr ? qobject_cast<DocumentPage*>(session->parent()) : nullptr;
}

QWidget* DocumentPage::makeOutlinePane()
{
    auto* grouping = new QTabBar;
    grouping->setObjectName("grouping");
    grouping->setAccessibleName(tr("Group the objects"));
    grouping->setDrawBase(false);
    grouping->setExpanding(false);
    grouping->addTab(tr("By outer"));
    grouping->addTab(tr("By class"));
    m_subjectBar->setFixedHeight(grouping->sizeHint().height());
    connect(grouping, &QTabBar::currentChanged, this,
            [this](int tab) { m_outline->setGrouping(tab == 0 ? Grouping::ByOuter : Grouping::ByClass); });
    connect(m_outline, &OutlineView::rebuilt, grouping, [this, grouping] {
        const bool hasObjects = m_session->snapshot()->objects().savedCount() > 0;
        grouping->setTabText(0, hasObjects ? tr("By outer") : tr("Contents"));
        grouping->setTabVisible(1, hasObjects);
    });
    return stacked({grouping, makeRule(), sideBySide({m_outlineFilter}), makeRule(), m_outline});
}

QWidget* DocumentPage::makeDetailsPane()
{
    m_onlyModified->setObjectName("onlyModified");
    m_onlyModified->setText(tr("Only modified"));
    m_onlyModified->setToolTip(tr("Hide the properties that have their default values"));
    m_onlyModified->setCheckable(true);
    m_onlyModified->setFixedHeight(m_detailsFilter->sizeHint().height());
    return stacked({m_subjectBar, makeRule(), sideBySide({m_detailsFilter, m_onlyModified}), makeRule(),
                    m_details, makeRule(), m_path});
}

void DocumentPage::connectTrees()
{
    connect(m_outline, &TreeView::picked, this, &DocumentPage::pickInOutline);
    connect(m_details, &TreeView::picked, this, &DocumentPage::pickInDetails);
    connect(m_outline, &TreeView::menuRequested, this, &DocumentPage::showMenu);
    connect(m_details, &TreeView::menuRequested, this, &DocumentPage::showMenu);
    connect(m_outline, &OutlineView::rebuilt, this,
            [this] { m_details->setFilter(m_outline->items().outline()->narrowing()); });
    connect(m_path, &PathBar::left, m_details, qOverload<>(&QWidget::setFocus));
}

void DocumentPage::connectFilters()
{
    connect(m_outlineFilter, &QLineEdit::textChanged, this, [this](const QString& words) {
        if (!words.isEmpty())
            m_session->clearFilter();
        m_outline->setWords(words);
    });
    const auto filterDetails = [this] {
        m_details->setOwnFilter({m_detailsFilter->text(), m_onlyModified->isChecked()});
        explainEmptyDetails();
    };
    connect(m_detailsFilter, &QLineEdit::textChanged, this, filterDetails);
    connect(m_onlyModified, &QToolButton::toggled, this, filterDetails);
    connect(m_outlineFilter, &FilterBox::accepted, m_outline, &OutlineView::pickFirstMatch);
    connect(m_detailsFilter, &FilterBox::accepted, m_details, &DetailsView::pickFirstMatch);
}

void DocumentPage::connectSession()
{
    connect(m_session, &Session::bannerPosted, m_banners, &BannerStack::post);
    connect(m_session, &Session::bannerWithdrawn, m_banners, &BannerStack::withdraw);
    connect(m_session, &Session::snapshotChanged, this, &DocumentPage::followSnapshot);
    connect(m_session, &Session::filterChanged, this, &DocumentPage::followFilter);
    connect(m_session, &Session::jumped, this, &DocumentPage::followSession);
    connect(m_session, &Session::stateChanged, this,
            [this] { m_subjectBar->describe(m_details->subject(), *m_session); });
    connect(m_session, &Session::wasReset, this, [this] {
        m_back.clear();
        m_forward.clear();
        for (QDialog* question : findChildren<QDialog*>())
            question->reject(); // Its answer would go to a node id that now means something else.
    });
    connect(m_session, &Session::aboutToJump, this, [this] {
        commitOpenEditor();
        if (m_back.size() == mostPlacesBack)
            m_back.erase(m_back.begin());
        m_back.push_back({m_details->subject(), m_session->currentNode()});
        m_forward.clear();
    });
}

Session::NodeIds DocumentPage::recordsOf(const Subject& subject) const
{
    const bool areRecords = !subject.nodes.empty()
        && m_session->snapshot()->objects().objectOfRecord(subject.nodes.front()) != noObject;
    return areRecords ? subject.nodes : Session::NodeIds();
}

void DocumentPage::showSubject(const Subject& subject)
{
    if (subject != m_details->subject())
        m_details->setSubject(subject);
    m_subjectBar->describe(subject, *m_session);
    explainEmptyDetails();
}

void DocumentPage::explainEmptyDetails()
{
    const Subject& subject = m_details->subject();
    if (subject.nodes.empty())
        m_emptyDetails->setText(tr("Select a saved object on the left to see its properties."));
    else if (m_details->ownFilter().isActive() || m_session->filter() || !m_outlineFilter->text().isEmpty())
        m_emptyDetails->setText(tr("Nothing here matches the filter."));
    else if (subject.nodes.size() > 1)
        m_emptyDetails->setText(
            tr("No common properties to show. Select objects of one class to edit them together."));
    else
        m_emptyDetails->setText(tr("Nothing is stored here. Edit > Add puts something in."));
}

void DocumentPage::pickInOutline()
{
    const Tree& tree = m_session->snapshot()->tree();
    Subject subject = m_outline->selectedSubject();
    // The rows may lag an edit.
    std::erase_if(subject.nodes, [&tree](NodeId id) { return !tree.contains(id); });
    showSubject(subject);
    m_session->noteSelection(subject.nodes.empty() ? tree.root().id() : subject.nodes.front(), subject.nodes,
                             recordsOf(subject));
    emit selectionChanged();
}

void DocumentPage::pickInDetails()
{
    if (!m_details->selectionModel()->hasSelection()
        || !m_session->snapshot()->tree().contains(m_details->currentNode()))
        return pickInOutline();
    m_session->noteSelection(m_details->currentNode(), m_details->selectedNodes(),
                             recordsOf(m_details->subject()));
    emit selectionChanged();
}

void DocumentPage::followSession(bool staysIfItCan)
{
    const NodeId current = m_session->currentNode();
    const Session::NodeIds& records = m_session->selectedObjects();
    if (staysIfItCan && m_details->items().indexOf(current).isValid()) {
        m_details->follow(current);
        return pickInDetails();
    }
    const Node node = m_session->snapshot()->node(current);
    const bool isFiltered = m_session->filter() || !m_outlineFilter->text().isEmpty();
    const auto showWhole = [&] {
        const Subject subject = records.empty() ? m_outline->subjectHolding(node) : Subject{records};
        showSubject(subject);
        m_outline->follow(subject);
        const bool isListed =
            records.size() != 1 || !isFiltered || m_outline->items().indexOf(records.front()).isValid();
        return m_details->follow(current) && isListed;
    };
    if (!showWhole() && (isFiltered || m_details->ownFilter().isActive()) && records.size() <= 1) {
        m_session->clearFilter();
        m_outlineFilter->clear();
        m_details->setFilter(nullptr);
        m_details->setOwnFilter({});
        m_detailsFilter->clear();
        m_onlyModified->setChecked(false);
        showWhole();
    }
    emit selectionChanged();
}

void DocumentPage::followSnapshot()
{
    // An absent row may have become a real one, and a real one may be filtered out, or absent again.
    const bool staysOnRow = m_details->currentIndex().data(AbsentRole).toBool()
        ? m_details->selectionModel()->hasSelection()
        : m_details->ownFilter().isActive();
    m_details->followSnapshot();
    m_outline->rebuild();
    if (staysOnRow && !m_details->subject().nodes.empty()) {
        m_outline->follow(m_details->subject());
        return pickInDetails();
    }
    const Subject& subject = m_details->subject();
    const NodeId current = m_session->currentNode();
    const bool isOnSubject =
        std::find(subject.nodes.begin(), subject.nodes.end(), current) != subject.nodes.end();
    if (subject.nodes.empty() || (!isOnSubject && m_details->currentNode() != current))
        followSession(true);
    else
        m_outline->follow(subject);
    emit selectionChanged();
}

void DocumentPage::followFilter()
{
    const std::shared_ptr<const Session::Filter> filter = m_session->filter();
    if (filter) {
        m_outlineFilter->clear();
        m_banners->post({.id = filterBannerId,
                         .text = filter->description,
                         .buttons = {{tr("Show Everything"), [this] { m_session->clearFilter(); }}},
                         .dismissible = false});
    } else {
        m_banners->withdraw(filterBannerId);
    }
    showSubject(Subject(m_details->subject()));
}

void DocumentPage::travel(std::vector<Place>& from, std::vector<Place>& to)
{
    commitOpenEditor();
    const Tree& tree = m_session->snapshot()->tree();
    const auto isThere = [&tree](NodeId id) { return tree.contains(id); };
    std::erase_if(from, [&](const Place& place) {
        return !isThere(place.node)
            || !std::all_of(place.subject.nodes.begin(), place.subject.nodes.end(), isThere);
    });
    if (!from.empty()) {
        to.push_back({m_details->subject(), m_session->currentNode()});
        const Place place = std::move(from.back());
        from.pop_back();
        showSubject(place.subject);
        m_outline->follow(place.subject);
        m_details->follow(place.node);
        m_session->noteSelection(place.node, {place.node}, recordsOf(place.subject));
    }
    emit selectionChanged();
}

void DocumentPage::commitOpenEditor()
{
    m_details->commitEditor();
}

void DocumentPage::focusOtherTree()
{
    if (!m_outline->hasFocus())
        return m_outline->setFocus();
    if (!m_details->selectionModel()->hasSelection())
        m_details->setCurrentIndex(m_details->model()->index(0, 0));
    m_details->setFocus();
}

void DocumentPage::focusFilter()
{
    FilterBox* box = m_outlineFilter->hasFocus() || m_details->hasFocus() ? m_detailsFilter : m_outlineFilter;
    box->setFocus();
    box->selectAll();
}

void DocumentPage::showTitlesAgain()
{
    m_outline->rebuild();
    m_details->viewport()->update();
    m_subjectBar->describe(m_details->subject(), *m_session);
}

void DocumentPage::showMenu(const QPoint& globalPosition)
{
    QMenu menu(this);
    emit menuAboutToShow(&menu);
    menu.exec(globalPosition);
}

} // namespace sw
