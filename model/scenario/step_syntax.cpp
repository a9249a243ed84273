#include "model/scenario/step_syntax.h"

#include "model/json/value_literal.h"
#include "model/scenario/line_text.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/matching.h"
#include "serialization/path/quoting.h"

#include <algorithm>
#include <array>
#include <utility>

namespace sw {
namespace {

/// In the order of Verb and Operator.
constexpr std::array<std::string_view, 12> verbWords{"set",       "add",    "append", "remove",
                                                     "duplicate", "rename", "expect", "insert",
                                                     "replace",   "move",   "delete", "put"};
constexpr std::array<std::string_view, 14> operatorWords{
    "=", "+=", "-=", "*=", "/=", "==", "!=", "<", "<=", ">", ">=", "contains", "exists", "absent"};

/// Where the path at the start of `text` ends. In `set Health*=2` the star is the operator's; in `Items/*=2`,
/// and after any other verb, it is the path's.
std::size_t pathLength(Verb verb, std::string_view text, std::string_view ends)
{
    const std::size_t end =
        findOutside(text, [&](std::size_t at) { return ends.find(text[at]) != ends.npos; });
    if (end < 2 || end == text.size() || text[end] != '=')
        return end;
    const char sign = text[end - 1];
    const bool isWildcard =
        sign == '*' && (verb != Verb::Set || text[end - 2] == '/' || text[end - 2] == '*');
    return !isWildcard && std::string_view("+-*/").find(sign) != std::string_view::npos ? end - 1 : end;
}

/// Every `${` in spelled text lies inside quotes, where an escape keeps it from being a parameter.
std::string withoutParameters(const std::string& text)
{
    std::string out;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = text.find("${", from)) != std::string::npos; from = at + 1)
        out.append(text, from, at - from).append("\\u0024");
    return from == 0 ? text : out.append(text, from);
}

class StepParser {
public:
    StepParser(std::string_view line, const Bindings& bindings)
        : m_rest(line)
        , m_bindings(bindings)
    {
    }

    Result<Step> parse()
    {
        m_step.tries = takeKeyword("try");
        if (m_step.tries && m_rest.empty())
            return Core::tr("expected an edit or an expectation after try");
        SW_TRY(readVerb());
        m_step.counts = m_step.verb == Verb::Expect && takeCountKeyword();
        m_step.asObject =
            (m_step.verb == Verb::Insert || m_step.verb == Verb::Move) && takeKeyword("--object");
        SW_TRY(readPath());
        SW_TRY(readRest());
        if (!m_rest.empty())
            return Core::tr("unexpected %1 at the end of the line; put a name with spaces in quotes")
                .arg(quotedExcerpt(std::string(m_rest)));
        return std::move(m_step);
    }

private:
    Status readVerb()
    {
        const std::string word = lowerCased(takeWord(m_rest));
        const auto found = std::find(verbWords.begin(), verbWords.end(), word);
        if (found != verbWords.end()) {
            m_step.verb = static_cast<Verb>(found - verbWords.begin());
            return {};
        }
        std::vector<std::string> known(verbWords.begin(), verbWords.end());
        known.insert(known.end(), {"try", "param", "include", "version"});
        if (std::ranges::find(known, word) != known.end())
            return Core::tr("expected an edit or an expectation after try");
        if (const std::string nearest = nearestName(word, known); !nearest.empty())
            return Core::tr("%1 is not a verb; did you mean %2?").arg(quotedExcerpt(word)).arg(nearest);
        return Core::tr("%1 is not a verb; a line begins with set, put, add, append, remove, duplicate, "
                        "rename, expect, try, param or include")
            .arg(quotedExcerpt(word));
    }

    /// `expect count == 3` is about a property of that name.
    bool takeCountKeyword()
    {
        std::string_view after = m_rest;
        const bool isKeyword = equalsIgnoringCase(takeWord(after), "count") && !after.empty()
            && !StepParser(after, m_bindings).takeOperator(Operator::Assign, Operator::Absent);
        m_rest = isKeyword ? after : m_rest;
        return isKeyword;
    }

