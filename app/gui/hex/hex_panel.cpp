#include "app/gui/hex/hex_panel.h"

#include "app/gui/hex/hex_view.h"
#include "app/gui/hex/string_list.h"
#include "model/base/text.h"
#include "model/items/node_text.h"
#include "model/layout/byte_readings.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTabWidget>
#include <QTreeWidget>

namespace sw {
namespace {

/// Each edit copies its whole leaf, so the keys typed into a larger one are gathered first.
constexpr std::size_t largestInstantEdit = 1 << 20;
constexpr int typingPauseMilliseconds = 800;

} // namespace

HexPanel::HexPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_view(new HexView)
    , m_offsetField(new QLineEdit)
    , m_place(new QLabel)
    , m_side(new QTabWidget)
    , m_inspector(new QTreeWidget)
    , m_strings(new StringList)
{
    buildWidgets();
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(typingPauseMilliseconds);
    connect(&m_typingPause, &QTimer::timeout, this, &HexPanel::commitTyping);
    connect(&workspace, &Workspace::currentChanged, this, &HexPanel::switchSession);
    connect(&workspace, &Workspace::snapshotChanged, this, &HexPanel::refresh);
    connect(&workspace, &Workspace::currentNodeChanged, this, [this] {
        markCurrentNode(!m_isRevealing);
        if (!m_isRevealing)
            refresh();
    });
    connect(m_view, &HexView::cursorMoved, this, &HexPanel::followCursor);
    connect(m_view, &HexView::byteTyped, this, &HexPanel::overwrite);
    connect(m_view, &HexView::typingRefused, this, [this] {
        m_workspace.showStatus(
            tr("Only undecoded bytes can be overwritten here. Edit this value in the tree."));
    });
    connect(m_view, &HexView::typingEnded, this, &HexPanel::commitTyping);
    connect(m_view, &HexView::copyRefused, this, [this](std::uint32_t mostBytes) {
        m_workspace.showStatus(tr("Nothing was copied. Select at most %1.").arg(sizeText(mostBytes)));
    });
    connect(m_offsetField, &QLineEdit::returnPressed, this, &HexPanel::goToTypedOffset);
    connect(m_strings, &StringList::picked, this, [this](std::uint32_t offset, std::uint32_t size) {
        m_view->placeCursor(offset, size);
        followCursor();
    });
}

HexPanel::~HexPanel()
{
    m_view->disconnect(this); // It may yet lose the focus.
}

void HexPanel::buildWidgets()
{
    m_view->setObjectName("hexView");
    m_offsetField->setObjectName("hexOffset");
    m_offsetField->setPlaceholderText(tr("Go to offset"));
    m_offsetField->setAccessibleName(tr("Go to offset"));
    m_offsetField->setToolTip(tr("0x1f40 or 8000; +16 or -16 from the cursor"));
    m_offsetField->setMaximumWidth(fontMetrics().averageCharWidth() * 20);
    m_place->setObjectName("hexPlace");
    m_place->setTextFormat(Qt::PlainText);
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_inspector->setObjectName("hexInspector");
    m_inspector->setAccessibleName(tr("Values at the cursor"));
    m_inspector->setColumnCount(2);
    m_inspector->setHeaderHidden(true);
    m_inspector->setRootIsDecorated(false);
    m_inspector->setUniformRowHeights(true);
    m_inspector->setTextElideMode(Qt::ElideMiddle); // A number must not lose its exponent.
    m_inspector->setFrameShape(QFrame::NoFrame);
    for (const ByteReading& reading : readingsOf({}))
        m_inspector->addTopLevelItem(new QTreeWidgetItem({QString::fromLatin1(reading.type)}));
    m_inspector->resizeColumnToContents(0);
    m_strings->setObjectName("hexStrings");
    m_side->setDocumentMode(true);
    m_side->addTab(m_inspector, tr("At the Cursor"));
    m_side->addTab(m_strings, tr("Strings"));

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 2, 4, 2);
    bar->addWidget(m_place, 1);
    bar->addWidget(m_offsetField);
    auto* bytes = new QWidget;
    auto* column = new QVBoxLayout(bytes);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_view, 1);
    auto* halves = new QSplitter;
    halves->addWidget(bytes);
    halves->addWidget(m_side);
    halves->setCollapsible(0, false);
    halves->setStretchFactor(0, 2);
    halves->setStretchFactor(1, 1);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(halves);
    setFocusProxy(m_view);
}

