#pragma once

#include "serialization/archive/result.h"

#include <QRegularExpression>

#include <atomic>
#include <memory>

namespace sw {

struct TextPattern {
    std::string text;
    bool regex = false;
    bool matchCase = false;
};

/// Finds a pattern anywhere in a text. Any number of threads may share one.
class TextMatcher {
public:
    /// Fails for a regular expression that is not valid.
    static Result<TextMatcher> make(const TextPattern& pattern);

    bool matches(std::string_view text) const;
    /// Fails once a regular expression has proved too costly for a text. That text counted as no match.
    Status status() const;
    /// False when no text that is made of these characters can match.
    bool mayMatchWithin(std::string_view alphabet) const;
    /// Whether matches() costs enough to be worth remembering.
    bool isSlow() const { return m_pattern.regex; }
    /// With every match replaced. After a regular expression, `\1` is its first group.
    std::string replaced(std::string_view text, std::string_view replacement) const;

private:
    explicit TextMatcher(const TextPattern& pattern);

    TextPattern m_pattern;
    std::string m_lowerCased;
    bool m_isAscii;
    QRegularExpression m_expression;
    std::shared_ptr<std::atomic<bool>> m_gaveUp = std::make_shared<std::atomic<bool>>(false);
};

} // namespace sw
