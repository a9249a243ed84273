#include "app/gui/map/map_panel.h"

#include "app/gui/diff/comparisons.h"
#include "app/gui/map/map_legend.h"
#include "app/gui/theme/empty_state.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/plural.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>

#include <set>

namespace sw {
namespace {

/// Two metres, so that two characters do not stand in each other.
double stepAsideIn(const Snapshot& snapshot)
{
    return 2 * snapshot.save().info.traits.unitsPerMetre;
}

/// Those of the marks, and of what lies under their objects with a place of its own in the world. A child
/// whose place is relative to its outer follows by itself.
std::vector<NodeId> transformsToMove(const MapScene& scene, const MapCanvas::Marks& marks)
{
    const Snapshot& snapshot = *scene.snapshot();
    const ObjectGraph& graph = snapshot.objects();
    std::set<NodeId> transforms;
    std::vector<ObjectIndex> objects;
    for (const MarkIndex index : marks) {
        transforms.insert(scene.marks()[index].transform);
        if (const ObjectIndex object = graph.objectOfRecord(scene.marks()[index].record); object != noObject)
            objects.push_back(object);
    }
    for (const ObjectIndex child : graph.withDescendants(objects)) {
        const Node transform = snapshot.node(graph.object(child).transform);
        if (transform && !toQString(transform.name()).contains("relative", Qt::CaseInsensitive))
            transforms.insert(transform.id());
    }
    return {transforms.begin(), transforms.end()};
}

Status moveAll(Editor& editor, const std::vector<NodeId>& transforms, const Triple& offset)
{
    for (const NodeId transform : transforms) {
        const std::optional<Placement3D> placement =
            editor.tree().contains(transform) ? placementOf(editor.node(transform)) : std::nullopt;
        if (!placement)
            continue;
        Triple location = placement->location;
        for (std::size_t axis = 0; axis < location.size(); ++axis) {
            if (offset[axis] != 0) // Adding zero would turn -0 into 0.
                location[axis] += offset[axis];
        }
        SW_TRY(setLocation(editor, transform, location));
    }
    return {};
}

} // namespace

MapPanel::MapPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_canvas(new MapCanvas)
    , m_legend(new MapLegend)
    , m_splitter(new QSplitter(Qt::Vertical))
    , m_empty(new EmptyState({}))
    , m_hint(new QLabel)
{
    m_canvas->setObjectName("mapCanvas");
    m_legend->setObjectName("mapLegend");
    m_splitter->addWidget(m_canvas);
    m_splitter->addWidget(m_legend);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setCollapsible(0, false);
    m_splitter->setSizes({400, 76});
    setFocusProxy(m_canvas);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(m_splitter, 1);
    layout->addWidget(m_empty, 1);

    connect(&workspace, &Workspace::currentChanged, this, &MapPanel::refresh);
    connect(&workspace, &Workspace::snapshotChanged, this, &MapPanel::refresh);
    connect(&Comparisons::of(workspace), &Comparisons::currentChanged, this, &MapPanel::refresh);
    for (const auto signal : {&Workspace::selectedObjectsChanged, &Workspace::currentNodeChanged}) {
        connect(&workspace, signal, this, [this] {
            followSelection();
            m_canvas->ensureSelectionShown();
        });
    }
    connect(m_canvas, &MapCanvas::picked, this, &MapPanel::selectInTrees);
    connect(m_canvas, &MapCanvas::menuRequested, this, &MapPanel::showMenu);
    connect(m_canvas, &MapCanvas::moveRequested, this, [this](QPointF offset) {
        const QPointF inGame = m_canvas->view().scene->inGameAxes(offset);
        moveSelectionBy({inGame.x(), inGame.y(), 0});
    });
    connect(m_legend, &MapLegend::hiddenGroupsChanged, this,
            [this] { m_canvas->setHiddenGroups(m_legend->hiddenGroups()); });
    connect(m_legend, &MapLegend::selectGroupRequested, this, &MapPanel::selectGroup);
    addObjectCommand("duplicate");
    addObjectCommand("remove");
    present(nullptr);
}

void MapPanel::addObjectCommand(const QString& name)
{
    auto* inTrees = m_workspace.findChild<QAction*>(name);
    auto* action = new QAction(inTrees->icon(), inTrees->text(), m_canvas);
    action->setShortcuts(inTrees->shortcuts());
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, [this, inTrees] {
        if (!hasObjectsSelected())
            return;
        selectInTrees(MapCanvas::Marks(m_canvas->selection()));
        inTrees->trigger();
    });
    m_canvas->addAction(action);
}

