#pragma once

#include <QPlainTextEdit>

namespace sw {

/// Code in a fixed font, with line numbers and a mark on the line that has an error.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent = nullptr);

    /// Clears the marks. A tab is as wide as `tabSpaces` spaces.
    void showDocument(QTextDocument* document, int tabSpaces);
    /// Lines count from 1; 0 clears the mark.
    void markErrorLine(int line);

protected:
    /// Shown together with the error line.
    void setMarks(QList<QTextEdit::ExtraSelection> marks);

    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitGutter();
    void paintGutter();

    QWidget* m_gutter;
    int m_errorLine = 0;
};

} // namespace sw