void HexPanel::showStrings()
{
    m_side->setCurrentWidget(m_strings);
}

void HexPanel::focusOffsetField()
{
    m_offsetField->setFocus();
    m_offsetField->selectAll();
}

void HexPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void HexPanel::switchSession()
{
    commitTyping();
    if (m_session)
        m_session->disconnect(this);
    m_session = m_workspace.current();
    // The old map shows until the new one is ready, but its node ids are void.
    if (m_session)
        connect(m_session, &Session::wasReset, this, [this] {
            m_uncommitted.clear();
            m_view->setEnabled(false);
        });
    m_job.cancel();
    m_owesJump = true;
    showMap(nullptr);
    m_view->placeCursor(0);
    refresh();
}

NodeId HexPanel::currentStream() const
{
    const SnapshotPtr snapshot = m_session->snapshot();
    const NodeId current = m_session->currentNode();
    return snapshot->tree().contains(current) ? ByteMap::streamFor(snapshot->node(current)) : noNode;
}

bool HexPanel::showsCurrentNode() const
{
    const std::shared_ptr<const ByteMap>& map = m_view->map();
    return m_session && map && map->snapshot() == m_session->snapshot() && map->stream() == currentStream();
}

void HexPanel::refresh()
{
    if (!m_session || showsCurrentNode()) {
        m_job.cancel();
        return;
    }
    if (!isVisible()) {
        showMap(nullptr);
        return;
    }
    m_job.start([snapshot = m_session->snapshot(),
                 stream = currentStream()](Progress&) { return ByteMap::of(snapshot, stream); },
                [this](const Result<std::shared_ptr<const ByteMap>>& map) {
                    showMap(map ? *map : nullptr);
                    if (!map)
                        m_place->setText(describe(map.error()));
                });
    m_job.finishIfQuick();
}

void HexPanel::showMap(std::shared_ptr<const ByteMap> map)
{
    std::shared_ptr<const ByteMap> previous = m_view->map();
    if (previous && map && previous->stream() != map->stream()) {
        m_typed.clear(); // Their offsets count in other bytes.
        m_view->setTypedBytes({});
    }
    m_view->setEnabled(true);
    m_view->setMap(map);
    m_strings->setMap(std::move(map));
    Job::release(std::move(previous));
    if (m_uncommitted.empty() && !(m_session && m_session->isEditing())) {
        m_typed.clear();
        m_view->setTypedBytes({});
    }
    markCurrentNode(m_owesJump);
    describeCursor();
}

void HexPanel::markCurrentNode(bool movesCursor)
{
    const std::shared_ptr<const ByteMap>& map = m_view->map();
    // A click on packed bytes selects their stream without entering it.
    const bool isFresh = (m_isRevealing && map) || showsCurrentNode();
    m_owesJump = movesCursor && !isFresh;
    const std::optional<ByteMap::Range> range =
        isFresh ? map->rangeOf(m_session->currentNode()) : std::nullopt;
    if (isFresh || !map)
        m_view->setMarked(range.value_or(ByteMap::Range()));
    if (range && movesCursor) {
        const bool showsValue =
            m_session->snapshot()->node(m_session->currentNode()).isLeaf() && range->body < range->tail;
        m_view->placeCursor(showsValue ? range->body : range->begin);
        describeCursor();
    }
}

