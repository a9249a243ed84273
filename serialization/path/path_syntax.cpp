#include "serialization/path/path.h"

#include "serialization/archive/unicode.h"
#include "serialization/path/quoting.h"

#include <algorithm>
#include <charconv>

namespace sw {
namespace {

constexpr std::size_t mostSegments = 1024;

bool isDigits(std::string_view text)
{
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

Result<std::uint32_t> parsePathIndex(std::string_view digits)
{
    std::uint32_t index = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), index).ec != std::errc())
        return Core::tr("the index %1 is too large").arg(digits);
    return index;
}

class PathParser {
public:
    /// `stops` end the path, outside quotes and brackets.
    PathParser(std::string_view& text, std::string_view stops)
        : m_text(text)
        , m_nameEnds("/[]\"" + std::string(stops))
        , m_stops(stops)
    {
    }

    Result<Path> parse()
    {
        take('/');
        while (!atEnd()) {
            SW_TRY(readSegment());
            if (!atEnd() && !take('/'))
                return Core::tr("expected / before %1; put a name with special characters in quotes")
                    .arg(quotedExcerpt(std::string(m_text)));
            if (m_path.segments.size() > mostSegments)
                return Core::tr("the path has more than %1 segments").arg(mostSegments);
        }
        return std::move(m_path);
    }

private:
    using SegmentKind = PathSegment::Kind;

    bool atEnd() const { return m_text.empty() || m_stops.find(m_text.front()) != std::string_view::npos; }

    bool take(char letter)
    {
        const bool there = m_text.starts_with(letter);
        m_text.remove_prefix(there ? 1 : 0);
        return there;
    }

    std::string_view takeUntil(std::string_view ends)
    {
        const std::string_view word = m_text.substr(0, m_text.find_first_of(ends));
        m_text.remove_prefix(word.size());
        return word;
    }

    void skipSpaces() { m_text.remove_prefix(std::min(m_text.find_first_not_of(" \t"), m_text.size())); }

    Status readSegment()
    {
        const std::size_t before = m_path.segments.size();
        if (!m_text.starts_with('['))
            SW_TRY(readWord());
        while (take('['))
            SW_TRY(readBracket(m_path.segments.size() > before ? &m_path.segments.back() : nullptr));
        return {};
    }

    Status readWord()
    {
        if (m_text.starts_with('"')) {
            Result<std::string> name = takeQuoted(m_text);
            SW_TRY(name);
            m_path.segments.push_back({SegmentKind::Name, std::move(*name)});
            return {};
        }
        const std::string_view word = takeUntil(m_nameEnds);
        if (word.empty())
            return Core::tr("expected a name before %1").arg(quotedExcerpt(std::string(m_text)));
        if (isDigits(word)) {
            const Result<std::uint32_t> index = parsePathIndex(word);
            m_path.segments.push_back(index ? PathSegment{SegmentKind::Index, {}, *index}
                                            : PathSegment{SegmentKind::Name, std::string(word)});
        } else if (word == "*" || word == "**") {
            m_path.segments.push_back({word == "*" ? SegmentKind::AnyChild : SegmentKind::AnyDepth});
        } else if (word != ".") {
            m_path.segments.push_back({SegmentKind::Name, std::string(word)});
        }
        return {};
    }

    /// `last` is what the bracket is attached to.
    Status readBracket(PathSegment* last)
    {
        const bool open = last != nullptr && !last->index;
        const std::string_view inside = trimmed(m_text.substr(0, m_text.find(']')));
        if (isDigits(inside)) {
            const Result<std::uint32_t> index = parsePathIndex(inside);
            SW_TRY(index);
            takeUntil("]");
            if (open && (last->kind == SegmentKind::Name || last->kind == SegmentKind::Selector))
                last->index = *index;
            else
                m_path.segments.push_back({SegmentKind::Index, {}, *index});
        } else {
            if (!open || last->kind != SegmentKind::Selector)
                m_path.segments.push_back({SegmentKind::Selector});
            SW_TRY(readCondition(m_path.segments.back().conditions.emplace_back()));
        }
        return take(']') ? Status() : Core::tr("the closing ] is missing");
    }

