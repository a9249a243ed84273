#include "app/gui/diff/byte_comparison.h"

#include "app/gui/theme/theme.h"
#include "model/diff/byte_lines.h"
#include "model/diff/report.h"
#include "model/items/node_text.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

namespace sw {
namespace {

// Where the parts of a line start, in letters.
constexpr int dumpHexStart = 10;
constexpr int dumpTextStart = dumpHexStart + 3 * bytesPerLine + 1;
constexpr int dumpLetters = dumpTextStart + bytesPerLine;

/// A column for each side, and a row for each ByteLine.
class ByteLineModel : public QAbstractTableModel {
public:
    ByteLineModel(const BySide<ByteView>& bytes, BySide<QString> headings, QObject* parent)
        : QAbstractTableModel(parent)
        , m_bytes(bytes)
        , m_headings(std::move(headings))
        , m_lines(differingLines(bytes))
    {
    }

    const ByteLine& lineAt(const QModelIndex& index) const
    {
        return m_lines[static_cast<std::size_t>(index.row())];
    }
    ByteView bytesOf(const ByteLine& line, Side side) const
    {
        return m_bytes[side].subspan(line.offset[side], line.length[side]);
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole
            ? m_headings[static_cast<Side>(section)]
            : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const auto side = static_cast<Side>(index.column());
        const ByteView bytes = bytesOf(lineAt(index), side);
        if (role != Qt::DisplayRole || bytes.empty())
            return {};
        QString hex = QString::asprintf("%08x  ", lineAt(index).offset[side]);
        QString text;
        for (const Byte byte : bytes) {
            hex += QString::asprintf("%02x ", byte);
            text += byte >= ' ' && byte <= '~' ? QChar(byte) : QChar(u'.');
        }
        return hex.leftJustified(dumpTextStart) + text;
    }

private:
    BySide<ByteView> m_bytes;
    BySide<QString> m_headings;
    std::vector<ByteLine> m_lines;
};

class ByteLineDelegate : public QStyledItemDelegate {
public:
    explicit ByteLineDelegate(ByteLineModel& model)
        : QStyledItemDelegate(&model)
        , m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto side = static_cast<Side>(index.column());
        const ByteLine& line = m_model.lineAt(index);
        const ByteView own = m_model.bytesOf(line, side);
        const ByteView other = m_model.bytesOf(line, opposite(side));
        const QString text = index.data().toString();
        const double letter = QFontMetricsF(option.font).horizontalAdvance(u'0');
        const auto draw = [&](int from, int letters, Tone tone, bool filled) {
            const QRectF place(option.rect.left() + (from + 1) * letter, option.rect.top(), letters * letter,
                               option.rect.height());
            if (filled)
                painter->fillRect(place.adjusted(-1, 1, 1, -1), themeFill(tone));
            painter->setPen(themeColor(tone));
            painter->drawText(place, Qt::AlignVCenter | Qt::TextDontClip, text.mid(from, letters));
        };
        painter->save();
        painter->setFont(option.font);
        draw(0, dumpHexStart, Tone::Muted, false);
        for (std::size_t at = 0; at < own.size(); ++at) {
            Tone tone = side == Side::After ? Tone::Added : Tone::Removed;
            if (at < other.size())
                tone = own[at] == other[at] ? Tone::Text : Tone::Changed;
            draw(dumpHexStart + 3 * static_cast<int>(at), 2, tone, tone != Tone::Text);
            draw(dumpTextStart + static_cast<int>(at), 1, tone, tone != Tone::Text);
        }
        if (line.followsGap) {
            painter->setPen(QPen(themeColor(Tone::Muted), 1, Qt::DashLine));
            painter->drawLine(option.rect.topLeft(), option.rect.topRight());
        }
        painter->restore();
    }

private:
    const ByteLineModel& m_model;
};

} // namespace

bool ByteComparison::suits(const BySide<Node>& leaves)
{
    return leaves.before && leaves.after && holdsBytes(leaves.before) && holdsBytes(leaves.after);
}

ByteComparison::ByteComparison(const BySide<Node>& leaves, const BySide<QString>& titles, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Bytes of %1").arg(displayName(leaves.after)));
    const BySide<ByteView> bytes{leaves.before.body(), leaves.after.body()};
    const auto heading = [&](Side side) {
        return tr("%1: %2").arg(titles[side], byteCountText(std::ssize(bytes[side])));
    };
    auto* model = new ByteLineModel(bytes, {heading(Side::Before), heading(Side::After)}, this);

    auto* table = new QTableView;
    table->setObjectName(QStringLiteral("diffByteLines"));
    table->setAccessibleName(tr("The bytes that differ"));
    table->setModel(model);
    table->setItemDelegate(new ByteLineDelegate(*model));
    table->setFont(fixedFont());
    table->setShowGrid(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 4);
    const int width = qCeil((dumpLetters + 2) * QFontMetricsF(table->font()).horizontalAdvance(u'0'));
    table->horizontalHeader()->setFont(font());
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    table->horizontalHeader()->setDefaultSectionSize(width);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(new QLabel(tr("A dashed line stands for equal bytes that are left out.")), 1);
    footer->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(table);
    layout->addLayout(footer);
    resize(2 * width + 44, 520);
}

} // namespace sw
