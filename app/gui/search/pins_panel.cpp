#include "app/gui/search/pins_panel.h"

#include "app/gui/search/place_text.h"
#include "app/gui/theme/empty_state.h"
#include "app/gui/values/value_delegate.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/items/item_roles.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/search/pins.h"

#include <QKeyEvent>
#include <QMenu>

#include <algorithm>

namespace sw {

class PinModel : public QAbstractTableModel {
public:
    using Pin = FoundPin;
    enum Column : std::uint8_t { Place, Value };

    PinModel(Workspace& workspace, QObject* parent)
        : QAbstractTableModel(parent)
        , m_workspace(workspace)
    {
    }

    const std::vector<Pin>& pins() const { return m_pins; }
    const SnapshotPtr& snapshot() const { return m_snapshot; }

    void setPins(SnapshotPtr snapshot, std::vector<Pin> pins)
    {
        const bool sameRows =
            !pins.empty() && pins.size() == m_pins.size() && &snapshot->save() == &m_snapshot->save();
        if (!sameRows)
            beginResetModel();
        Job::release(std::exchange(m_snapshot, std::move(snapshot)));
        m_pins = std::move(pins);
        if (sameRows)
            emit dataChanged(index(0, Place), index(rowCount({}) - 1, Value));
        else
            endResetModel();
    }

    /// Null unless the pins shown are those of the current save.
    Session* session() const
    {
        Session* current = m_workspace.current();
        return current != nullptr && m_snapshot && &current->snapshot()->save() == &m_snapshot->save()
            ? current
            : nullptr;
    }

    /// -1 unless this node of the current save is pinned.
    int rowOf(NodeId node) const
    {
        const auto found =
            std::find_if(m_pins.begin(), m_pins.end(), [node](const Pin& pin) { return pin.node == node; });
        return session() == nullptr || found == m_pins.end() ? -1 : static_cast<int>(found - m_pins.begin());
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_pins.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : Value + 1; }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return section == Place ? PinsPanel::tr("Property") : PinsPanel::tr("Value");
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Pin& pin = m_pins[index.row()];
        const Node node = m_snapshot->node(pin.node);
        if (role == Qt::ToolTipRole)
            return plainToolTip(pin.path);
        if (role == Qt::ForegroundRole && !node)
            return themeColor(Tone::Muted);
        if (role == NodeRole && node && index.column() == Value)
            return NodeRef{m_snapshot, pin.node}.toVariant();
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == Place)
            return node ? placeText(*m_snapshot, node) : pin.path;
        return node ? displayValue(node) : PinsPanel::tr("not in this save");
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        const Node node = index.column() == Value ? m_snapshot->node(m_pins[index.row()].node) : Node();
        return QAbstractTableModel::flags(index)
            | (node && isEditable(node) ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    bool setData(const QModelIndex& index, const QVariant& typed, int role) override
    {
        if (role != Qt::EditRole || session() == nullptr)
            return false;
        const NodeId node = m_pins[index.row()].node;
        session()->edit(m_snapshot, PinsPanel::tr("Set %1").arg(displayName(m_snapshot->node(node))),
                        [node, typed](Editor& editor) { return applyTyped(editor, node, typed); });
        return true;
    }

private:
    Workspace& m_workspace;
    SnapshotPtr m_snapshot;
    std::vector<Pin> m_pins;
};

PinsPanel::PinsPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_model(new PinModel(workspace, this))
{
    setObjectName("pinnedList");
    setModel(m_model);
    setItemDelegate(new ValueDelegate(this));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    setEditTriggers(DoubleClicked | EditKeyPressed | SelectedClicked);
    setColumnWidth(PinModel::Place, 190);
    EmptyState::over(
        *this, tr("Right-click a property and choose Pin to keep it here, for every save of this kind."));

    const auto reveal = [this](const QModelIndex& index) {
        if (Session* session = m_model->session(); session != nullptr && index.column() == PinModel::Place)
            session->reveal(m_model->pins()[index.row()].node);
    };
    connect(this, &QTreeView::clicked, this, reveal);
    connect(this, &QTreeView::activated, this, reveal);
    connect(&workspace, &Workspace::currentChanged, this, &PinsPanel::refresh);
    connect(&workspace, &Workspace::snapshotChanged, this, &PinsPanel::refresh);
}

void PinsPanel::refresh()
{
    const Session* session = m_workspace.current();
    const QStringList paths =
        session == nullptr ? QStringList() : pinnedPaths(session->snapshot()->save().info);
    if (paths.isEmpty()) {
        m_findJob.cancel();
        m_model->setPins(nullptr, {});
        return;
    }
    const SnapshotPtr snapshot = session->snapshot();
    const auto find = [snapshot, paths, earlier = m_model->snapshot(), pins = m_model->pins()](Progress&) {
        return findPins(*snapshot, paths, earlier.get(), pins);
    };
    m_findJob.start(find, [this, snapshot](std::vector<PinModel::Pin> pins) {
        m_model->setPins(snapshot, std::move(pins));
    });
}

bool PinsPanel::isPinned(NodeId node) const
{
    return m_model->rowOf(node) >= 0;
}

void PinsPanel::togglePin(Session& session, NodeId node)
{
    if (const int row = m_model->rowOf(node); row >= 0)
        return unpin(row);
    const SnapshotPtr& snapshot = session.snapshot();
    m_spellJob.start([snapshot, node](Progress&) { return pinPathOf(*snapshot, snapshot->node(node)); },
                     [this, snapshot](const QString& path) {
                         setPinned(snapshot->save().info, path, true);
                         refresh();
                     });
}

void PinsPanel::unpin(int row)
{
    if (const Session* session = m_model->session();
        session != nullptr && row >= 0 && row < m_model->rowCount({})) {
        setPinned(session->snapshot()->save().info, m_model->pins()[row].path, false);
        refresh();
    }
}

bool PinsPanel::event(QEvent* event)
{
    // Here Delete unpins; the window's shortcut would remove the property from the save.
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)) {
        event->accept();
        return true;
    }
    return QTreeView::event(event);
}

void PinsPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Delete))
        unpin(currentIndex().row());
    else
        QTreeView::keyPressEvent(event);
}

void PinsPanel::contextMenuEvent(QContextMenuEvent* event)
{
    if (!currentIndex().isValid())
        return;
    QMenu menu(this);
    menu.addAction(tr("&Unpin"), this, [this] { unpin(currentIndex().row()); });
    menu.exec(event->globalPos());
}

} // namespace sw
