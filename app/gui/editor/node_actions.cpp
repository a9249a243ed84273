#include "app/gui/editor/node_actions.h"

#include "app/gui/editor/node_commands.h"
#include "app/gui/editor/path_bar.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"

#include <QCoreApplication>
#include <QMenu>
#include <QTabBar>

namespace sw {
namespace {

/// One set of actions serves all tabs; each acts on the current one.
class NodeActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(NodeActions)

public:
    explicit NodeActions(Workspace& workspace)
        : QObject(&workspace)
        , m_workspace(workspace)
    {
        addEditCommands();
        addNavigation();
        workspace.addNodeMenuHook([this](QMenu& menu, Session&, NodeId) { fillContextMenu(menu); });
        connect(&workspace, &Workspace::sessionOpened, this,
                [this](Session* session) { attach(*DocumentPage::of(session)); });
        connect(&workspace, &Workspace::currentChanged, this, &NodeActions::update);
    }

private:
    using Menu = Workspace::Menu;
    struct Entry {
        QAction* action;
        std::function<bool(DocumentPage&)> isPossible;
    };

    static NodeCommands* commandsOf(const DocumentPage& page)
    {
        return page.findChild<NodeCommands*>(QString(), Qt::FindDirectChildrenOnly);
    }

    QAction* add(Menu menu, const ActionSpec& spec, const std::function<void(DocumentPage&)>& act,
                 std::function<bool(DocumentPage&)> isPossible = {})
    {
        QAction* action = makeAction(this, spec, [this, act] {
            DocumentPage& page = *DocumentPage::of(m_workspace.current());
            page.commitOpenEditor();
            act(page);
        });
        m_workspace.addMenuAction(menu, action);
        m_entries.append({action, std::move(isPossible)});
        return action;
    }

    /// Its shortcut works only in the trees, so that Delete in a dock never removes an object.
    void addCommand(Menu menu, const ActionSpec& spec, void (NodeCommands::*act)(),
                    bool (NodeCommands::*isPossible)() const)
    {
        QAction* action = add(
            menu, spec,
            [act, isPossible](DocumentPage& page) {
                if ((commandsOf(page)->*isPossible)())
                    (commandsOf(page)->*act)();
            },
            [isPossible](DocumentPage& page) { return (commandsOf(page)->*isPossible)(); });
        action->setShortcutContext(Qt::WidgetShortcut);
        m_commands << action;
    }

    void addEditCommands()
    {
        using C = NodeCommands;
        addCommand(Menu::Edit, {"add", tr("&Add…"), "add", {Qt::Key_Insert}}, &C::add, &C::canAdd);
        addCommand(Menu::Edit, {"duplicate", tr("&Duplicate"), "duplicate", {Qt::CTRL | Qt::Key_D}},
                   &C::duplicate, &C::canDuplicate);
        addCommand(Menu::Edit, {"remove", tr("Re&move"), "remove", {Qt::Key_Delete}}, &C::remove,
                   &C::canRemove);
        addCommand(Menu::Edit, {"rename", tr("Re&name…"), "edit", {Qt::Key_F2}}, &C::rename, &C::canRename);
        addCommand(Menu::Edit, {"moveUp", tr("Move Up"), "up", {Qt::CTRL | Qt::Key_Up}}, &C::moveUp,
                   &C::canMoveUp);
        addCommand(Menu::Edit, {"moveDown", tr("Move Do&wn"), "down", {Qt::CTRL | Qt::Key_Down}},
                   &C::moveDown, &C::canMoveDown);
        addCommand(Menu::Edit, {"moveToOuter", tr("Move to &Outer…"), "move", {Qt::CTRL | Qt::Key_M}},
                   &C::moveToOuter, &C::canMoveToOuter);
        addCommand(Menu::Edit,
                   {"pickTarget", tr("Pic&k Target…"), "target", {Qt::CTRL | Qt::SHIFT | Qt::Key_T}},
                   &C::pickTarget, &C::canPickTarget);
        addCommand(Menu::Edit, {"revert", tr("Re&vert"), "revert", {Qt::CTRL | Qt::Key_R}}, &C::revert,
                   &C::canRevert);
        m_copyPath = add(Menu::Edit, {"copyPath", tr("Copy Pat&h"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                         [](DocumentPage& page) { page.pathBar().copyPath(); });
    }

    void addNavigation()
    {
        m_workspace.addToolBarAction(
            add(Menu::Go, {"back", tr("&Back"), "back", {Qt::ALT | Qt::Key_Left, Qt::Key_Back}},
                &DocumentPage::goBack, &DocumentPage::canGoBack));
        m_workspace.addToolBarAction(
            add(Menu::Go, {"forward", tr("F&orward"), "forward", {Qt::ALT | Qt::Key_Right, Qt::Key_Forward}},
                &DocumentPage::goForward, &DocumentPage::canGoForward));
        addCommand(Menu::Go, {"follow", tr("Follow &Link"), "link", {Qt::Key_F12}}, &NodeCommands::follow,
                   &NodeCommands::canFollow);
        add(Menu::Go, {"otherTree", tr("Other &Tree"), {}, {Qt::Key_F6}}, &DocumentPage::focusOtherTree);
        add(
            Menu::View,
            {"groupByClass", tr("&Group by Class or Outer"), "class", {Qt::CTRL | Qt::SHIFT | Qt::Key_G}},
            [](DocumentPage& page) {
                auto* grouping = page.findChild<QTabBar*>("grouping");
                grouping->setCurrentIndex(1 - grouping->currentIndex());
            },
            [](DocumentPage& page) { return page.session().snapshot()->objects().savedCount() > 0; });
    }

    void attach(DocumentPage& page)
    {
        new NodeCommands(page);
        page.outline().addActions(m_commands);
        page.details().addActions(m_commands);
        connect(&page, &DocumentPage::selectionChanged, this, &NodeActions::update);
        connect(&page.session(), &Session::stateChanged, this, &NodeActions::update);
        update();
    }

    void update()
    {
        DocumentPage* page = DocumentPage::of(m_workspace.current());
        const bool isReady = page != nullptr && commandsOf(*page) != nullptr;
        for (const Entry& entry : std::as_const(m_entries))
            entry.action->setEnabled(isReady && (!entry.isPossible || entry.isPossible(*page)));
    }

    void fillContextMenu(QMenu& menu)
    {
        for (QAction* action : m_commands + QList{m_copyPath}) {
            if (action->isEnabled())
                menu.addAction(action);
        }
    }

    Workspace& m_workspace;
    QList<Entry> m_entries;
    QList<QAction*> m_commands;
    QAction* m_copyPath = nullptr;
};

} // namespace

void installNodeActions(Workspace& workspace)
{
    new NodeActions(workspace);
}

} // namespace sw