    Status readPath()
    {
        const std::size_t length = pathLength(m_step.verb, m_rest, " \t=<>!");
        const Result<std::string> text = substitute(m_rest.substr(0, length), m_bindings, true);
        SW_TRY(text);
        if (text->empty())
            return Core::tr("expected a path after the verb");
        Result<Path> path = Path::parse(*text);
        SW_TRY(path);
        m_step.path = std::move(*path);
        m_rest = trimmed(m_rest.substr(length));
        return {};
    }

    bool takeKeyword(std::string_view word)
    {
        const bool endsInLetter = word.back() >= 'a' && word.back() <= 'z';
        if (!equalsIgnoringCase(m_rest.substr(0, word.size()), word)
            || (endsInLetter && m_rest.size() > word.size()
                && blanks.find(m_rest[word.size()]) == blanks.npos))
            return false;
        m_rest = trimmed(m_rest.substr(word.size()));
        return true;
    }

    bool takeOperator(Operator first, Operator last)
    {
        // Backwards, so that <= is tried before <.
        for (int op = static_cast<int>(last); op >= static_cast<int>(first); --op) {
            if (takeKeyword(operatorWords[static_cast<std::size_t>(op)])) {
                m_step.op = static_cast<Operator>(op);
                return true;
            }
        }
        return false;
    }

    Status readValue()
    {
        if (m_rest.empty())
            return Core::tr("expected a value; write \"\" for empty text");
        Result<std::string> text = parseValue(m_rest, m_bindings);
        SW_TRY(text);
        m_step.text = std::move(*text);
        m_step.mayBeFormula = !std::exchange(m_rest, {}).starts_with('"');
        return {};
    }

    Status readRow()
    {
        const std::size_t length = std::min(m_rest.find_first_of(" \t="), m_rest.size());
        const Result<std::string> text = parseValue(m_rest.substr(0, length), m_bindings);
        SW_TRY(text);
        const Result<std::uint64_t> row = asUnsigned(*text, Editor::atEnd);
        SW_TRY(row);
        m_step.row = static_cast<std::uint32_t>(*row);
        m_rest = trimmed(m_rest.substr(length));
        return {};
    }

    Status readLiteral()
    {
        takeKeyword("=");
        const Result<std::string> text = substitute(std::exchange(m_rest, {}), m_bindings, true);
        SW_TRY(text);
        Result<Value> literal = parseValueLiteral(*text);
        if (!literal)
            return literal.error().message;
        m_step.literal = std::move(*literal);
        return {};
    }

    /// `--type T` may stand before the value or after it.
    Status readAddition()
    {
        const std::size_t option = findOutside(m_rest, [this](std::size_t at) {
            return m_rest.substr(at).starts_with("--type")
                && (at == 0 || blanks.find(m_rest[at - 1]) != blanks.npos);
        });
        if (option < m_rest.size()) {
            const std::string_view after = m_rest.substr(std::min(option + 7, m_rest.size()));
            const std::size_t end = option == 0 ? std::min(after.find('='), after.size()) : after.size();
            const Result<std::string> text = parseValue(trimmed(after.substr(0, end)), m_bindings);
            SW_TRY(text);
            Result<TypeName> type = TypeName::parse(*text);
            SW_TRY(type);
            m_step.type = std::move(*type);
            m_rest = trimmed(option == 0 ? after.substr(end) : m_rest.substr(0, option));
        }
        return takeKeyword("=") ? readValue() : Status();
    }

    Status readComparison()
    {
        if (!takeOperator(Operator::Equal, m_step.counts ? Operator::GreaterOrEqual : Operator::Absent)) {
            if (!takeKeyword("="))
                return Core::tr("expected ==, !=, <, <=, >, >=, contains, exists or absent after the path");
            m_step.op = Operator::Equal;
        }
        return m_step.op >= Operator::Exists ? Status() : readValue();
    }

