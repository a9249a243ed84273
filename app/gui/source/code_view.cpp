#include "app/gui/source/code_view.h"

#include "app/gui/theme/theme.h"

#include <QPainter>
#include <QTextBlock>

#include <algorithm>

namespace sw {
namespace {

constexpr int gutterPadding = 6;

} // namespace

CodeView::CodeView(QWidget* parent)
    : QPlainTextEdit(parent)
    , m_gutter(new QWidget(this))
{
    setFont(fixedFont());
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, this, &CodeView::fitGutter);
}

void CodeView::showDocument(QTextDocument* document, int tabSpaces)
{
    markErrorLine(0);
    setDocument(document);
    setTabStopDistance(tabSpaces * fontMetrics().horizontalAdvance(u' '));
    fitGutter();
}

void CodeView::markErrorLine(int line)
{
    m_errorLine = line;
    setMarks({});
    m_gutter->update();
}

void CodeView::setMarks(QList<QTextEdit::ExtraSelection> marks)
{
    if (const QTextBlock block = document()->findBlockByNumber(m_errorLine - 1); block.isValid()) {
        QTextEdit::ExtraSelection error{QTextCursor(block), {}};
        error.format.setBackground(themeFill(Tone::Error));
        error.format.setProperty(QTextFormat::FullWidthSelection, true);
        marks.append(error);
    }
    setExtraSelections(marks);
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

void CodeView::fitGutter()
{
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 2 * gutterPadding;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
    m_gutter->update();
}

void CodeView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().base());
    painter.setClipRect(0, 0, m_gutter->width(), viewport()->height());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > viewport()->height())
            break;
        const int number = block.blockNumber() + 1;
        painter.setPen(themeColor(number == m_errorLine ? Tone::Error : Tone::Muted));
        painter.drawText(0, top, m_gutter->width() - gutterPadding, fontMetrics().height(), Qt::AlignRight,
                         QString::number(number));
    }
}

} // namespace sw
