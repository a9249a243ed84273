#include "app/gui/hex/hex_view.h"

#include "app/gui/theme/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace sw {
namespace {

constexpr int offsetLetters = 11;
constexpr std::uint32_t mostCopiedBytes = 4 << 20;

QChar letterOfByte(Byte byte)
{
    return byte >= ' ' && byte <= '~' ? QChar(byte) : QChar(u'·');
}

} // namespace

QString hexOffsetText(std::uint64_t offset)
{
    return QString::number(offset, 16).prepend(u"0x");
}

HexView::HexView(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setFont(fixedFont());
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Bytes"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    arrange();
}

void HexView::setMap(std::shared_ptr<const ByteMap> map)
{
    m_map = std::move(map);
    m_cursor = std::min(m_cursor, std::max(size(), 1U) - 1);
    m_anchor = std::min(m_anchor, std::max(size(), 1U) - 1);
    arrange();
}

void HexView::setTypedBytes(std::map<std::uint32_t, Byte> typed)
{
    m_typed = std::move(typed);
    viewport()->update();
}

void HexView::setMarked(const ByteMap::Range& range)
{
    m_marked = range;
    viewport()->update();
}

void HexView::placeCursor(std::uint32_t offset, std::uint32_t selected)
{
    const std::uint32_t last = std::max(size(), 1U) - 1;
    m_cursor = std::min(offset, last);
    m_anchor = std::min(offset + std::max(selected, 1U) - 1, last);
    m_firstDigit.reset();
    const auto row = static_cast<int>(m_cursor / m_columns);
    const int top = verticalScrollBar()->value();
    if (row < top || row >= top + visibleRows())
        verticalScrollBar()->setValue(row - visibleRows() / 3);
    viewport()->update();
}

QSize HexView::sizeHint() const
{
    return {(offsetLetters + 16 * 4 + 8) * m_letter.width(), 10 * m_letter.height()};
}

int HexView::visibleRows() const
{
    return std::max(1, viewport()->height() / m_letter.height());
}

/// Half a letter parts each group of four, which is what most values take.
int HexView::hexLeft(int column) const
{
    return (offsetLetters + column * 3) * m_letter.width() + column / 4 * m_letter.width() / 2;
}

int HexView::textLeft(int column) const
{
    return hexLeft(m_columns) + (column + 1) * m_letter.width();
}

QRect HexView::byteRect(std::uint32_t offset) const
{
    const int row = std::clamp(static_cast<int>(offset / m_columns) - verticalScrollBar()->value(), -1,
                               visibleRows() + 1);
    return {hexLeft(static_cast<int>(offset % m_columns)) - m_letter.width() / 2, row * m_letter.height(),
            3 * m_letter.width(), m_letter.height()};
}

void HexView::arrange()
{
    m_letter = {fontMetrics().horizontalAdvance(u'0'), fontMetrics().height() + 2};
    const std::int64_t firstShown = std::int64_t{verticalScrollBar()->value()} * m_columns;
    for (m_columns = 32; m_columns > 4 && textLeft(m_columns) > viewport()->width();)
        m_columns /= 2;
    const auto rows = static_cast<int>((size() + m_columns - 1) / m_columns);
    verticalScrollBar()->setRange(0, std::max(0, rows - visibleRows()));
    verticalScrollBar()->setPageStep(visibleRows());
    verticalScrollBar()->setValue(static_cast<int>(firstShown / m_columns));
    viewport()->update();
}

void HexView::resizeEvent(QResizeEvent* event)
{
    QAbstractScrollArea::resizeEvent(event);
    arrange();
}

bool HexView::event(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    if (event->type() == QEvent::FocusOut)
        emit typingEnded();
    // The window's Copy and Delete act on the tree's selection, which is not what the user looks at here.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers().testFlag(Qt::ControlModifier))
            emit typingEnded();
        if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::Cut)
            || key->matches(QKeySequence::Paste) || key->matches(QKeySequence::Delete)) {
            event->accept();
            return true;
        }
    }
    return QAbstractScrollArea::event(event);
}

Byte HexView::byteAt(std::uint32_t offset) const
{
    const auto typed = m_typed.find(offset);
    return typed != m_typed.end() ? typed->second : m_map->bytes()[offset];
}

HexView::Meaning HexView::meaningAt(std::uint32_t offset) const
{
    const Node node = m_map->nodeAt(offset);
    const std::optional<ByteMap::Range> range =
        node && node.isLeaf() ? m_map->rangeOf(node.id()) : std::nullopt;
    if (!range || !range->bodyHolds(offset))
        return Meaning::Framing;
    return canOverwrite(node) ? Meaning::Undecoded : Meaning::Value;
}

void HexView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    const std::uint64_t first =
        std::uint64_t{static_cast<std::uint32_t>(verticalScrollBar()->value())} * m_columns;
    const std::uint64_t end =
        std::min<std::uint64_t>(size(), first + std::uint64_t{1} * (visibleRows() + 1) * m_columns);
    for (auto offset = static_cast<std::uint32_t>(first); offset < end; ++offset) {
        if (offset % m_columns == 0) {
            painter.setPen(themeColor(Tone::Muted));
            painter.drawText(
                QRect(m_letter.width(), byteRect(offset).top(), 9 * m_letter.width(), m_letter.height()),
                Qt::AlignVCenter, QStringLiteral("%1").arg(offset, 8, 16, QChar(u'0')));
        }
        paintByte(painter, offset);
    }
}

