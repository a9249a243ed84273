#include "app/gui/source/source_view.h"

#include "app/gui/theme/theme.h"

#include <QCoreApplication>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace sw {
namespace {

constexpr int gutterPadding = 6;
/// More could be in view only on one very long line, and would slow its painting down.
constexpr std::size_t mostColouredRuns = 2000;

Tone toneOfRun(SourceRun::Kind kind)
{
    return kind == SourceRun::Kind::Comment ? Tone::Muted
        : kind == SourceRun::Kind::Keyword  ? Tone::Accent
                                            : Tone::Added;
}

QTextEdit::ExtraSelection selectionOver(QTextDocument* document, SourceRange range)
{
    QTextEdit::ExtraSelection selection{QTextCursor(document), {}};
    selection.cursor.setPosition(range.begin);
    selection.cursor.setPosition(range.end, QTextCursor::KeepAnchor);
    return selection;
}

} // namespace

Result<SourceView::Content> SourceView::Content::of(SnapshotPtr snapshot, const QFont& font,
                                                    Progress& progress)
{
    Result<SourceText> source = SourceText::of(std::move(snapshot), &progress);
    SW_TRY(source);
    const std::shared_ptr<QTextDocument> document(new QTextDocument,
                                                  [](QTextDocument* old) { old->deleteLater(); });
    document->setUndoRedoEnabled(false);
    document->setDefaultFont(font);
    document->setPlainText(source->text());
    document->setDocumentLayout(new QPlainTextDocumentLayout(document.get()));
    document->moveToThread(QCoreApplication::instance()->thread());
    return Content{std::move(*source), document};
}

SourceView::SourceView(QWidget* parent)
    : QPlainTextEdit(parent)
    , m_gutter(new QWidget(this))
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    setFont(fixedFont());
    setAccessibleName(tr("Source"));
    m_gutter->installEventFilter(this);

    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceView::followCursor);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &SourceView::colourVisibleText);
}

SourceView::~SourceView()
{
    setContent(std::nullopt);
}

void SourceView::setContent(std::optional<Content> content)
{
    const QScopedValueRollback quiet(m_movesCursor, true);
    const int line = verticalScrollBar()->value();
    const int column = horizontalScrollBar()->value();
    setExtraSelections({});
    const std::optional<Content> old = std::exchange(m_content, std::nullopt);
    m_marked = {};
    m_picked = noNode;
    setDocument(content ? content->document.get() : nullptr);
    m_content = std::move(content);
    setTabStopDistance(fontMetrics().horizontalAdvance(u' ') * 3); // As wide as the engine's indent.
    placeGutter();
    verticalScrollBar()->setValue(line);
    horizontalScrollBar()->setValue(column);
    colourVisibleText();
}

void SourceView::markNode(NodeId id)
{
    if (!m_content)
        return;
    m_marked = m_content->source.rangeOf(id);
    if (std::exchange(m_picked, noNode) != id)
        scrollToMark();
    colourVisibleText();
}

QString SourceView::markedText() const
{
    return m_content ? m_content->source.text().mid(m_marked.begin, m_marked.end - m_marked.begin)
                     : QString();
}

void SourceView::scrollToMark()
{
    const QScopedValueRollback quiet(m_movesCursor, true);
    const int damagedLine = m_content->source.damagedLine();
    QTextCursor cursor(document());
    if (m_marked.begin < m_marked.end)
        cursor.setPosition(m_marked.begin);
    else if (damagedLine > 0)
        cursor = QTextCursor(document()->findBlockByNumber(damagedLine - 1));
    else
        return;
    const bool wasInView = viewport()->rect().contains(QPoint(0, cursorRect(cursor).bottom()))
        && cursor.blockNumber() >= firstVisibleBlock().blockNumber();
    setTextCursor(cursor);
    if (!wasInView)
        verticalScrollBar()->setValue(cursor.blockNumber() - verticalScrollBar()->pageStep() / 4);
    // Show the line from its start, unless its indent alone would fill half the view.
    const int indent = cursorRect().left() + horizontalScrollBar()->value();
    horizontalScrollBar()->setValue(indent > viewport()->width() / 2 ? indent - viewport()->width() / 8 : 0);
}

void SourceView::followCursor()
{
    if (!m_content || m_movesCursor || textCursor().hasSelection())
        return;
    m_picked = m_content->source.nodeAt(textCursor().position());
    emit nodePicked(m_picked);
}

void SourceView::colourVisibleText()
{
    if (!m_content)
        return;
    const QTextBlock first = firstVisibleBlock();
    const int lines = viewport()->height() / fontMetrics().height() + 2;
    const QTextBlock last =
        document()->findBlockByNumber(std::min(first.blockNumber() + lines, blockCount() - 1));
    const SourceRange visible{first.position(), last.position() + last.length() - 1};
    const auto clipped = [visible](SourceRange range) {
        return SourceRange{std::clamp(range.begin, visible.begin, visible.end),
                           std::clamp(range.end, visible.begin, visible.end)};
    };

    QList<QTextEdit::ExtraSelection> selections{selectionOver(document(), clipped(m_marked))};
    selections.back().format.setBackground(themeFill(Tone::Accent));
    if (const QTextBlock damaged = document()->findBlockByNumber(m_content->source.damagedLine() - 1);
        damaged.isValid()) {
        selections.append(selectionOver(document(), {damaged.position(), damaged.position()}));
        selections.back().format.setBackground(themeFill(Tone::Error));
        selections.back().format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    const std::span<const SourceRun> runs = m_content->source.runsIn(visible);
    for (const SourceRun& run : runs.first(std::min(runs.size(), mostColouredRuns))) {
        selections.append(selectionOver(document(), clipped(run.range)));
        selections.back().format.setForeground(themeColor(toneOfRun(run.kind)));
    }
    setExtraSelections(selections);
}

void SourceView::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(blockCount())) + 2 * gutterPadding;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void SourceView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().base());
    painter.setClipRect(0, 0, m_gutter->width(), viewport()->height());
    for (QTextBlock block = firstVisibleBlock(); m_content && block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > viewport()->height())
            break;
        const int number = block.blockNumber() + 1;
        painter.setPen(themeColor(number == m_content->source.damagedLine() ? Tone::Error : Tone::Muted));
        painter.drawText(0, top, m_gutter->width() - gutterPadding, fontMetrics().height(), Qt::AlignRight,
                         QString::number(number));
    }
}

bool SourceView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void SourceView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
    colourVisibleText();
}

void SourceView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        colourVisibleText();
}

} // namespace sw