void HexPanel::followCursor()
{
    describeCursor();
    const std::shared_ptr<const ByteMap> map = m_view->map();
    const Node node = m_session && map && map->snapshot() == m_session->snapshot()
        ? map->nodeAt(m_view->cursorOffset())
        : Node();
    if (node && node.id() != m_session->currentNode()) {
        const QScopedValueRollback revealing(m_isRevealing, true);
        m_session->reveal(node.id());
    }
}

void HexPanel::describeCursor()
{
    const ByteView bytes = m_view->map() ? m_view->map()->bytes() : ByteView();
    const std::uint32_t offset = m_view->cursorOffset();
    const std::vector<ByteReading> readings = readingsOf(bytes.empty() ? bytes : bytes.subspan(offset));
    for (int row = 0; row < m_inspector->topLevelItemCount(); ++row)
        m_inspector->topLevelItem(row)->setText(1, singleLine(readings[static_cast<std::size_t>(row)].value));
    if (bytes.empty()) {
        m_place->setText(m_session ? QString() : tr("Open a save to see its bytes."));
        return;
    }
    const QString place = canOverwrite(m_view->map()->nodeAt(offset))
        ? tr("Offset %1 (%L2) of %3. Type to overwrite.")
        : tr("Offset %1 (%L2) of %3.");
    const QString text = place.arg(hexOffsetText(offset)).arg(offset).arg(byteCountText(std::ssize(bytes)));
    const Node stream = m_view->map()->snapshot()->node(m_view->map()->stream());
    m_place->setText(stream ? tr("Inside %1: %2").arg(singleLine(pathOf(stream)), text) : text);
}

void HexPanel::goToTypedOffset()
{
    const QString typed = m_offsetField->text().trimmed();
    const bool isRelative = typed.startsWith(u'+') || typed.startsWith(u'-');
    bool isNumber = false;
    qint64 offset = typed.toInt(&isNumber, 10);
    if (!isNumber)
        offset = typed.toInt(&isNumber, 16);
    offset += isRelative ? m_view->cursorOffset() : 0;
    const qint64 size = m_view->map() ? std::ssize(m_view->map()->bytes()) : 0;
    if (!isNumber || offset < 0 || offset >= size) {
        m_place->setText(
            tr("Expected an offset from 0 to %1.").arg(hexOffsetText(std::max<qint64>(size - 1, 0))));
        return;
    }
    m_view->placeCursor(static_cast<std::uint32_t>(offset));
    followCursor();
    m_view->setFocus();
}

void HexPanel::overwrite(std::uint32_t offset, Byte value)
{
    const Node leaf = m_view->map()->nodeAt(offset);
    m_uncommitted[leaf.id()][offset - m_view->map()->rangeOf(leaf.id())->body] = value;
    m_typed[offset] = value;
    m_view->setTypedBytes(m_typed);
    if (leaf.body().size() > largestInstantEdit)
        m_typingPause.start();
    else
        commitTyping();
}

void HexPanel::commitTyping()
{
    m_typingPause.stop();
    if (m_uncommitted.empty() || !m_session || !m_view->map()) {
        m_uncommitted.clear();
        return;
    }
    const auto change = [typed = std::exchange(m_uncommitted, {})](Editor& editor) -> Status {
        for (const auto& [id, bytesAt] : typed) {
            const Node leaf = editor.node(id);
            if (!canOverwrite(leaf) || bytesAt.rbegin()->first >= leaf.body().size())
                return Core::tr("the bytes to overwrite are no longer in the save");
            Bytes bytes = toBytes(leaf.body());
            for (const auto& [at, value] : bytesAt)
                bytes[at] = value;
            SW_TRY(editor.set(id, std::move(bytes)));
        }
        return {};
    };
    m_session->edit(m_view->map()->snapshot(), tr("Overwrite Bytes"), change, [panel = QPointer(this)](bool) {
        if (panel && !panel->m_job.isRunning())
            panel->showMap(panel->m_view->map());
    });
}

} // namespace sw
