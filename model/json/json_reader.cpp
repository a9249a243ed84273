#include "model/json/json.h"

#include "serialization/path/quoting.h"

#include <algorithm>

namespace sw {
namespace {

class JsonReader {
public:
    explicit JsonReader(std::string_view source)
        : m_rest(source)
        , m_lineStart(source.data())
    {
    }

    Result<Json> readAll()
    {
        Json json;
        SW_TRY(readValue(json, 0));
        skipSpace();
        if (!m_rest.empty())
            return failure(Core::tr("expected the end of the JSON text"));
        return json;
    }

private:
    static constexpr int deepest = 1024;

    Error failure(Message message) const
    {
        const auto column = static_cast<std::uint32_t>(m_rest.data() - m_lineStart) + 1;
        return {.message = std::move(message), .line = m_line, .column = column};
    }

    void skipSpace()
    {
        for (; !m_rest.empty(); m_rest.remove_prefix(1)) {
            if (m_rest.front() == '\n') {
                ++m_line;
                m_lineStart = m_rest.data() + 1;
            } else if (m_rest.front() != ' ' && m_rest.front() != '\t' && m_rest.front() != '\r') {
                return;
            }
        }
    }

    bool take(char letter)
    {
        skipSpace();
        const bool there = m_rest.starts_with(letter);
        m_rest.remove_prefix(there ? 1 : 0);
        return there;
    }

    Status readString(std::string& text)
    {
        skipSpace();
        if (!m_rest.starts_with('"'))
            return failure(Core::tr("expected a name in quotes"));
        std::string_view after = m_rest;
        Result<std::string> read = takeQuoted(after);
        if (!read)
            return failure(read.error().message);
        if (m_rest.substr(0, m_rest.size() - after.size()).find('\n') != std::string_view::npos)
            return failure(Core::tr("the closing quote is missing"));
        m_rest = after;
        text = std::move(*read);
        return {};
    }

    Status readChildren(Json& json, char closer, int depth)
    {
        if (depth == deepest)
            return failure(Core::tr("this is nested more than %1 deep").arg(deepest));
        if (take(closer))
            return {};
        do {
            Json& child = json.children.emplace_back();
            if (json.type == Json::Type::Object) {
                SW_TRY(readString(child.key));
                if (!take(':'))
                    return failure(Core::tr("expected a colon"));
            }
            SW_TRY(readValue(child, depth + 1));
        } while (take(','));
        if (!take(closer))
            return failure(Core::tr("expected a comma or %1").arg(std::string(1, closer)));
        json.children.shrink_to_fit();
        return {};
    }

    Status readWord(Json& json)
    {
        const std::string_view word = m_rest.substr(0, m_rest.find_first_of(",]} \t\r\n"));
        if (word == "true" || word == "false")
            json.type = Json::Type::Bool;
        else if (isNumber(word) || word == "NaN" || word == "Infinity"
                 || word == "-Infinity") // As Python writes them.
            json.type = Json::Type::Number;
        else if (word != "null")
            return failure(Core::tr("expected a JSON value, found %1").arg(quotedExcerpt(std::string(word))));
        json.text = word == "null" ? std::string_view() : word;
        m_rest.remove_prefix(word.size());
        return {};
    }

    static bool isNumber(std::string_view word)
    {
        const auto takeOneOf = [&word](std::string_view letters) {
            const bool there = !word.empty() && letters.find(word.front()) != std::string_view::npos;
            word.remove_prefix(there ? 1 : 0);
            return there;
        };
        const auto takeDigits = [&word] {
            const std::size_t count = std::min(word.find_first_not_of("0123456789"), word.size());
            word.remove_prefix(count);
            return count > 0;
        };
        takeOneOf("-");
        if (!takeDigits() || (takeOneOf(".") && !takeDigits()))
            return false;
        if (!takeOneOf("eE"))
            return word.empty();
        takeOneOf("+-");
        return takeDigits() && word.empty();
    }

    Status readValue(Json& json, int depth)
    {
        skipSpace();
        json.line = m_line;
        if (m_rest.starts_with('"')) {
            json.type = Json::Type::String;
            return readString(json.text);
        }
        if (take('[')) {
            json.type = Json::Type::Array;
            return readChildren(json, ']', depth);
        }
        if (take('{')) {
            json.type = Json::Type::Object;
            return readChildren(json, '}', depth);
        }
        return readWord(json);
    }

    std::string_view m_rest;
    const char* m_lineStart;
    std::uint32_t m_line = 1;
};

} // namespace

Result<Json> Json::parse(std::string_view source)
{
    return JsonReader(source).readAll();
}

const Json* Json::member(std::string_view wanted) const
{
    const auto found = std::find_if(children.begin(), children.end(),
                                    [wanted](const Json& child) { return child.key == wanted; });
    return found == children.end() ? nullptr : &*found;
}

} // namespace sw
