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

class Lexer {
public:
    explicit Lexer(std::string_view source)
        : m_rest(source)
    {
    }

    Result<std::vector<Token>> run()
    {
        while (!m_rest.empty()) {
            if (skipSpace())
                continue;
            if (m_rest.starts_with("//")) {
                noteComment(take(m_rest.find_first_of("\r\n")).substr(2));
            } else if (m_rest.starts_with("/*")) {
                const std::size_t end = m_rest.find("*/", 2);
                if (end == std::string_view::npos)
                    return errorAt(m_line, Core::tr("this comment is never closed"));
                noteComment(take(end + 2).substr(2, end - 2));
            } else {
                addToken();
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

    /// Code copied from a web page brings no-break and zero-width spaces with it.
    static std::size_t wideSpaceAt(std::string_view text)
    {
        if (text.starts_with("\xC2\xA0"))
            return 2;
        return text.starts_with("\xEF\xBB\xBF") || text.starts_with("\xE2\x80\x8B") ? 3 : 0;
    }

    bool skipSpace()
    {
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

    void noteComment(std::string_view text)
    {
        m_spaced = true;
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
        Token token{.line = m_line, .startsLine = m_startsLine, .spaced = m_spaced};
        token.comments = std::exchange(m_pending, {});
        m_startsLine = m_spaced = false;
        for (const std::string_view prefix : {"L\"", "u\"", "L'", "u8\""}) {
            if (m_rest.starts_with(prefix))
                take(prefix.size() - 1);
        }
        const char first = m_rest[0];
        if (m_rest.starts_with("R\"")) {
            token.type = Token::Class::Text;
            token.text = takeRawText();
        } else if (first == '"' || first == '\'') {
            token.type = first == '"' ? Token::Class::Text : Token::Class::Character;
            token.text = takeQuoted();
        } else if (isDigit(first) || (first == '.' && m_rest.size() > 1 && isDigit(m_rest[1]))) {
            token.type = Token::Class::Number;
            token.text = take(numberSize());
        } else if (isWordLetter(first)) {
            std::size_t size = 1;
            while (size < m_rest.size() && isWordLetter(m_rest[size])
                   && wideSpaceAt(m_rest.substr(size)) == 0)
                ++size;
            token.type = Token::Class::Word;
            // A word may become a name in the tree, and those are UTF-8.
            const std::string_view word = take(size);
            token.text = isValidUtf8(word) ? std::string(word) : fromLatin1(asBytes(word));
        } else {
            const bool pair =
                isListed(m_rest.substr(0, 2), ":: -> << <= >= == != && || ++ -- += -= *= /= |= &= ^= %= ##");
            token.type = Token::Class::Symbol;
            token.text = take(m_rest.starts_with("...") || m_rest.starts_with("<<=") ? 3 : pair ? 2 : 1);
        }
        m_tokens.push_back(std::move(token));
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
    std::string takeQuoted()
    {
        const char quote = take(1)[0];
        std::string text;
        while (!m_rest.empty() && m_rest[0] != '\n') {
            char letter = take(1)[0];
            if (letter == quote)
                break;
            if (letter == '\\' && !m_rest.empty()) {
                letter = take(1)[0];
                const std::size_t known = std::string_view("0ntr").find(letter);
                letter = known == std::string_view::npos ? letter : "\0\n\t\r"[known];
            }
            text += letter;
        }
        return text;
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
    std::uint32_t m_line = 1;
    bool m_startsLine = true;
    bool m_spaced = false;
};

} // namespace

bool isListed(std::string_view word, std::string_view words)
{
    for (std::size_t at = 0; at < words.size();) {
        const std::size_t end = std::min(words.find(' ', at), words.size());
        if (words.substr(at, end - at) == word)
            return true;
        at = end + 1;
    }
    return false;
}

bool Token::isOneOf(std::string_view spellings) const
{
    return (type == Class::Word || type == Class::Symbol) && isListed(text, spellings);
}

Result<std::vector<Token>> tokenize(std::string_view source)
{
    return Lexer(source).run();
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
        if (token.isOneOf("( [ {")) {
            open.push_back(at);
            if (open.size() > deepestBrackets)
                return errorAt(token.line, Core::tr("the code is nested too deeply"));
        } else if (token.isOneOf(") ] }")) {
            if (open.empty())
                return errorAt(token.line, Core::tr("this \"%1\" closes nothing").arg(token.text));
            if (!isListed(tokens[open.back()].text + token.text, "() [] {}"))
                return unclosed();
            tokens[open.back()].toClose = static_cast<std::uint32_t>(at - open.back());
            open.pop_back();
        }
    }
    if (!open.empty())
        return unclosed();
    return {};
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
            return std::string(trimmed(line.substr(0, line.find(" @"))));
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
