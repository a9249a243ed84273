#include "app/gui/source/source_view.h"

#include "app/gui/theme/theme.h"

#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace sw {
namespace {

constexpr int engineIndent = 3;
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
    : CodeView(parent)
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setAccessibleName(tr("Source"));

    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceView::followCursor);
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
    const std::optional<Content> old = std::exchange(m_content, std::nullopt);
    m_marked = {};
    m_picked = noNode;
    showDocument(content ? content->document.get() : nullptr, engineIndent);
    markErrorLine(content ? content->source.damagedLine() : 0);
    m_content = std::move(content);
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
    const std::span<const SourceRun> runs = m_content->source.runsIn(visible);
    for (const SourceRun& run : runs.first(std::min(runs.size(), mostColouredRuns))) {
        selections.append(selectionOver(document(), clipped(run.range)));
        selections.back().format.setForeground(themeColor(toneOfRun(run.kind)));
    }
    setMarks(std::move(selections));
}

void SourceView::resizeEvent(QResizeEvent* event)
{
    CodeView::resizeEvent(event);
    colourVisibleText();
}

void SourceView::changeEvent(QEvent* event)
{
    CodeView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        colourVisibleText();
}

} // namespace sw