bool MapPanel::hasObjectsSelected() const
{
    const Session* session = m_workspace.current();
    const MapScenePtr& scene = m_canvas->view().scene;
    return session != nullptr && scene && scene->snapshot() == session->snapshot()
        && !m_canvas->selection().empty()
        && scene->snapshot()->objects().objectOfRecord(scene->marks()[m_canvas->selection().front()].record)
        != noObject;
}

QToolBar* MapPanel::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addAction(themedIcon("fit"), tr("Show Everything (Home)"), m_canvas, &MapCanvas::fitAll);
    bar->addAction(themedIcon("target"), tr("Show the Selection (F)"), m_canvas, &MapCanvas::fitSelection);
    bar->addAction(themedIcon("add"), tr("Zoom In (+)"), m_canvas, [this] { m_canvas->zoomBy(2); });
    bar->addAction(themedIcon("minus"), tr("Zoom Out (-)"), m_canvas, [this] { m_canvas->zoomBy(0.5); });
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_hint->setMinimumWidth(1); // Or a long name would push it off the bar.
    m_hint->setIndent(8);
    bar->addWidget(m_hint);
    return bar;
}

void MapPanel::showEvent(QShowEvent*)
{
    refresh();
}

void MapPanel::resizeEvent(QResizeEvent*)
{
    const bool wide = width() > 2 * height();
    if (wide != (m_splitter->orientation() == Qt::Horizontal)) {
        m_splitter->setOrientation(wide ? Qt::Horizontal : Qt::Vertical);
        m_splitter->setSizes({400, wide ? 240 : 76});
    }
}

void MapPanel::refresh()
{
    const Session* session = m_workspace.current();
    const SnapshotPtr snapshot = session && isVisible() ? session->snapshot() : nullptr;
    const DiffPtr diff = !session && isVisible() ? Comparisons::of(m_workspace).current() : nullptr;
    const auto source = snapshot ? std::shared_ptr<const void>(snapshot) : diff;
    if (source && source == m_source.lock())
        return;
    m_source = source;
    m_job.cancel();
    if (snapshot)
        m_job.start([snapshot, colors = m_colors](
                        Progress& progress) { return MapScene::of(snapshot, progress, colors); },
                    [this](const MapScenePtr& scene) {
                        m_colors = scene->classColors();
                        present(scene);
                    });
    else if (diff)
        m_job.start([diff](Progress& progress) { return MapScene::of(*diff, progress); },
                    [this](const MapScenePtr& scene) { present(scene); });

    // After an edit the old scene stands in until the new one is there. That of another opening cannot.
    const void* opening = snapshot ? static_cast<const void*>(&snapshot->save()) : diff.get();
    if (std::exchange(m_opening, opening) != opening || !opening)
        present(nullptr);
    m_job.finishIfQuick();
}

void MapPanel::present(const MapScenePtr& scene)
{
    const bool isFirst = m_canvas->view().scene == nullptr;
    m_legend->setScene(scene);
    m_canvas->setScene(scene, m_legend->hiddenGroups());
    if (isFirst)
        m_canvas->fitAll();
    followSelection();

    const bool empty = scene ? scene->marks().empty() : !m_job.isRunning();
    m_empty->setText(
        scene ? tr("Nothing here has a location.\nOpen a save with actors, transforms or positions.")
              : tr("Open a save to see its world from above."));
    m_empty->setVisible(empty);
    m_splitter->setVisible(!empty);
}

void MapPanel::followSelection()
{
    const MapScenePtr& scene = m_canvas->view().scene;
    const Session* session = m_workspace.current();
    if (scene && session && &session->snapshot()->save() == m_opening) {
        MapCanvas::Marks marks;
        const Session::NodeIds current{session->currentNode()};
        for (const NodeId node :
             session->selectedObjects().size() > 1 ? session->selectedObjects() : current) {
            if (const std::optional<MarkIndex> mark = scene->markOf(node))
                marks.push_back(*mark);
        }
        m_canvas->setSelection(std::move(marks));
    }
    describeSelection();
}

