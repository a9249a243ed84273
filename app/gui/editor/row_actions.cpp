#include "app/gui/editor/row_actions.h"

#include "app/gui/editor/document_page.h"
#include "app/gui/editor/targets.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/items/node_text.h"
#include "model/titles/title.h"
#include "model/titles/title_choices.h"
#include "model/verbs/defaults.h"

#include <QCoreApplication>
#include <QMenu>

namespace sw {
namespace {

struct RowCommands {
    Q_DECLARE_TR_FUNCTIONS(RowCommands)
};

/// Whether a row of the property tree is selected that has a default to go back to.
bool canResetRows(const DocumentPage& page)
{
    const Session& session = page.session();
    const Snapshot& snapshot = *session.snapshot();
    const Node node =
        session.selectedNodes().empty() ? Node() : snapshot.node(session.selectedNodes().front());
    return node && !node.name().empty() && !snapshot.save().info.traits.hasFreeMembers
        && page.details().items().indexOf(node.id()).isValid()
        && snapshot.objects().objectOfRecord(node.id()) == noObject
        && !(node.primaryLeaf() && snapshot.objects().dependsOn(node.primaryLeaf()))
        && verbs::canReset(node,
                           page.details().subject().nodes.size() > 1 ? KnownProperty()
                                                                     : Knowledge(snapshot).about(node));
}

void resetRows(DocumentPage& page)
{
    page.commitOpenEditor();
    if (!canResetRows(page))
        return;
    Session& session = page.session();
    const QString name = page.details().items().indexOf(session.selectedNodes().front()).data().toString();
    session.edit(session.snapshot(), RowCommands::tr("Reset %1").arg(name),
                 [rows = Targets(page, session.selectedNodes())](Editor& editor) {
                     return rows.changeEach(editor, [&](NodeId id) {
                         const bool differs = editor.tree().contains(id)
                             && verbs::canReset(editor.node(id), editor.knowledge().about(editor.node(id)));
                         return differs ? verbs::resetToDefault(editor, id) : Status();
                     });
                 });
}

void retitle(Workspace& workspace, const QString& type, const QStringList& routes)
{
    chooseTitleMembers(type, routes);
    for (const Session* session : workspace.sessions())
        DocumentPage::of(session)->showTitlesAgain();
}

void addTitleMenu(Workspace& workspace, QMenu& menu, const Snapshot& snapshot, Node node)
{
    constexpr std::size_t mostOffered = 40;
    constexpr int longestExample = 32;
    const ObjectGraph& objects = snapshot.objects();
    // A member stands for the nearest element or object around it.
    while (node.parent() && objects.objectOfRecord(node.id()) == noObject
           && !(node.name().empty() && !titleMembersOf(node).empty()))
        node = node.parent();
    const ObjectIndex object = objects.objectOfRecord(node.id());
    if (!node.parent())
        return;
    const QString type = object != noObject ? titleTypeOf(objects.object(object)) : titleTypeOf(node);
    std::vector<TitleMember> members =
        titleMembersOf(object != noObject ? titledPartOf(snapshot, objects.object(object)) : node);
    if (type.isEmpty() || members.empty())
        return;
    members.resize(std::min(members.size(), mostOffered));

    const auto menuText = [](const QString& text, int limit) {
        return withoutMnemonic(singleLine(toStdString(text), limit));
    };
    const QStringList chosen = chosenTitleMembers(type);
    QMenu* titles = menu.addMenu(RowCommands::tr("Title Each %1 By").arg(menuText(type, 40)));
    titles->setObjectName("titleBy");
    const auto addChoice = [&](const QString& text, bool isChecked, const QStringList& routes) {
        QAction* action = titles->addAction(text, &workspace,
                                            [&workspace, type, routes] { retitle(workspace, type, routes); });
        action->setCheckable(true);
        action->setChecked(isChecked);
    };
    addChoice(RowCommands::tr("Automatic"), chosen.isEmpty(), {});
    titles->addSeparator();
    for (const TitleMember& member : members) {
        QStringList routes = chosen;
        if (routes.removeAll(member.route) == 0)
            routes << member.route;
        addChoice(menuText(QString(member.route).replace(u'/', QStringLiteral(" › ")), 80) + u'\t'
                      + menuText(shortValue(member.value, snapshot.schema().get()), longestExample),
                  chosen.contains(member.route), routes);
    }
}

} // namespace

void installRowActions(Workspace& workspace)
{
    const auto page = [&workspace] { return DocumentPage::of(workspace.current()); };
    QAction* filter = makeAction(
        &workspace, {"filterTree", RowCommands::tr("Filter the Tree"), "filter", {Qt::CTRL | Qt::Key_L}},
        [page] { page()->focusFilter(); });
    enableOnSaves(*filter, workspace);
    workspace.addMenuAction(Workspace::Menu::View, filter);

    QAction* reset = makeAction(
        &workspace,
        {"resetToDefault", RowCommands::tr("Reset to Default"), "undo", {Qt::CTRL | Qt::Key_Backspace}},
        [page] { resetRows(*page()); });
    reset->setShortcutContext(Qt::WidgetShortcut);
    workspace.addMenuAction(Workspace::Menu::Edit, reset);
    const auto enableReset = [page, reset] { reset->setEnabled(page() != nullptr && canResetRows(*page())); };
    enableReset();
    QObject::connect(&workspace, &Workspace::currentChanged, reset, enableReset);
    QObject::connect(&workspace, &Workspace::sessionOpened, reset, [reset, enableReset](Session* session) {
        DocumentPage* opened = DocumentPage::of(session);
        opened->details().addAction(reset);
        QObject::connect(opened, &DocumentPage::selectionChanged, reset, enableReset);
        QObject::connect(&opened->details(), &DetailsView::resetRequested, opened,
                         [opened] { resetRows(*opened); });
    });
    workspace.addNodeMenuHook([&workspace, reset](QMenu& menu, Session& session, NodeId node) {
        if (reset->isEnabled())
            menu.addAction(reset);
        addTitleMenu(workspace, menu, *session.snapshot(), session.snapshot()->node(node));
    });
}

} // namespace sw
