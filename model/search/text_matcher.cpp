#include "model/search/text_matcher.h"

#include "model/base/text.h"
#include "serialization/archive/unicode.h"

#include <algorithm>

namespace sw {
namespace {

bool containsIgnoringCase(std::string_view text, std::string_view lowerCasedPart)
{
    if (lowerCasedPart.empty() || text.size() < lowerCasedPart.size())
        return lowerCasedPart.empty();
    // Setting this bit folds letters, and a few other pairs that the full comparison then tells apart.
    constexpr char caseBit = 0x20;
    const int first = lowerCasedPart.front() | caseBit;
    const int last = lowerCasedPart.back() | caseBit;
    const std::size_t reach = lowerCasedPart.size() - 1;
    for (std::size_t at = 0; at + reach < text.size(); ++at) {
        if ((text[at] | caseBit) == first && (text[at + reach] | caseBit) == last
            && equalsIgnoringCase(text.substr(at, reach + 1), lowerCasedPart))
            return true;
    }
    return false;
}

/// The expression engine refuses a text that holds half a surrogate pair, as real saves do.
QString matchableText(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace

TextMatcher::TextMatcher(const TextPattern& pattern)
    : m_pattern(pattern)
    , m_lowerCased(lowerCased(pattern.text))
    , m_isAscii(isAscii(pattern.text))
{
    if (pattern.regex) {
        m_expression.setPattern(toQString(pattern.text));
        m_expression.setPatternOptions(QRegularExpression::UseUnicodePropertiesOption
                                       | (pattern.matchCase ? QRegularExpression::NoPatternOption
                                                            : QRegularExpression::CaseInsensitiveOption));
    }
}

Result<TextMatcher> TextMatcher::make(const TextPattern& pattern)
{
    TextMatcher matcher(pattern);
    if (pattern.regex && !matcher.m_expression.isValid()) {
        return Core::tr("this is not a regular expression: %1 at character %2")
            .arg(toStdString(matcher.m_expression.errorString()))
            .arg(matcher.m_expression.patternErrorOffset());
    }
    return matcher;
}

bool TextMatcher::matches(std::string_view text) const
{
    if (m_pattern.regex) {
        const QRegularExpressionMatch match = m_expression.match(matchableText(text));
        if (!match.isValid())
            *m_gaveUp = true;
        return match.hasMatch();
    }
    if (m_pattern.matchCase)
        return text.find(m_pattern.text) != std::string_view::npos;
    if (m_isAscii)
        return containsIgnoringCase(text, m_lowerCased);
    return !isAscii(text) && toQString(text).contains(toQString(m_pattern.text), Qt::CaseInsensitive);
}

Status TextMatcher::status() const
{
    if (*m_gaveUp)
        return Core::tr("the search gave up, because the regular expression is too costly for a long text; "
                        "simplify it, as with [ab]* for (a|b)*");
    return {};
}

bool TextMatcher::mayMatchWithin(std::string_view alphabet) const
{
    if (!m_pattern.regex) {
        const std::string letters = lowerCased(alphabet);
        return m_lowerCased.find_first_not_of(letters) == std::string::npos;
    }
    // Unless the expression looks behind, a match must be able to start with one of the characters.
    for (const std::string_view lookingBack : {"(?", "(*", "\\b", "\\B"}) {
        if (m_pattern.text.find(lookingBack) != std::string::npos)
            return true;
    }
    return std::any_of(alphabet.begin(), alphabet.end(), [this](char letter) {
        const QRegularExpressionMatch start = m_expression.match(
            QString(QLatin1Char(letter)), 0, QRegularExpression::PartialPreferCompleteMatch);
        return start.hasMatch() || start.hasPartialMatch();
    });
}

std::string TextMatcher::replaced(std::string_view text, std::string_view replacement) const
{
    QString result = toQString(text);
    if (m_pattern.regex) {
        // QString::replace() would stop in silence where the expression gives up.
        QRegularExpressionMatch match = m_expression.match(result);
        while (match.hasMatch() && match.capturedEnd() < result.size()) {
            const qsizetype end = match.capturedEnd();
            const qsizetype step = match.capturedLength() > 0 ? 0 : result[end].isHighSurrogate() ? 2 : 1;
            match = m_expression.match(result, end + step, QRegularExpression::NormalMatch,
                                       QRegularExpression::DontCheckSubjectStringMatchOption);
        }
        if (!match.isValid() && QStringView(result).isValidUtf16())
            *m_gaveUp = true;
        result.replace(m_expression, toQString(replacement));
    } else {
        result.replace(toQString(m_pattern.text), toQString(replacement),
                       m_pattern.matchCase ? Qt::CaseSensitive : Qt::CaseInsensitive);
    }
    return toStdString(result);
}

} // namespace sw
