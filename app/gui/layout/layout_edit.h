#pragma once

#include "app/gui/source/code_view.h"

namespace sw {

/// A small editor for C++, which indents new lines.
class LayoutEdit : public CodeView {
    Q_OBJECT

public:
    static constexpr int indentSpaces = 4;

    explicit LayoutEdit(QWidget* parent = nullptr);

    /// A highlighted document for this kind of editor.
    static QTextDocument* makeDocument(QObject* owner);
    void goToLine(int line);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace sw