void HexView::paintByte(QPainter& painter, std::uint32_t offset) const
{
    const auto column = static_cast<int>(offset % m_columns);
    const QRect digits = byteRect(offset);
    const QRect letter(textLeft(column), digits.top(), m_letter.width(), m_letter.height());
    const Meaning meaning = meaningAt(offset);
    const bool isSelected = m_anchor != m_cursor && offset >= std::min(m_anchor, m_cursor)
        && offset <= std::max(m_anchor, m_cursor);
    const bool isMarked =
        offset >= m_marked.begin && offset < m_marked.end && m_marked.end - m_marked.begin < size();
    if (isSelected || isMarked || meaning == Meaning::Undecoded) {
        const QColor fill = isSelected ? palette().color(QPalette::Highlight)
                                       : themeFill(isMarked ? Tone::Accent : Tone::Warning);
        painter.fillRect(
            digits.adjusted(
                0, 0, column + 1 < m_columns ? hexLeft(column + 1) - hexLeft(column) - digits.width() : 0, 0),
            fill);
        painter.fillRect(letter, fill);
    }
    const Byte byte = byteAt(offset);
    const bool isHalfTyped = offset == m_cursor && m_firstDigit;
    painter.setPen(isSelected ? palette().color(QPalette::HighlightedText)
                              : themeColor(meaning == Meaning::Framing ? Tone::Muted : Tone::Text));
    painter.drawText(digits, Qt::AlignCenter,
                     isHalfTyped ? QString::number(*m_firstDigit, 16) + u'_'
                                 : QStringLiteral("%1").arg(uint{byte}, 2, 16, QChar(u'0')));
    painter.drawText(letter, Qt::AlignCenter, letterOfByte(byte));
    if (offset != m_cursor)
        return;
    for (const bool inText : {false, true}) {
        const bool isActive = hasFocus() && inText == m_inText;
        painter.setPen(QPen(themeColor(Tone::Accent), isActive ? 2 : 1));
        painter.drawRect((inText ? letter.adjusted(-1, 0, 1, 0) : digits).adjusted(1, 1, -1, -1));
    }
}

void HexView::moveCursor(std::int64_t offset, bool extends)
{
    if (size() == 0)
        return;
    m_cursor = static_cast<std::uint32_t>(std::clamp<std::int64_t>(offset, 0, size() - 1));
    m_anchor = extends ? m_anchor : m_cursor;
    m_firstDigit.reset();
    const auto row = static_cast<int>(m_cursor / m_columns);
    verticalScrollBar()->setValue(std::clamp(verticalScrollBar()->value(), row - visibleRows() + 1, row));
    viewport()->update();
    emit cursorMoved(m_cursor);
}

std::optional<std::int64_t> HexView::destinationOf(const QKeyEvent& key) const
{
    const std::int64_t at = m_cursor;
    const bool toEdge = key.modifiers().testFlag(Qt::ControlModifier);
    switch (key.key()) {
    case Qt::Key_Left:
    case Qt::Key_Backspace:
        return at - 1;
    case Qt::Key_Right:
        return at + 1;
    case Qt::Key_Up:
        return at >= m_columns ? at - m_columns : at;
    case Qt::Key_Down:
        return at + m_columns;
    case Qt::Key_PageUp:
        return at - std::int64_t{m_columns} * visibleRows();
    case Qt::Key_PageDown:
        return at + std::int64_t{m_columns} * visibleRows();
    case Qt::Key_Home:
        return toEdge ? 0 : at - at % m_columns;
    case Qt::Key_End:
        return toEdge ? size() : at - at % m_columns + m_columns - 1;
    default:
        return std::nullopt;
    }
}

void HexView::keyPressEvent(QKeyEvent* event)
{
    if (const std::optional<std::int64_t> destination = destinationOf(*event))
        moveCursor(*destination, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (event->matches(QKeySequence::Copy))
        copySelection();
    else if (!takeTyping(*event))
        QAbstractScrollArea::keyPressEvent(event);
}

bool HexView::takeTyping(const QKeyEvent& key)
{
    const QString text = key.text();
    bool isDigit = false;
    const auto digit = static_cast<Byte>(text.toUInt(&isDigit, 16));
    if (text.size() != 1 || size() == 0 || !(m_inText ? text[0] >= u' ' && text[0] <= u'~' : isDigit))
        return false;
    if (meaningAt(m_cursor) != Meaning::Undecoded) {
        emit typingRefused();
    } else if (!m_inText && !m_firstDigit) {
        m_firstDigit = digit;
        viewport()->update();
    } else {
        const std::uint32_t offset = m_cursor;
        const auto value = static_cast<Byte>(m_inText ? text[0].unicode() : *m_firstDigit << 4 | digit);
        moveCursor(offset + 1, false);
        emit byteTyped(offset, value);
    }
    return true;
}

void HexView::copySelection()
{
    const std::uint32_t first = std::min(m_anchor, m_cursor);
    const std::uint32_t count = std::max(m_anchor, m_cursor) - first + 1;
    if (size() == 0)
        return;
    if (count > mostCopiedBytes) {
        emit copyRefused(mostCopiedBytes);
        return;
    }
    const QByteArray bytes(asText(m_map->bytes()).data() + first, count);
    QGuiApplication::clipboard()->setText(QString::fromLatin1(m_inText ? bytes : bytes.toHex(' ')));
}

std::int64_t HexView::offsetAt(QPoint position) const
{
    int column = 0;
    while (column + 1 < m_columns
           && position.x() >= (m_inText ? textLeft(column + 1) : hexLeft(column + 1) - m_letter.width() / 2))
        ++column;
    const int row = verticalScrollBar()->value() + (position.y() < 0 ? -1 : position.y() / m_letter.height());
    return std::int64_t{row} * m_columns + column;
}

void HexView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_inText = event->position().x() >= hexLeft(m_columns);
    moveCursor(offsetAt(event->position().toPoint()), event->modifiers().testFlag(Qt::ShiftModifier));
}

void HexView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveCursor(offsetAt(event->position().toPoint()), true);
}

} // namespace sw