    Status readCondition(PathSegment::Condition& condition)
    {
        do {
            skipSpaces();
            const bool isQuoted = m_text.starts_with('"');
            Result<std::string> name = readText("/=]");
            SW_TRY(name);
            if (name->empty() && !isQuoted)
                return Core::tr("expected an index such as [2] or a selector such as [Name=Hero]");
            if (isQuoted || *name != ".")
                condition.names.push_back(std::move(*name));
        } while (take('/'));
        if (!take('='))
            return Core::tr("expected an index such as [2] or a selector such as [Name=Hero]");
        skipSpaces();
        Result<std::string> value = readText("]");
        SW_TRY(value);
        condition.value = std::move(*value);
        return {};
    }

    Result<std::string> readText(std::string_view ends)
    {
        if (!m_text.starts_with('"'))
            return std::string(trimmed(takeUntil(ends)));
        Result<std::string> text = takeQuoted(m_text);
        skipSpaces();
        return text;
    }

    std::string_view& m_text;
    std::string m_nameEnds;
    std::string_view m_stops;
    Path m_path;
};

Result<Path> parsePathUpTo(std::string_view& text, std::string_view stops)
{
    const std::string_view whole = text;
    Result<Path> path = PathParser(text, stops).parse();
    // Malformed bytes could not be spelled again, and no name in a save holds them.
    if (const std::string_view read = whole.substr(0, whole.size() - text.size());
        path && !isAscii(read) && fromUtf16(toUtf16(read)) != read)
        path = Core::tr("expected UTF-8 text");
    if (!path)
        return Core::tr("%1 is not a path: %2")
            .arg(quotedExcerpt(std::string(whole)))
            .arg(path.error().message);
    return path;
}

/// Whether the text reads back as itself without quotes, in a scenario too.
bool isPlainInPath(std::string_view text, std::string_view special)
{
    const bool printable = std::none_of(text.begin(), text.end(), [special](char letter) {
        return static_cast<Byte>(letter) <= ' ' || letter == '\x7F'
            || special.find(letter) != std::string::npos;
    });
    return printable && !text.empty() && text.find("${") == std::string_view::npos
        && text.find("\xC2\xA0") == std::string_view::npos
        && (isAscii(text) || quoteText(text).size() == text.size() + 2);
}

std::string spellPathName(std::string_view name)
{
    const bool reserved = isDigits(name) || name == "*" || name == "**" || name == "."
        || name.starts_with('#') || name.starts_with("--");
    return !reserved && isPlainInPath(name, "/[]\"=<>!\\") ? std::string(name) : quoteText(name);
}

std::string spellCondition(const PathSegment::Condition& condition)
{
    std::string text;
    for (const std::string& name : condition.names)
        text += (text.empty() ? "" : "/") + (isDigits(name) ? name : spellPathName(name));
    return '[' + (text.empty() ? "." : text) + '='
        + (isPlainInPath(condition.value, "[]\"\\") ? condition.value : quoteText(condition.value)) + ']';
}

} // namespace

Result<Path> Path::parse(std::string_view text)
{
    text = trimmed(text);
    return parsePathUpTo(text, {});
}

Result<Path> Path::parsePrefix(std::string_view& text)
{
    return parsePathUpTo(text, " \t\r\n=<>!");
}

Result<Path> Path::parseAssigned(std::string_view& text)
{
    return parsePathUpTo(text, "=");
}

std::string PathSegment::text() const
{
    std::string spelled;
    switch (kind) {
    case Kind::Index:
        return std::to_string(index.value_or(0));
    case Kind::AnyChild:
        return "*";
    case Kind::AnyDepth:
        return "**";
    case Kind::Name:
        spelled = spellPathName(name);
        break;
    case Kind::Selector:
        for (const Condition& condition : conditions)
            spelled += spellCondition(condition);
        break;
    }
    return index ? spelled + '[' + std::to_string(*index) + ']' : spelled;
}

std::string Path::text() const
{
    std::string spelled;
    for (const PathSegment& segment : segments)
        spelled += (spelled.empty() ? "" : "/") + segment.text();
    return spelled;
}

} // namespace sw
