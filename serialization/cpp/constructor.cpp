#include "serialization/cpp/constructor.h"

#include <algorithm>
#include <array>
#include <set>

namespace sw::cpp {
namespace {

/// Whether a call without an object leaves the game's own members alone: it is a keyword, a type, a getter,
/// or one of the engine's.
bool isHarmlessCall(const Token& name)
{
    const std::string& text = name.text;
    const bool isType =
        text.size() > 2 && (text[0] == 'F' || text[0] == 'T') && text[1] < 'a' && !looksLikeMacro(text);
    const auto begins = [&](std::string_view start) { return text.starts_with(start); };
    constexpr std::array starts{"Get",    "Is",    "Has",    "SetActor", "SetReplicat",
                                "SetNet", "check", "ensure", "UE_LOG"};
    return isType || std::any_of(starts.begin(), starts.end(), begins) || text.ends_with("DefaultSubobject")
        || text.ends_with("_cast")
        || name.isOneOf("if for while switch return sizeof TEXT LOCTEXT NSLOCTEXT INVTEXT Cast CastChecked "
                        "NewObject LoadObject "
                        "LoadClass StaticLoadObject StaticClass MakeShared MakeUnique SetRootComponent "
                        "SetIsReplicated SetIsFocusable "
                        "SetIsReplicatedByDefault SetCanBeDamaged SetTickGroup bool float double int int32 "
                        "int64 uint8 uint32");
}

class ConstructorReader {
public:
    ConstructorReader(const ConstructorCode& code, const InitialValues& constants)
        : m_code(code)
        , m_values(&constants)
    {
    }

    schema::Constructor run(std::span<const Doubt> doubts)
    {
        for (const Variable& parameter : m_code.parameters)
            declare(parameter.name,
                    parameter.initialiser.empty() ? schema::unknownValue()
                                                  : m_values.of(parameter.initialiser));
        for (const Tokens initialiser : splitAt(m_code.initialisers, ","))
            initialise(initialiser);
        if (const Result<Statement> block = parseBlock(*m_code.body))
            follow(*block);
        else
            giveUp();
        for (const Doubt& doubt : doubts) {
            const bool isInitialiser = doubt.code[0].isOneOf(", :") && !mentions(doubt.code, ";");
            for (std::size_t at = 1; isInitialiser && at < doubt.code.size(); ++at) {
                if (doubt.code[at - 1].isOneOf(", :"))
                    forget(doubt.code[at].text, true);
            }
            if (!isInitialiser)
                passOver(doubt.code);
        }
        return std::move(m_result);
    }

private:
    void declare(const std::string& name, Value value)
    {
        m_locals.insert(name);
        m_values.define(name, std::move(value));
    }

    void set(const std::string& name, Value value, std::uint32_t index = 0)
    {
        value.name = name;
        value.arrayIndex = index;
        m_result.overrides.push_back(std::move(value));
    }

    void forget(const std::string& name, bool isMember)
    {
        if (m_values.defines(name))
            m_values.define(name, schema::unknownValue());
        if ((isMember || !m_locals.contains(name)) && m_forgotten.insert(name).second)
            set(name, schema::unknownValue());
    }

    /// After code that may have set any member.
    void giveUp()
    {
        m_result.overrides.clear();
        m_result.understood = false;
        m_forgotten.clear();
        m_values.forgetAll();
    }

    void assign(const std::string& name, Value value)
    {
        if (!m_locals.contains(name))
            m_values.define(name, value);
        m_forgotten.erase(name);
        if (schema::isUnknown(value))
            forget(name, true);
        else
            set(name, std::move(value));
    }

    void initialise(Tokens code)
    {
        Cursor cursor(code);
        const std::string name = cursor.takeType().value_or(TypeRef()).name;
        const bool braced = cursor.peek().is("{");
        const Tokens arguments = cursor.skip();
        const bool isBase = name == "Super"
            || (name.size() > 2 && isListed(name.substr(0, 1), "F U A") && name[1] < 'a'
                && !looksLikeMacro(name));
        const bool handsOn = arguments.empty() || arguments[0].is("FObjectInitializer")
            || (m_code.parameters.size() == 1 && m_code.parameters[0].type.name == "FObjectInitializer"
                && arguments[0].is(m_code.parameters[0].name));
        if (name.empty() || name == m_code.type || (isBase && !handsOn))
            giveUp();
        else if (!isBase)
            assign(name, m_values.constructed({}, arguments, braced));
    }

    void follow(const Statement& statement)
    {
        if (statement.form == Statement::Form::Block) {
            for (const Statement& child : statement.children)
                follow(child);
        } else if (statement.form != Statement::Form::Simple || m_mayHaveReturned
                   || !followSimple(statement.head)) {
            passOver(statement.whole);
            m_mayHaveReturned = m_mayHaveReturned || mentions(statement.whole, "return goto");
        }
    }

