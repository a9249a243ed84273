#include "app/gui/layout/layout_edit.h"

#include "app/gui/layout/layout_highlighter.h"
#include "app/gui/theme/theme.h"

#include <QTextBlock>

#include <algorithm>

namespace sw {

LayoutEdit::LayoutEdit(QWidget* parent)
    : CodeView(parent)
{
    setAccessibleName(tr("Layout source"));
}

QTextDocument* LayoutEdit::makeDocument(QObject* owner)
{
    auto* document = new QTextDocument(owner);
    document->setDocumentLayout(new QPlainTextDocumentLayout(document));
    document->setDefaultFont(fixedFont());
    new LayoutHighlighter(document);
    return document;
}

void LayoutEdit::goToLine(int line)
{
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid())
        setTextCursor(QTextCursor(block));
    setFocus();
}

void LayoutEdit::changeEvent(QEvent* event)
{
    CodeView::changeEvent(event);
    if (auto* highlighter =
            event->type() == QEvent::PaletteChange ? document()->findChild<LayoutHighlighter*>() : nullptr)
        highlighter->rehighlight();
}

void LayoutEdit::keyPressEvent(QKeyEvent* event)
{
    const QString indent(indentSpaces, u' ');
    if (event->text() == u"}" && textCursor().atBlockEnd() && textCursor().block().text() == indent)
        moveCursor(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    if (!event->matches(QKeySequence::InsertParagraphSeparator) || isReadOnly()) {
        CodeView::keyPressEvent(event);
        return;
    }
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const auto code =
        std::find_if(before.begin(), before.end(), [](QChar letter) { return !letter.isSpace(); });
    insertPlainText(u'\n' + before.left(code - before.begin())
                    + (before.trimmed().endsWith(u'{') ? indent : QString()));
    ensureCursorVisible();
}

} // namespace sw