void MapPanel::describeSelection()
{
    const MapScenePtr& scene = m_canvas->view().scene;
    const MapCanvas::Marks& marks = m_canvas->selection();
    if (!scene || scene->marks().empty())
        m_hint->clear();
    else if (marks.size() == 1)
        m_hint->setText(
            scene->describe(scene->marks()[marks.front()]).split('\n').mid(0, 2).join(QStringLiteral(" · ")));
    else if (!marks.empty())
        m_hint->setText(Plural::tr("%Ln objects selected", nullptr, marks.size()));
    else
        m_hint->setText(scene->isComparison() ? tr("A line leads from where a thing was.")
                                              : tr("Drag to move; Shift+drag selects several."));
}

void MapPanel::selectInTrees(const MapCanvas::Marks& marks)
{
    describeSelection();
    if (marks.empty())
        return;
    Session* session = m_workspace.current();
    if (!session) {
        const MapMark& mark = m_canvas->view().scene->marks()[marks.front()];
        Comparisons::of(m_workspace)
            .reveal(mark.group == MapScene::Vanished ? Side::Before : Side::After, mark.record);
        return;
    }
    Session::NodeIds records;
    for (const MarkIndex index : marks)
        records.push_back(m_canvas->view().scene->marks()[index].record);
    if (session->snapshot()->objects().objectOfRecord(records.front()) != noObject) {
        session->selectObjects(std::move(records));
        return;
    }
    // Bare locations can be shown in the trees only one at a time.
    session->reveal(records.front());
    m_canvas->setSelection(marks);
    describeSelection();
}

void MapPanel::selectGroup(std::size_t group)
{
    const MapScenePtr& scene = m_canvas->view().scene;
    MapCanvas::Marks marks;
    for (MarkIndex index = 0; scene && index < scene->marks().size(); ++index) {
        if (scene->marks()[index].group == group)
            marks.push_back(index);
    }
    m_canvas->setSelection(marks);
    selectInTrees(marks);
}

void MapPanel::showMenu(QPoint globalPoint, std::optional<MarkIndex> mark, QPointF place)
{
    const MapScenePtr scene = m_canvas->view().scene;
    const MapCanvas::Marks& selection = m_canvas->selection();
    QMenu menu(this);
    const QAction* nextTo = nullptr;
    if (mark && !selection.empty() && selection != MapCanvas::Marks{*mark})
        nextTo = menu.addAction(
            tr("Move Selection &Next to %1").arg(withoutMnemonic(scene->nameOf(scene->marks()[*mark]))));
    QAction* here = menu.addAction(themedIcon("move"), tr("Move Selection &Here"));
    here->setEnabled(!selection.empty());
    if (hasObjectsSelected())
        menu.addActions(m_canvas->actions());
    menu.addAction(themedIcon("fit"), tr("Show &Everything"), m_canvas, &MapCanvas::fitAll);

    const QAction* chosen = menu.exec(globalPoint);
    if (!chosen || scene != m_canvas->view().scene || selection.empty())
        return;
    if (chosen == nextTo) {
        moveSelectionNextTo(scene->marks()[*mark]);
    } else if (chosen == here) {
        const QPointF offset = scene->inGameAxes(place - scene->marks()[selection.front()].place);
        moveSelectionBy({offset.x(), offset.y(), 0});
    }
}

/// Unlike a drag it takes the target's height too, or the player might end up inside a hill.
void MapPanel::moveSelectionNextTo(const MapMark& target)
{
    const Snapshot& snapshot = *m_canvas->view().scene->snapshot();
    const MapMark& first = m_canvas->view().scene->marks()[m_canvas->selection().front()];
    const std::optional<Placement3D> from = placementOf(snapshot.node(first.transform));
    const std::optional<Placement3D> to = placementOf(snapshot.node(target.transform));
    if (from && to)
        moveSelectionBy({to->location[0] - from->location[0] - stepAsideIn(snapshot),
                         to->location[1] - from->location[1], to->location[2] - from->location[2]});
}

void MapPanel::moveSelectionBy(const Triple& offset)
{
    Session* session = m_workspace.current();
    const MapScene& scene = *m_canvas->view().scene;
    const MapCanvas::Marks& marks = m_canvas->selection();
    if (!session || marks.empty())
        return;
    const QString text = marks.size() == 1 ? tr("Move %1").arg(scene.nameOf(scene.marks()[marks.front()]))
                                           : Plural::tr("Move %Ln Objects", nullptr, marks.size());
    session->edit(
        scene.snapshot(), text,
        [shown = m_canvas->view().scene, marks, offset](Editor& editor) {
            return moveAll(editor, transformsToMove(*shown, marks), offset);
        },
        [this](bool) {
            if (!m_job.isRunning())
                m_canvas->abandonMove();
        });
}

} // namespace sw