    bool followSimple(Tokens code)
    {
        Cursor cursor(code);
        const bool isOwn = cursor.accept("this") && cursor.accept("->");
        const std::string& name = cursor.next().text;
        if (!isOwn && !cursor.peek().isOneOf("= . [ -> (")) {
            const std::vector<Variable> variables = Cursor(code).takeVariables(true);
            for (const Variable& variable : variables) {
                declare(variable.name, m_values.of(variable));
                if (variable.type.reference || variable.type.pointer || mentions(variable.initialiser, "( {"))
                    passOver(variable.initialiser);
            }
            return !variables.empty();
        }
        const bool isIndexed = cursor.peek().is("[");
        const std::optional<std::int64_t> index = isIndexed ? m_values.integerOf(cursor.skip()) : 0;
        std::vector<std::string> path;
        while (cursor.accept("."))
            path.push_back(cursor.next().text);
        const bool isPart = isIndexed || !path.empty();
        if (!cursor.accept("=") || !index || *index < 0 || *index > INT32_MAX || path.size() > deepestPart
            || (!isOwn && m_locals.contains(name)) || (isPart && m_forgotten.contains(name)))
            return false;
        Value value = m_values.of(cursor.rest());
        if (schema::isUnknown(value) && mentions(cursor.rest(), "( { & = += -= *= /= ++ --"))
            passOver(cursor.rest());
        if (!isPart) {
            assign(name, std::move(value));
            return true;
        }
        for (; !path.empty(); path.pop_back()) {
            value.name = path.back();
            value = Value{.children = {std::move(value)}};
        }
        m_values.define(name, schema::unknownValue());
        set(name, std::move(value), static_cast<std::uint32_t>(*index));
        return true;
    }

    /// Forgets all that this code could change.
    void passOver(Tokens code)
    {
        for (Cursor cursor(code); !cursor.atEnd();) {
            const std::size_t at = cursor.position();
            const Token& token = cursor.next();
            if (!token.isWord())
                continue;
            const bool isOwn = at >= 2 && code[at - 1].is("->") && code[at - 2].is("this");
            const bool isInherited = at >= 2 && code[at - 1].is("::")
                && (code[at - 2].is("Super") || code[at - 2].is(m_code.type));
            const bool isMade = at > 0
                && ((code[at - 1].isWord() && !code[at - 1].isOneOf("else return do"))
                    || code[at - 1].is(">"));
            if (at > 0 && code[at - 1].isOneOf(". -> ::") && !isOwn && !isInherited)
                continue;
            const bool overwritesAll = token.is("this") && !cursor.peek().is("->")
                && mentions(code.first(at).last(std::min<std::size_t>(at, 2)), "* Memzero Memset");
            if (overwritesAll || (cursor.peek().is("(") && !isMade && !isHarmlessCall(token)))
                giveUp();
            else if (!cursor.peek().isOneOf("-> :: (") && !token.isOneOf("this true false nullptr"))
                forget(token.text, isOwn);
        }
    }

    static constexpr std::size_t deepestPart = 8;

    const ConstructorCode& m_code;
    InitialValues m_values; ///< Of the parameters, the locals and the members that were set.
    std::set<std::string> m_locals;
    std::set<std::string> m_forgotten;
    schema::Constructor m_result;
    bool m_mayHaveReturned = false;
};

} // namespace

ConstructorCode ConstructorCode::take(Cursor& cursor)
{
    const std::size_t begin = cursor.position();
    ConstructorCode code{cursor.next().text};
    code.parameters = parseParameters(cursor.skip());
    cursor.skipTo(": { ; =");
    if (cursor.accept(":")) {
        const std::size_t first = cursor.position();
        while (!cursor.skipTo("{ ;").empty() && cursor.peek().is("{") && cursor.since(first).back().isWord())
            cursor.skip();
        code.initialisers = cursor.since(first);
    }
    if (cursor.peek().is("{") || (cursor.accept("=") && cursor.peek().is("default")))
        code.body = cursor.skip();
    code.whole = cursor.since(begin);
    return code;
}

bool ConstructorCode::isDefault() const
{
    return std::all_of(parameters.begin(), parameters.end(), [](const Variable& parameter) {
        return !parameter.initialiser.empty() || parameter.type.name == "FObjectInitializer"
            || (parameter.type.name == "void" && !parameter.type.pointer);
    });
}

schema::Constructor readConstructor(const ConstructorCode& code, const InitialValues& constants,
                                    std::span<const Doubt> doubts)
{
    return ConstructorReader(code, constants).run(doubts);
}

} // namespace sw::cpp
