#include "app/gui/layout/layout_edit.h"

#include "app/gui/layout/layout_highlighter.h"
#include "app/gui/theme/theme.h"

#include <QPainter>
#include <QTextBlock>

namespace sw {

LayoutEdit::LayoutEdit(QWidget* parent)
    : QPlainTextEdit(parent)
    , m_gutter(new QWidget(this))
{
    setFont(fixedFont());
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setAccessibleName(tr("Layout source"));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, this, &LayoutEdit::fitGutter);
}

QTextDocument* LayoutEdit::makeDocument(QObject* owner)
{
    auto* document = new QTextDocument(owner);
    document->setDocumentLayout(new QPlainTextDocumentLayout(document));
    document->setDefaultFont(fixedFont());
    new LayoutHighlighter(document);
    return document;
}

void LayoutEdit::showDocument(QTextDocument* document)
{
    setExtraSelections({});
    setDocument(document);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    fitGutter();
}

void LayoutEdit::markErrorLine(int line)
{
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
        QTextEdit::ExtraSelection& mark =
            marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(block), {}});
        mark.format.setBackground(themeFill(Tone::Error));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(marks);
}

void LayoutEdit::goToLine(int line)
{
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid())
        setTextCursor(QTextCursor(block));
    setFocus();
}

bool LayoutEdit::event(QEvent* event)
{
    const bool handled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Resize)
        fitGutter();
    if (auto* highlighter =
            event->type() == QEvent::PaletteChange ? document()->findChild<LayoutHighlighter*>() : nullptr)
        highlighter->rehighlight();
    return handled;
}

bool LayoutEdit::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void LayoutEdit::keyPressEvent(QKeyEvent* event)
{
    if (event->text() == u"}" && textCursor().atBlockEnd() && textCursor().block().text() == u"    ")
        moveCursor(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    if (!event->matches(QKeySequence::InsertParagraphSeparator) || isReadOnly()) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const auto code =
        std::find_if(before.begin(), before.end(), [](QChar letter) { return !letter.isSpace(); });
    insertPlainText(u'\n' + before.left(code - before.begin())
                    + (before.trimmed().endsWith(u'{') ? "    " : ""));
    ensureCursorVisible();
}

void LayoutEdit::fitGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 12;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
    m_gutter->update();
}

void LayoutEdit::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().base());
    painter.setPen(themeColor(Tone::Muted));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        painter.drawText(QRectF(0, top, m_gutter->width() - 4, fontMetrics().height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace sw