    Status readRest()
    {
        switch (m_step.verb) {
        case Verb::Set:
            if (m_rest.starts_with("==") || !takeOperator(Operator::Assign, Operator::Divide))
                return Core::tr(
                    "expected =, +=, -=, *= or /= after the path; put a name with spaces in quotes");
            return readValue();
        case Verb::Add:
            return readAddition();
        case Verb::Put:
            SW_TRY(readAddition());
            return m_step.text ? Status()
                               : Core::tr("expected = after the path; put a name with spaces in quotes");
        case Verb::Append:
            return takeKeyword("=") || !m_rest.empty() ? readValue() : Status();
        case Verb::Duplicate:
            return takeKeyword("--name=") || takeKeyword("--name") || takeKeyword("as") || takeKeyword("=")
                    || !m_rest.empty()
                ? readValue()
                : Status();
        case Verb::Rename:
            if (!takeKeyword("="))
                takeKeyword("to");
            return readValue();
        case Verb::Expect:
            return readComparison();
        case Verb::Insert:
            if (takeKeyword("at"))
                SW_TRY(readRow());
            return readLiteral();
        case Verb::Replace:
            return readLiteral();
        case Verb::Move:
            takeKeyword("to");
            return readRow();
        case Verb::Remove:
            if (takeKeyword("--clear-references"))
                m_step.dangling = Dangling::Clear;
            else if (takeKeyword("--keep-references"))
                m_step.dangling = Dangling::Keep;
            break;
        case Verb::Delete:
            break;
        }
        return {};
    }

    std::string_view m_rest;
    const Bindings& m_bindings;
    Step m_step;
};

} // namespace

Result<Step> parseStep(std::string_view line, const Bindings& bindings)
{
    return StepParser(line, bindings).parse();
}

Result<Step> parseAssignment(Verb verb, std::string_view argument)
{
    const std::size_t length = pathLength(verb, argument, "=");
    Result<Path> path = Path::parse(argument.substr(0, length));
    SW_TRY(path);
    Step step{verb, std::move(*path)};
    const std::string_view rest = argument.substr(length);
    for (std::size_t op = 0;
         op <= static_cast<std::size_t>(verb == Verb::Set ? Operator::Divide : Operator::Assign); ++op) {
        if (rest.starts_with(operatorWords[op])) {
            step.op = static_cast<Operator>(op);
            step.text = rest.substr(operatorWords[op].size());
        }
    }
    if (!step.text && (verb == Verb::Set || verb == Verb::Put || !rest.empty()))
        return Core::tr("expected PATH=VALUE, found %1").arg(quotedExcerpt(std::string(argument)));
    return step;
}

std::string quoteValue(std::string_view text)
{
    const bool isBare = text == "true" || text == "false"
        || (text.find_first_of(" \t\r\n") == std::string_view::npos && asDouble(std::string(text)));
    return isBare ? std::string(text) : withoutParameters(quoteText(text));
}

std::string Step::spelled() const
{
    std::string out = (tries ? "try " : "") + std::string(verbWords[static_cast<std::size_t>(verb)])
        + (counts ? " count" : "") + (asObject ? " --object " : " ")
        + (path.segments.empty() ? "/" : path.text());
    if (row)
        out += (verb == Verb::Move ? " to " : " at ") + std::to_string(*row);
    if (verb == Verb::Duplicate && text)
        out += " --name";
    else if (text || literal || verb == Verb::Expect)
        out += ' ' + std::string(operatorWords[static_cast<std::size_t>(op)]);
    if (text)
        out += ' ' + (mayBeFormula ? *text : quoteValue(*text));
    if (literal)
        out += ' ' + valueLiteral(*literal);
    if (type)
        out += " --type " + type->text();
    if (dangling != Dangling::ClearErrors)
        out += dangling == Dangling::Clear ? " --clear-references" : " --keep-references";
    return withoutParameters(out);
}

} // namespace sw
