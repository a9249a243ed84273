#include "serialization/cpp/lexer.h"

#include "serialization/archive/unicode.h"

#include <algorithm>

namespace sw::cpp {
namespace {

constexpr std::size_t deepestBrackets = 200;

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter)
{
    return isDigit(letter) || letter == '_' || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z')
        || static_cast<unsigned char>(letter) >= 0x80;
}

constexpr std::string_view brackets = "([{)]}";

/// Its place in `brackets`, or npos.
std::size_t bracketKind(const Token& token)
{
    if (token.type != Token::Class::Symbol)
        return std::string_view::npos;
    const auto found = std::find(brackets.begin(), brackets.end(), token.text[0]);
    return found == brackets.end() ? std::string_view::npos
                                   : static_cast<std::size_t>(found - brackets.begin());
}

class Lexer {
public:
    explicit Lexer(std::string_view source)
        : m_rest(source)
    {
    }

    Result<std::vector<Token>> run(std::size_t enough)
    {
        const std::size_t size = m_rest.size();
        m_tokens.reserve(std::min(size, enough) / 5);
        while (!m_rest.empty()) {
            if (skipSpace())
                continue;
            if (m_rest.starts_with("//")) {
                const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
                noteComment(takeInLine(line.find('\r') < line.size() ? line.find('\r') : line.size()));
            } else if (m_rest.starts_with("/*")) {
                const std::size_t end = m_rest.find("*/", 2);
                if (end == std::string_view::npos)
                    return errorAt(m_line, Core::tr("this comment is never closed"));
                noteComment(take(end + 2));
            } else {
                addToken();
                const Token& added = m_tokens.back();
                m_openBraces += added.is("{") ? 1 : added.is("}") ? -1 : 0;
                if (added.is("}") && m_openBraces == 0 && size - m_rest.size() > enough && endsDeclaration())
                    break;
            }
        }
        return std::move(m_tokens);
    }

private:
    std::string_view take(std::size_t size)
    {
        const std::string_view taken = m_rest.substr(0, size);
        for (std::size_t at = 0; at < taken.size(); ++at) {
            if (taken[at] == '\n' || (taken[at] == '\r' && m_rest.substr(at + 1, 1) != "\n"))
                ++m_line;
        }
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::string_view takeInLine(std::size_t size)
    {
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    /// The `}` of `: Gold{5}` has the constructor's body still to come.
    bool endsDeclaration() const
    {
        const std::size_t next = m_rest.find_first_not_of(" \t\r\n");
        return next != std::string_view::npos && isWordLetter(m_rest[next]);
    }

    /// Code copied from a web page brings no-break and zero-width spaces with it.
    static std::size_t wideSpaceAt(std::string_view text)
    {
        if (static_cast<unsigned char>(text[0]) < 0x80)
            return 0;
        if (text.starts_with("\xC2\xA0"))
            return 2;
        return text.starts_with("\xEF\xBB\xBF") || text.starts_with("\xE2\x80\x8B") ? 3 : 0;
    }

    bool skipSpace()
    {
        if (m_rest[0] > ' ' && m_rest[0] < 0x7F && m_rest[0] != '\\')
            return false;
        std::size_t size = wideSpaceAt(m_rest);
        if (m_rest.starts_with("\\\r\n"))
            size = 3;
        else if (m_rest.starts_with("\\\n"))
            size = 2;
        else if (static_cast<unsigned char>(m_rest[0]) <= ' ')
            size = 1;
        m_startsLine = m_startsLine || m_rest[0] == '\n' || m_rest[0] == '\r';
        m_spaced = m_spaced || size != 0;
        take(size);
        return size != 0;
    }

    void noteComment(std::string_view whole)
    {
        m_spaced = true;
        const bool isLine = whole[1] == '/';
        if (m_startsLine) {
            const bool continues = isLine && m_above.starts_with("//") && m_aboveLine + 1 == m_line;
            m_above = continues ? std::string_view(m_above.data(), whole.data() + whole.size()) : whole;
            m_aboveLine = m_line;
            if (whole.find('@') == std::string_view::npos)
                return;
        }
        const std::string_view text = whole.substr(2, whole.size() - (isLine ? 2 : 4));
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t end = std::min(text.find('\n', at), text.size());
            std::string_view line = text.substr(at, end - at);
            line = trimmed(line.substr(std::min(line.find_first_not_of("/*!< \t"), line.size())));
            if (!m_startsLine)
                m_tokens.back().comments.append(line) += '\n';
            else if (line.starts_with('@'))
                m_pending.append(line) += '\n';
            at = end + 1;
        }
    }

    void addToken()
    {
        Token& token = m_tokens.emplace_back();
        token.line = m_line;
        token.startsLine = std::exchange(m_startsLine, false);
        token.spaced = std::exchange(m_spaced, false);
        token.above = std::exchange(m_above, {});
        if (!m_pending.empty())
            token.comments = std::exchange(m_pending, {});
        if (m_rest.starts_with("L\"") || m_rest.starts_with("u\"") || m_rest.starts_with("L'")
            || m_rest.starts_with("u8\""))
            take(m_rest[1] == '8' ? 2 : 1);
        const char first = m_rest[0];
        if (m_rest.starts_with("R\"")) {
            token.type = Token::Class::Text;
            token.text = takeRawText();
        } else if (first == '"' || first == '\'') {
            token.type = first == '"' ? Token::Class::Text : Token::Class::Character;
            takeQuoted(token);
        } else if (isDigit(first) || (first == '.' && m_rest.size() > 1 && isDigit(m_rest[1]))) {
            token.type = Token::Class::Number;
            token.text = take(numberSize());
        } else if (isWordLetter(first)) {
            std::size_t size = 1;
            char allBits = first;
            for (;
                 size < m_rest.size() && isWordLetter(m_rest[size]) && wideSpaceAt(m_rest.substr(size)) == 0;
                 ++size)
                allBits |= m_rest[size];
            token.type = Token::Class::Word;
            token.text = takeInLine(size);
            // A word may become a name in the tree, and those are UTF-8.
            if ((allBits & 0x80) != 0 && !isValidUtf8(token.text))
                token.text = fromLatin1(asBytes(token.text));
        } else {
            token.type = Token::Class::Symbol;
            token.text = takeInLine(symbolSize());
        }
    }

    std::size_t symbolSize() const
    {
        if (m_rest.starts_with("...") || m_rest.starts_with("<<="))
            return 3;
        const char second = m_rest.size() > 1 ? m_rest[1] : ' ';
        const bool mayPair = second == m_rest[0] || second == '=' || second == '>';
        return mayPair
                && isListed(m_rest.substr(0, 2),
                            ":: -> << <= >= == != && || ++ -- += -= *= /= |= &= ^= %= ##")
            ? 2
            : 1;
    }

    std::size_t numberSize() const
    {
        const bool isHex = m_rest.starts_with("0x") || m_rest.starts_with("0X");
        std::size_t size = 1;
        for (; size < m_rest.size(); ++size) {
            const char letter = m_rest[size];
            const bool exponentSign =
                (letter == '+' || letter == '-') && !isHex && (m_rest[size - 1] | 0x20) == 'e';
            if (!isWordLetter(letter) && letter != '.' && letter != '\'' && !exponentSign)
                break;
        }
        return size;
    }

    /// An open quote ends with its line: `#error don't` and disabled prose have them.
    void takeQuoted(Token& token)
    {
        const char quote = take(1)[0];
        const bool isPath = m_tokens.size() > 1 && m_tokens[m_tokens.size() - 2].is("include");
        while (!m_rest.empty() && m_rest[0] != '\n') {
            char letter = take(1)[0];
            if (letter == quote)
                break;
            if (letter == '\\' && !m_rest.empty() && !isPath) {
                letter = take(1)[0];
                token.hasCodedLetters = token.hasCodedLetters
                    || (isWordLetter(letter) && letter != 'n' && letter != 't' && letter != 'r');
                const std::size_t known = std::string_view("0ntr").find(letter);
                letter = known == std::string_view::npos ? letter : "\0\n\t\r"[known];
            }
            token.text += letter;
        }
    }

    std::string takeRawText()
    {
        take(2);
        const std::string closer = ')' + std::string(take(m_rest.find('('))) + '"';
        take(1);
        std::string text(take(m_rest.find(closer)));
        take(closer.size());
        return text;
    }

    std::string_view m_rest;
    std::vector<Token> m_tokens;
    std::string m_pending;
    std::string_view m_above;
    std::uint32_t m_aboveLine = 0;
    std::uint32_t m_line = 1;
    int m_openBraces = 0;
    bool m_startsLine = true;
    bool m_spaced = false;
};

} // namespace

bool isListed(std::string_view word, std::string_view words)
{
    for (std::size_t at = 0; at < words.size() && !word.empty(); ++at) {
        const std::size_t end = at + word.size();
        if (words[at] == word[0] && end <= words.size() && (at == 0 || words[at - 1] == ' ')
            && (end == words.size() || words[end] == ' ') && words.substr(at, word.size()) == word)
            return word.find(' ') == std::string_view::npos;
    }
    return false;
}

Result<std::vector<Token>> tokenize(std::string_view source, std::size_t enough)
{
    return Lexer(source).run(enough);
}

Status pairBrackets(std::vector<Token>& tokens)
{
    std::vector<std::size_t> open;
    const auto unclosed = [&] {
        return errorAt(tokens[open.back()].line,
                       Core::tr("this \"%1\" is never closed").arg(tokens[open.back()].text));
    };
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        const std::size_t kind = bracketKind(token);
        if (kind < 3) {
            open.push_back(at);
            if (open.size() > deepestBrackets)
                return errorAt(token.line, Core::tr("the code is nested too deeply"));
        } else if (kind < 6) {
            if (open.empty())
                return errorAt(token.line, Core::tr("this \"%1\" closes nothing").arg(token.text));
            if (bracketKind(tokens[open.back()]) != kind - 3)
                return unclosed();
            tokens[open.back()].toClose = static_cast<std::uint32_t>(at - open.back());
            open.pop_back();
        }
    }
    if (!open.empty())
        return unclosed();
    return {};
}

