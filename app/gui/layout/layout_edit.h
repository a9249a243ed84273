#pragma once

#include <QPlainTextEdit>

namespace sw {

/// A small code editor: line numbers, indenting, and a mark on the line with an error.
class LayoutEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LayoutEdit(QWidget* parent = nullptr);

    /// A highlighted document for this kind of editor.
    static QTextDocument* makeDocument(QObject* owner);
    void showDocument(QTextDocument* document);
    /// Lines count from 1; 0 clears the mark.
    void markErrorLine(int line);
    void goToLine(int line);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitGutter();
    void paintGutter();

    QWidget* m_gutter;
};

} // namespace sw
