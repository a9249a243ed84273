#include "serialization/cpp/preprocessor.h"

#include "serialization/cpp/constant.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace sw::cpp {
namespace {

constexpr std::size_t mostExpandedTokens = 1'000'000;
constexpr std::size_t deepestMacro = 32;

/// Unreal's own switches, which are off in the games that players have.
bool isBuildSwitch(std::string_view name)
{
    return name.starts_with("WITH_") || name.starts_with("UE_BUILD_") || isListed(name, "UE_EDITOR DO_CHECK");
}

class Preprocessor {
public:
    Preprocessor(Macros& macros, OnInclude onInclude, bool surveys)
        : m_macros(macros)
        , m_onInclude(std::move(onInclude))
        , m_surveys(surveys)
    {
        for (const char* name : {"UE_BUILD_SHIPPING", "CPP"}) {
            if (!surveys)
                m_macros.emplace(name, Macro{{}, {{Token::Class::Number, "1"}}});
        }
    }

    Result<Preprocessed> run(std::vector<Token> source)
    {
        m_out.tokens.reserve(source.size());
        std::span tokens(source);
        while (!tokens.empty() && !m_failure) {
            const bool isDirective = tokens[0].is("#") && tokens[0].startsLine;
            const auto end = std::find_if(tokens.begin() + 1, tokens.end(), [&](const Token& token) {
                return token.startsLine && (isDirective || token.is("#"));
            });
            const std::span part = tokens.first(end - tokens.begin());
            if (isDirective)
                follow(part);
            else
                addCode(part);
            tokens = tokens.subspan(part.size());
        }
        if (m_failure)
            return *m_failure;
        if (!m_groups.empty() && !m_surveys)
            return errorAt(m_groups.back().line, Core::tr("this #if has no #endif"));
        if (const Status paired = pairBrackets(m_out.tokens); !paired) {
            if (!m_surveys)
                return paired.error();
            m_out.wasUnbalanced = true;
            balanceBrackets(m_out.tokens);
            SW_TRY(pairBrackets(m_out.tokens));
        }

        return std::move(m_out);
    }

private:
    struct Group {
        std::uint32_t line;
        bool active, taken;
        std::string unknownName{};
    };

    bool active() const { return m_groups.empty() || m_groups.back().active; }

    void addCode(std::span<Token> code)
    {
        const auto groups = std::span(m_groups).last(std::min(m_groups.size(), m_surveys ? deepestMacro : 1));
        const auto doubted = std::find_if(groups.rbegin(), groups.rend(),
                                          [](const Group& group) { return !group.unknownName.empty(); });
        if (doubted != groups.rend()) {
            const Message why = Core::tr("what is serialized here depends on %1; give its value with #define")
                                    .arg(doubted->unknownName);
            m_out.doubts.push_back({errorAt(doubted->line, why), {code.begin(), code.end()}, active()});
        }
        if (!active())
            return;
        const std::size_t first = m_out.tokens.size();
        if (m_macros.empty())
            std::move(code.begin(), code.end(), std::back_inserter(m_out.tokens));
        else
            expand(code, m_out.tokens);
        if (first < m_out.tokens.size())
            m_out.tokens[first].comments += std::exchange(m_annotations, {});
        for (Token& token : std::span(m_out.tokens).subspan(first))
            token.packing = m_packings.back();
    }

    void follow(Tokens directive)
    {
        if (directive[0].comments.starts_with('@'))
            m_annotations += directive[0].comments;
        if (directive.size() < 2)
            return;
        const Token& name = directive[1];
        const Tokens rest = directive.subspan(2);
        if (name.isOneOf("if ifdef ifndef")) {
            m_groups.push_back({name.line, false, !active()});
            enterBranch(name, rest);
        } else if (name.isOneOf("elif else endif") && m_groups.empty()) {
            if (!m_surveys)
                m_failure = errorAt(name.line, Core::tr("this #%1 has no #if").arg(name.text));
        } else if (name.isOneOf("elif else")) {
            enterBranch(name, rest);
        } else if (name.is("endif")) {
            m_groups.pop_back();
        } else if (active() && !rest.empty() && name.is("define")) {
            define(rest);
        } else if (active() && !rest.empty() && name.is("undef")) {
            m_macros.erase(rest[0].text);
        } else if (active() && !rest.empty() && name.is("pragma") && rest[0].is("pack")) {
            pack(rest.subspan(1));
        } else if (active() && name.is("include") && m_onInclude) {
            std::string path;
            for (const Token& part : rest)
                path += part.isOneOf("< >") ? "" : part.text;
            m_onInclude(path, name.line);
        }
    }

    void pack(Tokens arguments)
    {
        if (mentions(arguments, "push"))
            m_packings.push_back(m_packings.back());
        else if (mentions(arguments, "pop") && m_packings.size() > 1)
            m_packings.pop_back();
        else
            m_packings.back() = 0;
        std::vector<Token> expanded;
        expand(arguments, expanded);
        for (const Token& token : expanded) {
            if (token.type == Token::Class::Number && isListed(token.text, "1 2 4 8 16"))
                m_packings.back() = static_cast<std::uint8_t>(std::stoi(token.text));
        }
    }

    void enterBranch(const Token& name, Tokens condition)
    {
        Group& group = m_groups.back();
        if (group.taken || name.is("else"))
            group.active = !group.taken;
        else if (name.isOneOf("ifdef ifndef"))
            group.active = !condition.empty() && isDefined(condition[0]) == name.is("ifdef");
        else
            group.active = holds(condition);
        group.taken = group.taken || group.active;
    }

