#pragma once

#include "model/layout/byte_map.h"

#include <QAbstractScrollArea>

#include <map>

namespace sw {

QString hexOffsetText(std::uint64_t offset);

/// Bytes in rows, as hex and as text, with a cursor. It paints only the rows that show.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit HexView(QWidget* parent = nullptr);

    /// Null shows nothing. The cursor and the scroll position stay.
    void setMap(std::shared_ptr<const ByteMap> map);
    const std::shared_ptr<const ByteMap>& map() const { return m_map; }
    /// Shown over the map's bytes until an edit has brought them there.
    void setTypedBytes(std::map<std::uint32_t, Byte> typed);

    std::uint32_t cursorOffset() const { return m_cursor; }
    /// Scrolls there. It selects that many bytes, if that is more than one.
    void placeCursor(std::uint32_t offset, std::uint32_t selected = 1);
    /// The bytes of the tree's current node.
    void setMarked(const ByteMap::Range& range);
    const ByteMap::Range& marked() const { return m_marked; }
    /// Where a byte's hex digits are in the viewport.
    QRect byteRect(std::uint32_t offset) const;

    QSize sizeHint() const override;

signals:
    /// By the user.
    void cursorMoved(std::uint32_t offset);
    void byteTyped(std::uint32_t offset, sw::Byte value);
    void typingRefused();
    /// The focus has left, or a shortcut such as Save is coming.
    void typingEnded();
    void copyRefused(std::uint32_t mostBytes);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    enum class Meaning : std::uint8_t { Value, Framing, Undecoded };

    std::uint32_t size() const { return m_map ? static_cast<std::uint32_t>(m_map->bytes().size()) : 0; }
    Byte byteAt(std::uint32_t offset) const;
    Meaning meaningAt(std::uint32_t offset) const;
    int visibleRows() const;
    int hexLeft(int column) const;
    int textLeft(int column) const;
    void arrange();
    void paintByte(QPainter& painter, std::uint32_t offset) const;
    void moveCursor(std::int64_t offset, bool extends);
    std::optional<std::int64_t> destinationOf(const QKeyEvent& key) const;
    std::int64_t offsetAt(QPoint position) const;
    bool takeTyping(const QKeyEvent& key);
    void copySelection();

    std::shared_ptr<const ByteMap> m_map;
    std::map<std::uint32_t, Byte> m_typed;
    ByteMap::Range m_marked;
    std::uint32_t m_cursor = 0;
    std::uint32_t m_anchor = 0;
    std::optional<Byte> m_firstDigit; ///< Of a byte that is half typed.
    bool m_inText = false;
    int m_columns = 16;
    QSize m_letter;
};

} // namespace sw
