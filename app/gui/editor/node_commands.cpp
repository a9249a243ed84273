#include "app/gui/editor/node_commands.h"

#include "app/gui/dialogs/name_dialogs.h"
#include "app/gui/dialogs/object_picker.h"
#include "app/gui/workspace/question.h"
#include "model/document/text.h"
#include "model/edit/verbs.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/items/place_model.h"
#include "model/items/revert.h"

#include <QLocale>

namespace sw {
namespace {

bool isMovable(const Node& node)
{
    return node && node.parent() && node.parent().shape().resizable && !node.shape().pinned;
}

struct DanglingReport {
    std::size_t count = 0;
    QStringList firstPaths{};
};

DanglingReport reportDangling(const Snapshot& snapshot, std::vector<NodeId> nodes)
{
    constexpr std::size_t listed = 8;
    std::erase_if(nodes, [&](NodeId id) { return snapshot.objects().objectOfRecord(id) == noObject; });
    const std::vector<NodeId> references = danglingAfterRemoval(snapshot, nodes);
    DanglingReport report{references.size()};
    for (std::size_t i = 0; i < std::min(listed, references.size()); ++i)
        report.firstPaths << placeLabel(snapshot.node(references[i]), snapshot.objects());
    if (references.size() > listed)
        report.firstPaths << QStringLiteral("…");
    return report;
}

Result<NodeId> addNewMember(Editor& editor, NodeId list, const NewProperty& wanted)
{
    switch (wanted.kind) {
    case NewProperty::Kind::ScriptObject:
        return insertObject(editor, list, Editor::atEnd,
                            {.name = wanted.name, .type = {"Object", {{wanted.value}}}});
    case NewProperty::Kind::ScriptCall:
        return editor.insert(list, Editor::atEnd, {.name = wanted.name, .type = {"Call"}});
    default:
        return verbs::add(editor, list, wanted.name,
                          wanted.value.empty() ? std::nullopt : std::optional<std::string_view>(wanted.value),
                          wanted.type);
    }
}

} // namespace

NodeCommands::NodeCommands(DocumentPage& page)
    : QObject(&page)
    , m_page(page)
    , m_session(page.session())
{
    connect(&m_session, &Session::snapshotChanged, &m_job, &Job::cancel);
    connect(&page, &DocumentPage::selectionChanged, &m_job, &Job::cancel);
    connect(&page.details(), &DetailsView::buttonClicked, this, [this](RowButton button) {
        if (button == RowButton::Pick)
            pickTarget();
        else if (button == RowButton::Append)
            add();
        else if (button == RowButton::Revert)
            revert();
        else if (const std::optional<Error>& note = current().shape().note;
                 note && !m_session.revealPlace(*note))
            m_session.showBanner({"note", Tone::Warning, describeAsSentence(*note)});
    });
}

Node NodeCommands::selected() const
{
    return m_session.selectedNodes().empty() ? Node() : snapshot().node(m_session.selectedNodes().front());
}

bool NodeCommands::isObject(const Node& node) const
{
    return node && snapshot().objects().objectOfRecord(node.id()) != noObject;
}

bool NodeCommands::isScript() const
{
    return snapshot().save().info.format == format_id::torque;
}

bool NodeCommands::isShared() const
{
    return m_session.selectedObjects().size() > 1 && !isObject(selected());
}

QString NodeCommands::label() const
{
    if (const std::size_t count = m_session.selectedNodes().size(); count > 1)
        return isObject(selected()) ? tr("%L1 objects").arg(count) : tr("%L1 rows").arg(count);
    const ObjectGraph& objects = snapshot().objects();
    return isObject(selected()) ? objectLabel(objects.object(objects.objectOfRecord(selected().id())))
                                : displayName(selected());
}

NodeCommands::Finder NodeCommands::targets(const std::vector<NodeId>& nodes) const
{
    if (m_page.details().subject().nodes.size() <= 1 || nodes.empty()
        || (nodes.size() > 1 && isObject(snapshot().node(nodes.front()))))
        return [nodes](const Tree&) { return nodes; };
    std::vector<Finder> finders;
    finders.reserve(nodes.size());
    for (const NodeId node : nodes)
        finders.push_back(m_page.details().items().counterpartsOf(node));
    return [finders](const Tree& tree) {
        std::vector<NodeId> all;
        for (const Finder& find : finders) {
            const std::vector<NodeId> found = find(tree);
            all.insert(all.end(), found.begin(), found.end());
        }
        return all;
    };
}

Node NodeCommands::container() const
{
    const ObjectGraph& objects = snapshot().objects();
    for (Node node = current(); node; node = node.parent()) {
        if (const ObjectIndex object = objects.objectOfRecord(node.id());
            object != noObject && objects.object(object).properties != noNode) {
            const Node properties = snapshot().node(objects.object(object).properties);
            return properties.shape().resizable ? properties : Node();
        }
        const Node holder = node.role() == Role::MapEntry && node == current() ? valueNode(node) : node;
        if (holder.shape().resizable && holder.role() != Role::Transform)
            return holder;
    }
    return {};
}

bool NodeCommands::canAdd() const
{
    return static_cast<bool>(container());
}

void NodeCommands::add()
{
    const Node list = container();
    if (!list)
        return;
    if (!list.shape().isSequence())
        return addProperty(list);
    m_session.editAndReveal(tr("Add to %1").arg(displayName(list)),
                            [lists = targets({list.id()})](Editor& editor) -> Result<NodeId> {
                                std::vector<NodeId> added;
                                for (const NodeId id : lists(editor.tree())) {
                                    const Result<NodeId> element = verbs::append(editor, id);
                                    SW_TRY(element);
                                    added.push_back(*element);
                                }
                                return added.size() == 1 ? added.front() : noNode;
                            });
}

void NodeCommands::addProperty(const Node& list)
{
    const Finder lists = targets({list.id()});
    const NewPropertyPlace place = !isScript() ? NewPropertyPlace::Properties
        : list.parent()                        ? NewPropertyPlace::ScriptObject
                                               : NewPropertyPlace::Script;
    const std::optional<NewProperty> wanted = askForNewProperty(&m_page, place);
    if (!wanted)
        return;
    m_session.editAndReveal(tr("Add %1").arg(singleLine(wanted->name)),
                            [lists, wanted](Editor& editor) -> Result<NodeId> {
                                std::vector<NodeId> added;
                                for (const NodeId id : lists(editor.tree())) {
                                    const Result<NodeId> property = addNewMember(editor, id, *wanted);
                                    SW_TRY(property);
                                    added.push_back(*property);
                                }
                                return added.size() == 1 ? added.front() : noNode;
                            });
}

bool NodeCommands::canDuplicate() const
{
    const Node node = selected();
    return isMovable(node) && !isShared() && (node.parent().shape().isSequence() || isScript());
}

void NodeCommands::duplicate()
{
    m_session.editAndReveal(tr("Duplicate %1").arg(label()),
                            [nodes = m_session.selectedNodes()](Editor& editor) -> Result<NodeId> {
                                NodeId last = noNode;
                                for (const NodeId id : nodes) {
                                    const Result<NodeId> copy = verbs::duplicate(editor, id);
                                    SW_TRY(copy);
                                    last = *copy;
                                }
                                return last;
                            });
}

bool NodeCommands::canRemove() const
{
    return isMovable(selected());
}

void NodeCommands::remove()
{
    const std::vector<NodeId>& nodes = m_session.selectedNodes();
    if (std::none_of(nodes.begin(), nodes.end(), [this](NodeId id) { return isObject(snapshot().node(id)); }))
        return removeNow(Dangling::Keep);
    m_job.start([state = m_session.snapshot(), nodes](Progress&) { return reportDangling(*state, nodes); },
                [this](const DanglingReport& report) {
                    if (report.count == 0)
                        return removeNow(Dangling::Keep);
                    const int answer =
                        ask(&m_page,
                            {.title = tr("Remove"),
                             .text = tr("References that would lead nowhere without %1: %2")
                                         .arg(label(), QLocale().toString(qulonglong{report.count})),
                             .details = report.firstPaths.join(u'\n'),
                             .answers = {{tr("Remove and &Clear Them")}, {tr("Remove and &Keep Them")}}});
                    if (answer >= 0)
                        removeNow(answer == 0 ? Dangling::Clear : Dangling::Keep);
                });
    emit m_session.jobStarted(&m_job, tr("Looking for references"));
}

void NodeCommands::removeNow(Dangling dangling)
{
    if (!selected())
        return;
    m_session.edit(tr("Remove %1").arg(label()),
                   [find = targets(m_session.selectedNodes()), dangling](Editor& editor) {
                       return verbs::remove(editor, find(editor.tree()), dangling);
                   });
}

bool NodeCommands::canRename() const
{
    return m_session.selectedNodes().size() == 1 && !isShared()
        && (isObject(selected())
            || (isScript() && isMovable(selected()) && !selected().name().empty()
                && selected().kind() != Kind::Opaque));
}

void NodeCommands::rename()
{
    const NodeId id = selected().id();
    if (!isObject(selected()))
        return renameAsking(id, std::nullopt);
    m_job.start(
        [state = m_session.snapshot(), id, descendants = !isScript()](Progress&) {
            return referencesTo(*state, {&id, 1}, descendants).size();
        },
        [this, id](std::size_t references) { renameAsking(id, references); });
    emit m_session.jobStarted(&m_job, tr("Looking for references"));
}

void NodeCommands::renameAsking(NodeId id, std::optional<std::size_t> references)
{
    const ObjectGraph& objects = snapshot().objects();
    const QString text = tr("Rename %1").arg(label());
    const std::string_view name =
        references ? objects.object(objects.objectOfRecord(id)).name : snapshot().node(id).name();
    const std::optional<NewName> chosen = askForNewName(&m_page, toQString(name), references.value_or(0));
    if (!chosen)
        return;
    m_session.edit(text, [id, chosen, ofObject = references.has_value()](Editor& editor) {
        return ofObject ? renameObject(editor, id, chosen->name, chosen->updatesReferences)
                        : verbs::rename(editor, id, chosen->name);
    });
}

bool NodeCommands::canMoveToOuter() const
{
    return m_session.selectedNodes().size() == 1 && isObject(selected());
}

void NodeCommands::moveToOuter()
{
    const NodeId id = selected().id();
    const QString text = tr("Move %1").arg(label());
    const std::optional<NodeId> outer =
        pickObject(&m_page, m_session.snapshot(),
                   {.title = tr("Move to Another Outer"), .noneText = tr("&No Outer"), .excluded = id});
    if (outer)
        m_session.editAndReveal(text, [id, outer](Editor& editor) { return moveObject(editor, id, *outer); });
}

bool NodeCommands::canShift(int by) const
{
    const Node node = selected();
    if (m_session.selectedNodes().size() != 1 || !isMovable(node) || isShared())
        return false;
    const std::uint32_t row = node.row() + by;
    return row < node.parent().childCount() && isMovable(node.parent().child(row));
}

void NodeCommands::shift(int by)
{
    m_session.edit(tr("Move %1").arg(label()), [id = selected().id(), by](Editor& editor) -> Status {
        const Node node = editor.tree().contains(id) ? editor.node(id) : Node();
        return node && node.row() + by < node.parent().childCount() ? verbs::move(editor, id, node.row() + by)
                                                                    : Status();
    });
}

bool NodeCommands::canRevert() const
{
    return selected()
        && (m_session.selectedNodes().size() > 1 || isShared()
                ? m_session.document().isModified()
                : isEdited(selected(), *m_session.document().saved()));
}

void NodeCommands::revert()
{
    if (!selected())
        return;
    m_session.edit(tr("Revert %1").arg(label()),
                   [find = targets(m_session.selectedNodes()),
                    saved = m_session.document().saved()](Editor& editor) -> Status {
                       for (const NodeId id : find(editor.tree()))
                           SW_TRY(revertSoundly(editor, id, *saved));
                       return {};
                   });
}

bool NodeCommands::canFollow() const
{
    const std::optional<Error>& note = current().shape().note;
    return linkTarget(current(), snapshot().objects()) != noNode || (note && !note->path.empty());
}

void NodeCommands::follow()
{
    if (const NodeId target = linkTarget(current(), snapshot().objects()); target != noNode)
        m_session.reveal(target);
    else if (const std::optional<Error> note = current().shape().note)
        m_session.revealPlace(*note);
}

bool NodeCommands::canPickTarget() const
{
    const ObjectGraph& objects = snapshot().objects();
    const ValueForm form = formOf(current());
    const Node value = valueNode(current());
    return objects.savedCount() > 0 && objects.mayRefer(value.shape()) && isEditable(value)
        && !(value.isLeaf() && objects.dependsOn(value))
        && (form == ValueForm::Reference || form == ValueForm::Text);
}

void NodeCommands::pickTarget()
{
    const Finder references = targets({valueNode(current()).id()});
    const QString text = tr("Set %1").arg(displayName(current()));
    const std::optional<NodeId> target = pickObject(&m_page, m_session.snapshot(),
                                                    {.title = tr("Pick a Target"),
                                                     .noneText = tr("&None"),
                                                     .current = linkTarget(current(), snapshot().objects())});
    if (!target)
        return;
    m_session.edit(text, [references, target](Editor& editor) -> Status {
        for (const NodeId reference : references(editor.tree()))
            SW_TRY(retarget(editor, reference, *target));
        return {};
    });
}

} // namespace sw