    bool isDefined(const Token& name)
    {
        const bool defined = m_macros.contains(name.text);
        if (!defined && (m_surveys || !isBuildSwitch(name.text)))
            m_groups.back().unknownName = name.text;
        return defined || (m_surveys && name.isOneOf("WITH_EDITOR WITH_EDITORONLY_DATA"));
    }

    bool holds(Tokens condition)
    {
        std::vector<Token> plain;
        for (std::size_t at = 0; at < condition.size(); ++at) {
            plain.push_back(condition[at]);
            const std::size_t name = at + (at + 1 < condition.size() && condition[at + 1].is("(") ? 2 : 1);
            if (condition[at].is("defined") && name < condition.size()) {
                plain.back() = {Token::Class::Number, isDefined(condition[name]) ? "1" : "0"};
                at = name + (name - at - 1);
            }
        }
        std::vector<Token> expanded;
        expand(plain, expanded);
        for (Token& token : expanded) {
            if (token.isWord())
                token = {Token::Class::Number,
                         token.is("true") || (!token.is("false") && isDefined(token)) ? "1" : "0"};
        }
        const std::optional<Syntax> syntax =
            pairBrackets(expanded) ? parseExpression(expanded) : std::nullopt;
        return syntax && isTrue(constantOf(*syntax).value_or(std::int64_t{0}));
    }

    void define(Tokens rest)
    {
        // An include guard, or a default, settles the doubt about its own name.
        if (!m_groups.empty() && m_groups.back().unknownName == rest[0].text)
            m_groups.back().unknownName.clear();
        Macro macro;
        std::size_t at = 1;
        if (rest.size() > 1 && rest[1].is("(") && !rest[1].spaced) {
            macro.parameters.emplace();
            for (at = 2; at < rest.size() && !rest[at].is(")"); ++at) {
                if (!rest[at].is(","))
                    macro.parameters->push_back(rest[at].is("...") ? "__VA_ARGS__" : rest[at].text);
            }
            at = std::min(at + 1, rest.size());
        }
        macro.body.assign(rest.begin() + at, rest.end());
        m_macros[rest[0].text] = std::move(macro);
    }

    /// Takes the arguments that follow `in[at]`, the last of which swallows any extra ones.
    static std::optional<std::vector<Tokens>> takeArguments(Tokens in, std::size_t& at, std::size_t count)
    {
        if (at + 1 >= in.size() || !in[at + 1].is("("))
            return std::nullopt;
        std::vector<Tokens> arguments;
        std::size_t begin = at + 2;
        int depth = 0;
        for (at = begin; at < in.size() && depth >= 0; ++at) {
            depth += in[at].is("(") ? 1 : in[at].is(")") ? -1 : 0;
            if (depth < 0 || (depth == 0 && in[at].is(",") && arguments.size() + 1 < count)) {
                arguments.push_back(in.subspan(begin, at - begin));
                begin = at + 1;
            }
        }
        --at;
        arguments.resize(count);
        return arguments;
    }

    static std::vector<Token> substitute(const Macro& macro, const std::vector<Tokens>& arguments)
    {
        std::vector<Token> result;
        bool pastes = false;
        for (const Token& token : macro.body) {
            Tokens added(&token, 1);
            for (std::size_t index = 0; index < arguments.size(); ++index) {
                if (token.is((*macro.parameters)[index]))
                    added = arguments[index];
            }
            if (pastes && !result.empty() && !added.empty()) {
                result.back().text += added[0].text;
                added = added.subspan(1);
            }
            pastes = token.is("##");
            if (!pastes && result.size() <= mostExpandedTokens)
                result.insert(result.end(), added.begin(), added.end());
        }
        return result;
    }

    void expand(Tokens in, std::vector<Token>& out)
    {
        for (std::size_t at = 0; at < in.size() && !m_failure; ++at) {
            const Token& token = in[at];
            const auto found = token.isWord() ? m_macros.find(token.text) : m_macros.end();
            std::optional<std::vector<Tokens>> arguments;
            if (found != m_macros.end() && std::count(m_open.begin(), m_open.end(), &found->second) == 0) {
                const auto& parameters = found->second.parameters;
                arguments = parameters ? takeArguments(in, at, parameters->size()) : std::vector<Tokens>();
            }
            if (!arguments) {
                out.push_back(token);
                continue;
            }
            std::vector<Token> body = substitute(found->second, *arguments);
            m_expanded += body.size() + 1;
            if (m_expanded > mostExpandedTokens || m_open.size() == deepestMacro) {
                m_failure = errorAt(token.line, Core::tr("the macro %1 expands too far").arg(token.text));
                return;
            }
            for (Token& part : body) {
                part.line = token.line;
                part.comments.clear();
            }
            if (!body.empty())
                body[0].comments = token.comments;
            m_open.push_back(&found->second);
            expand(body, out);
            m_open.pop_back();
        }
    }

    Macros& m_macros;
    OnInclude m_onInclude;
    bool m_surveys;
    Preprocessed m_out;

    std::vector<Group> m_groups;
    std::vector<std::uint8_t> m_packings{0};
    std::vector<const Macro*> m_open;
    std::string m_annotations; ///< Those above a directive belong to the code that follows it.
    std::size_t m_expanded = 0;
    std::optional<Error> m_failure;
};

} // namespace

Result<Preprocessed> preprocess(std::vector<Token> tokens, Macros& macros, const OnInclude& onInclude)
{
    return Preprocessor(macros, onInclude, false).run(std::move(tokens));
}

Result<Preprocessed> preprocessForSurvey(std::vector<Token> tokens)
{
    Macros macros;
    return Preprocessor(macros, {}, true).run(std::move(tokens));
}

} // namespace sw::cpp