void balanceBrackets(std::vector<Token>& tokens)
{
    std::vector<Token> balanced;
    std::vector<std::size_t> open;
    const auto closeDownTo = [&](std::size_t depth) {
        for (; open.size() > depth; open.pop_back())
            balanced.push_back({Token::Class::Symbol, {brackets[open.back() + 3]}, balanced.back().line});
    };
    for (Token& token : tokens) {
        const std::size_t kind = bracketKind(token);
        if (kind >= 3 && kind < 6) {
            if (const auto partner = std::find(open.rbegin(), open.rend(), kind - 3); partner != open.rend())
                closeDownTo(static_cast<std::size_t>(open.rend() - partner) - 1);
        } else if (kind >= 6 || open.size() < deepestBrackets) {
            balanced.push_back(std::move(token));
            open.insert(open.end(), kind < 3 ? 1 : 0, kind);
        }
    }
    closeDownTo(0);
    tokens = std::move(balanced);
}

std::optional<std::string> annotation(Tokens tokens, std::string_view word)
{
    for (const Token& token : tokens) {
        const std::string_view comments = token.comments;
        for (std::size_t at = comments.find('@'); at != std::string_view::npos;
             at = comments.find('@', at + 1)) {
            const std::string_view rest = comments.substr(at + 1);
            if (!rest.starts_with(word) || static_cast<unsigned char>(rest[word.size()]) > ' ')
                continue;
            // In running text it is only mentioned.
            if (comments[comments.rfind('\n', at) + 1] != '@')
                continue;
            const std::string_view line = rest.substr(word.size(), rest.find('\n') - word.size());
            // A path may itself begin with @.
            const std::size_t from = word == "path" ? line.find_first_not_of(" \t") : 0;
            return std::string(trimmed(line.substr(0, line.find(" @", from))));
        }
    }
    return std::nullopt;
}

std::string excerpt(Tokens tokens)
{
    std::string text;
    for (const Token& token : tokens) {
        if (text.size() > 70)
            return text + "...";
        if (token.spaced && !text.empty())
            text += ' ';
        const char* quote = token.type == Token::Class::Text ? "\""
            : token.type == Token::Class::Character          ? "'"
                                                             : "";
        text += quote + token.text + quote;
    }
    return text;
}

} // namespace sw::cpp
