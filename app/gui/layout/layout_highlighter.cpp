#include "app/gui/layout/layout_highlighter.h"

#include "app/gui/theme/theme.h"

#include <QRegularExpression>

#include <array>

namespace sw {
namespace {

constexpr int insideBlockComment = 1;

} // namespace

void LayoutHighlighter::highlightBlock(const QString& text)
{
    // One group for each of `tones`, after the one for the start of a comment.
    static const QRegularExpression token(QStringLiteral(
        R"re((//|/\*))re"
        R"re(|("(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'|\b\d[\w.']*))re"
        R"re(|\b(struct|class|enum|namespace|using|typedef|public|private|protected|friend|static|const|constexpr|inline|virtual|override|operator|if|else|for|while|switch|case|default|break|return|true|false|void|auto)\b)re"
        R"re(|\b(u?int(?:8|16|32|64)?|float|double|bool|char|[FTEUA][A-Z][a-z]\w*)\b)re"
        R"re(|(^\s*#\s*\w+|\b[A-Z][A-Z_\d]{3,}\b))re"));
    constexpr std::array tones{Tone::Added, Tone::Moved, Tone::Accent, Tone::Muted};

    setCurrentBlockState(0);
    qsizetype at = previousBlockState() == insideBlockComment ? markComment(text, 0, 0, false) : 0;
    for (auto match = token.match(text, at); match.hasMatch(); match = token.match(text, at)) {
        const int group = match.lastCapturedIndex();
        at = match.capturedEnd();
        if (group == 1)
            at = markComment(text, match.capturedStart(), at, match.capturedView() == u"//");
        else
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      themeColor(tones[static_cast<std::size_t>(group - 2)]));
    }
}

qsizetype LayoutHighlighter::markComment(const QString& text, qsizetype begin, qsizetype searchFrom,
                                         bool toLineEnd)
{
    static const QRegularExpression annotation(
        QStringLiteral(R"(@(root|magic|count|size|width|holds|path|skip|type)\b)"));
    const qsizetype close = toLineEnd ? -1 : text.indexOf(u"*/", searchFrom);
    const qsizetype end = close < 0 ? text.size() : close + 2;
    setCurrentBlockState(close < 0 && !toLineEnd ? insideBlockComment : 0);
    setFormat(static_cast<int>(begin), static_cast<int>(end - begin), themeColor(Tone::Muted));
    for (const QRegularExpressionMatch& match : annotation.globalMatch(text.mid(begin, end - begin)))
        setFormat(static_cast<int>(begin + match.capturedStart()), static_cast<int>(match.capturedLength()),
                  themeColor(Tone::Warning));
    return end;
}

} // namespace sw
