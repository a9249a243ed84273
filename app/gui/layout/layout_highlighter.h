#pragma once

#include <QSyntaxHighlighter>

namespace sw {

/// Colours C++ as Unreal programmers write it, and the layout's annotations in its comments.
class LayoutHighlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;

private:
    /// Returns where the comment ends.
    qsizetype markComment(const QString& text, qsizetype begin, qsizetype searchFrom, bool toLineEnd);
};

} // namespace sw
