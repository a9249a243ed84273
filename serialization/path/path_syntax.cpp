#include "serialization/path/path.h"

#include "serialization/archive/unicode.h"
#include "serialization/path/quoting.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace sw {
namespace {

constexpr std::size_t mostSegments = 1024;

/// In the order of PathSegment::Kind, from Object on.
constexpr std::array<std::string_view, 3> searchWords{"@object", "@class", "@struct"};

std::string_view searchWordOf(PathSegment::Kind kind)
{
    return searchWords[static_cast<std::size_t>(kind) - static_cast<std::size_t>(PathSegment::Kind::Object)];
}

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
        if (const std::optional<SegmentKind> kind = takeSearchWord())
            SW_TRY(readSearch(*kind));
        else if (!m_text.starts_with('['))
            SW_TRY(readWord());
        while (take('['))
            SW_TRY(readBracket(m_path.segments.size() > before ? &m_path.segments.back() : nullptr));
        return {};
    }

    /// With its opening bracket. Script objects have a member `@class`, whose repeat number is no class.
    std::optional<SegmentKind> takeSearchWord()
    {
        for (const SegmentKind kind : {SegmentKind::Object, SegmentKind::Class, SegmentKind::Struct}) {
            const std::string opening = std::string(searchWordOf(kind)) + '[';
            if (!equalsIgnoringCase(m_text.substr(0, opening.size()), opening))
                continue;
            const std::string_view rest = m_text.substr(opening.size());
            if (kind == SegmentKind::Class && isDigits(trimmed(rest.substr(0, rest.find(']')))))
                break;
            m_text = rest;
            return kind;
        }
        return std::nullopt;
    }

    Status readSearch(SegmentKind kind)
    {
        if (kind == SegmentKind::Object && !m_path.segments.empty())
            return Core::tr("@object[...] can only begin a path");
        std::vector<NamePattern> names;
        do {
            skipSpaces();
            const bool isQuoted = m_text.starts_with('"');
            Result<NamePattern> name = readPattern(kind == SegmentKind::Object ? ".]\"" : "]\"");
            SW_TRY(name);
            if (!isQuoted)
                name->text = std::string(trimmed(name->text));
            if (name->text.empty())
                return Core::tr("expected a name in %1[...]").arg(searchWordOf(kind));
            names.push_back(std::move(*name));
            skipSpaces();
        } while (kind == SegmentKind::Object && take('.'));
        const NamePattern own = std::move(names.back());
        names.pop_back();
        m_path.segments.push_back(
            {.kind = kind, .name = own.text, .glob = own.glob, .outers = std::move(names)});
        return take(']') ? Status() : Core::tr("the closing ] is missing");
    }

    /// Bare or quoted text. Only a bare star makes a glob, and quoted pieces may stand on either side of one.
    Result<NamePattern> readPattern(std::string_view ends)
    {
        NamePattern pattern;
        while (true) {
            if (m_text.starts_with('"')) {
                const Result<std::string> piece = takeQuoted(m_text);
                SW_TRY(piece);
                pattern.text += *piece;
                if (!m_text.starts_with('*'))
                    return pattern;
            }
            const std::string_view piece = takeUntil(ends);
            pattern.text += piece;
            pattern.glob = pattern.glob || piece.find('*') != std::string_view::npos;
            if (!piece.ends_with('*') || !m_text.starts_with('"'))
                return pattern;
        }
    }

    Status readWord()
    {
        const bool isQuoted = m_text.starts_with('"');
        const Result<NamePattern> pattern = readPattern(m_nameEnds);
        SW_TRY(pattern);
        const std::string& word = pattern->text;
        if (!isQuoted && word.empty())
            return Core::tr("expected a name before %1").arg(quotedExcerpt(std::string(m_text)));
        if (!isQuoted && isDigits(word)) {
            const Result<std::uint32_t> index = parsePathIndex(word);
            m_path.segments.push_back(index ? PathSegment{SegmentKind::Index, {}, *index}
                                            : PathSegment{SegmentKind::Name, word});
        } else if (pattern->glob && (word == "*" || word == "**")) {
            m_path.segments.push_back({word == "*" ? SegmentKind::AnyChild : SegmentKind::AnyDepth});
        } else if (isQuoted || word != ".") {
            m_path.segments.push_back({.kind = SegmentKind::Name, .name = word, .glob = pattern->glob});
        }
        return {};
    }

    /// `last` is what the bracket is attached to.
    Status readBracket(PathSegment* last)
    {
        const bool open = last != nullptr && !last->index;
        const bool filters = open && (last->kind == SegmentKind::Selector || last->searches());
        const std::string_view inside = trimmed(m_text.substr(0, m_text.find(']')));
        if (isDigits(inside)) {
            const Result<std::uint32_t> index = parsePathIndex(inside);
            SW_TRY(index);
            takeUntil("]");
            if (filters || (open && last->kind == SegmentKind::Name))
                last->index = *index;
            else
                m_path.segments.push_back({SegmentKind::Index, {}, *index});
        } else {
            if (!filters)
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
            if (isQuoted) {
                condition.glob = m_text.starts_with("~=") && take('~');
            } else if (name->ends_with('~') && m_text.starts_with('=')) {
                condition.glob = true;
                *name = std::string(trimmed(std::string_view(*name).substr(0, name->size() - 1)));
            }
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

constexpr std::string_view specialInNames = "/[]\"=<>!\\*";

bool opensLikeNoName(std::string_view name)
{
    return name.starts_with('#') || name.starts_with("--");
}

std::string spellPathName(std::string_view name)
{
    const bool reserved = isDigits(name) || name == "." || opensLikeNoName(name)
        || equalsIgnoringCase(name, searchWordOf(PathSegment::Kind::Object))
        || equalsIgnoringCase(name, searchWordOf(PathSegment::Kind::Struct));
    return !reserved && isPlainInPath(name, specialInNames) ? std::string(name) : quoteText(name);
}

/// The stars of a glob stay bare, and what lies between them is quoted where it must be.
std::string spellPattern(std::string_view text, bool glob, std::string_view special)
{
    std::string spelled;
    while (true) {
        const std::string_view piece = text.substr(0, glob ? text.find('*') : text.size());
        const bool isPlain = isPlainInPath(piece, special) && !opensLikeNoName(piece);
        spelled += isPlain || (glob && piece.empty()) ? std::string(piece) : quoteText(piece);
        if (piece.size() == text.size())
            return spelled;
        spelled += '*';
        text.remove_prefix(piece.size() + 1);
    }
}

std::string spellSearch(const PathSegment& segment)
{
    const std::string_view special = segment.kind == PathSegment::Kind::Object ? "[]\"\\*." : "[]\"\\*";
    std::string names;
    for (const NamePattern& outer : segment.outers)
        names += spellPattern(outer.text, outer.glob, special) + '.';
    names += segment.kind == PathSegment::Kind::Class && isDigits(segment.name)
        ? quoteText(segment.name)
        : spellPattern(segment.name, segment.glob, special);
    return std::string(searchWordOf(segment.kind)) + '[' + names + ']';
}

std::string spellCondition(const PathSegment::Condition& condition)
{
    std::string text;
    for (const std::string& name : condition.names) {
        text += text.empty() ? "" : "/";
        text += isDigits(name) ? name : name.ends_with('~') ? quoteText(name) : spellPathName(name);
    }
    return '[' + (text.empty() ? "." : text) + (condition.glob ? "~=" : "=")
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
        spelled = glob ? spellPattern(name, true, specialInNames) : spellPathName(name);
        break;
    case Kind::Object:
    case Kind::Class:
    case Kind::Struct:
        spelled = spellSearch(*this);
        break;
    case Kind::Selector:
        break;
    }
    for (const Condition& condition : conditions)
        spelled += spellCondition(condition);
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
