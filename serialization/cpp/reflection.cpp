#include "serialization/cpp/reflection.h"

#include "serialization/cpp/constructor.h"
#include "serialization/cpp/property_types.h"
#include "serialization/cpp/specifiers.h"

#include <algorithm>
#include <cctype>

namespace sw::cpp {
namespace {

using schema::TypeKind;

/// How far into the source anything of interest starts: 0 for nothing, and npos for all of it. Most of a .cpp
/// file comes after its constructor, and so is never split into tokens.
std::size_t reachOfInterest(std::string_view source)
{
    constexpr auto npos = std::string_view::npos;
    for (std::size_t at = source.find('U'); at != npos; at = source.find('U', at + 1)) {
        const std::string_view rest = source.substr(at);
        for (const std::string_view macro :
             {"UCLASS", "USTRUCT", "UENUM", "UINTERFACE", "UE_DEFINE_GAMEPLAY_TAG"}) {
            if (rest.starts_with(macro))
                return npos;
        }
    }
    if (source.find("NativeGameplayTag") != npos)
        return npos;
    const auto isLetter = [](char letter) {
        return letter == '_' || std::isalnum(static_cast<unsigned char>(letter)) != 0;
    };
    std::size_t reach = 0;
    for (std::size_t at = source.find("::"); at != npos; at = source.find("::", at + 2)) {
        const std::size_t end = at == 0 ? 0 : source.find_last_not_of(" \t\r\n", at - 1) + 1;
        std::size_t begin = end;
        while (begin > 0 && isLetter(source[begin - 1]))
            --begin;
        const std::size_t next = std::min(source.find_first_not_of(" \t\r\n", at + 2), source.size());
        if (begin < end && source.substr(next).starts_with(source.substr(begin, end - begin)))
            reach = at;
    }
    return reach;
}

schema::Origin originAt(const Token& token)
{
    return {.source = schema::Source::Cpp, .line = token.line};
}

/// Unreal's header tool leaves out the `DEPRECATED_` of a class.
std::string reflectedName(std::string_view cppName)
{
    const std::string name(lastName(cppName).substr(lastName(cppName).empty() ? 0 : 1));
    return name.starts_with("DEPRECATED_") ? name.substr(std::size("DEPRECATED_") - 1) : name;
}

/// Like Unreal's header tool, it looks only at what follows a reflection macro, so no other code can stop it.
class ReflectionReader {
public:
    ReflectionReader(const Preprocessed& code, std::string_view module)
        : m_code(code)
        , m_package("/Script/" + std::string(module))
    {
    }

    schema::Facts run()
    {
        readScope(m_code.tokens, {}, nullptr, m_constants);
        readTags(m_code.tokens);
        // Another build may have what an `#if` dropped, so it must not seem to be gone.
        m_isDoubtful = true;
        for (const Doubt& doubt : m_code.doubts) {
            if (doubt.isKept)
                continue;
            std::vector<Token> dropped = doubt.code;
            balanceBrackets(dropped);
            if (pairBrackets(dropped)) {
                readScope(dropped, {}, nullptr, m_constants);
                readTags(dropped);
            }
        }
        return std::move(m_facts);
    }

private:
    /// A class or struct whose body is being read.
    struct Owner {
        schema::Type type;
        std::string cppName;
    };

    void readScope(Tokens tokens, const std::string& scope, Owner* owner, InitialValues& values)
    {
        for (Cursor cursor(tokens); !cursor.atEnd();) {
            const std::size_t at = cursor.position();
            const Token& token = cursor.peek();
            const bool isCall = token.isWord() && cursor.peek(1).is("(");
            if (isCall) {
                readCall(cursor, tokens.first(at), owner, values);
            } else if (token.is("namespace")) {
                cursor.next();
                const std::string name = cursor.takeQualifiedName();
                if (cursor.peek().is("{")) {
                    InitialValues inner(&values);
                    readScope(cursor.skip(), name, nullptr, name.empty() ? values : inner);
                }
            } else if (token.is("const") || token.is("constexpr")) {
                readConstant(cursor, scope, values,
                             owner == nullptr || token.is("constexpr")
                                 || (at > 0 && tokens[at - 1].is("static")));
            } else if (token.is("TStructOpsTypeTraits")) {
                readTraits(cursor);
            } else if (m_isDoubtful) {
                cursor.next();
            }
            if (cursor.position() == at)
                cursor.skip();
        }
    }

    void readCall(Cursor& cursor, Tokens before, Owner* owner, InitialValues& values)
    {
        const Token& name = cursor.peek();
        const bool isInline = owner != nullptr && name.text == owner->cppName
            && (before.empty() || !before.back().isOneOf("~ = new operator"));
        if (isInline
            || (before.size() >= 2 && before.back().is("::") && before[before.size() - 2].is(name.text))) {
            addConstructor(ConstructorCode::take(cursor), owner, values);
            return;
        }
        cursor.next();
        const Tokens arguments = cursor.skip();
        if (name.is("UPROPERTY") && owner != nullptr) {
            readProperty(cursor, name, Specifiers(arguments), owner->type, values);
        } else if (name.is("UCLASS") || name.is("USTRUCT") || name.is("UINTERFACE")) {
            readRecord(cursor, name, Specifiers(arguments));
        } else if (name.is("UENUM")) {
            readEnum(cursor, name, Specifiers(arguments));
        } else if (name.is("GENERATED_UCLASS_BODY") && owner != nullptr) {
            owner->type.unreadConstructor = true;
        } else if (const std::string delegate = delegateDeclaredBy(name.text, arguments); !delegate.empty()) {
            const auto has = [&](const char* part) { return name.text.find(part) != std::string::npos; };
            m_declared[delegate] = {has("SPARSE")          ? "MulticastSparseDelegate"
                                        : has("MULTICAST") ? "MulticastInlineDelegate"
                                                           : "Delegate"};
        }
    }

    void readConstant(Cursor& cursor, const std::string& scope, InitialValues& values, bool isConstant)
    {
        if (!isConstant || (!cursor.peek(3).isOneOf("= {") && !cursor.peek(4).is("=")))
            return;
        for (const Variable& constant : cursor.takeVariables(false)) {
            const Value value = isInDoubt(constant.whole) || constant.initialiser.empty()
                ? schema::unknownValue()
                : values.of(constant);
            values.define(constant.name, value);
            m_constants.define(qualifiedName(scope, constant.name), value);
        }
    }

    bool isInDoubt(Tokens code) const
    {
        const auto next =
            std::partition_point(m_code.doubts.begin(), m_code.doubts.end(),
                                 [&](const Doubt& doubt) { return doubt.code.back().line < code[0].line; });
        return next != m_code.doubts.end() && next->code[0].line <= code.back().line;
    }

    /// The code within `whole` that an `#if` may have wrongly kept or dropped.
    std::span<const Doubt> doubtsIn(Tokens whole) const
    {
        const auto from = [this](std::uint32_t line) {
            return std::partition_point(m_code.doubts.begin(), m_code.doubts.end(),
                                        [line](const Doubt& doubt) { return doubt.code[0].line <= line; });
        };
        return {from(whole.front().line), from(std::max(whole.front().line, whole.back().line))};
    }

    schema::Type typeAt(const Token& macro, const Specifiers& specifiers, TypeKind kind) const
    {
        return {.kind = kind,
                .package = m_package,
                .complete = !m_isDoubtful,
                .displayName = specifiers.text("DisplayName"),
                .tooltip = specifiers.tooltip(macro),
                .origin = originAt(macro)};
    }

    void addType(schema::Type type)
    {
        const auto [known, isNew] = m_places.emplace(type.name, m_facts.types.size());
        if (isNew) {
            m_facts.types.push_back(std::move(type));
            return;
        }
        // Declared in two branches of an `#if`, it has only its name for certain.
        schema::Type& first = m_facts.types[known->second];
        first.complete = false;
        first.members.clear();
    }

    /// The name in `struct GAME_API FItem final`, up to its bases or its body.
    static std::string takeDeclaredName(Cursor& cursor)
    {
        std::string name;
        for (; !cursor.atEnd() && !cursor.peek().isOneOf(": { ;"); cursor.skip()) {
            if (cursor.peek().isWord() && !cursor.peek(1).is("(")
                && !cursor.peek().isOneOf("final sealed abstract"))
                name = cursor.peek().text;
        }
        return name;
    }

    void readRecord(Cursor& cursor, const Token& macro, const Specifiers& specifiers)
    {
        cursor.accept(";");
        const std::size_t begin = cursor.position();
        Owner owner{typeAt(macro, specifiers, macro.is("USTRUCT") ? TypeKind::Struct : TypeKind::Class),
                    takeDeclaredName(cursor)};
        schema::Type& type = owner.type;
        type.name = reflectedName(owner.cppName);
        if (cursor.accept(":")) {
            while (cursor.peek().isOneOf("public protected private virtual"))
                cursor.next();
            type.base = reflectedName(cursor.takeType().value_or(TypeRef()).name);
            type.complete = type.complete && !type.base.empty();
        }
        cursor.skipTo("{ ;");
        if (type.name.empty() || !cursor.peek().is("{"))
            return;
        InitialValues values(&m_constants);
        readScope(cursor.skip(), owner.cppName, &owner, values);
        for (const Doubt& doubt : doubtsIn(cursor.since(begin))) {
            if (doubt.isKept)
                continue;
            type.unreadConstructor = type.unreadConstructor || mentions(doubt.code, owner.cppName);
            // A member that is declared in both branches may have either type.
            const bool declares = mentions(doubt.code, "UPROPERTY");
            const auto dropped = std::erase_if(type.members, [&](const schema::Member& member) {
                return std::any_of(doubt.code.begin(), doubt.code.end(),
                                   [&](const Token& token) { return token.is(member.name); })
                    && (declares || !Cursor(doubt.code).takeVariables(false).empty());
            });
            type.complete = type.complete && !declares && dropped == 0;
        }
        type.unreadConstructor = type.unreadConstructor || m_isDoubtful;
        addType(std::move(type));
    }

    void readProperty(Cursor& cursor, const Token& macro, const Specifiers& specifiers, schema::Type& owner,
                      InitialValues& values)
    {
        cursor.accept(";");
        const std::vector<Variable> variables = cursor.takeVariables(false);
        owner.complete = owner.complete && !variables.empty();
        for (const Variable& variable : variables) {
            std::optional<PropertyType> type =
                propertyTypeOf(variable.isBitField ? TypeRef{"bool"} : variable.type, m_declared);
            if (!type) {
                owner.complete = false;
                continue;
            }
            if (type->type.name == "Struct" && specifiers.has("BlueprintAssignable"))
                type->type = {"MulticastInlineDelegate"};
            schema::Member& member = owner.members.emplace_back();
            member.deprecated = variable.name.ends_with("_DEPRECATED");
            member.name =
                member.deprecated ? variable.name.substr(0, variable.name.rfind('_')) : variable.name;
            member.type = std::move(type->type);
            member.allowedClass = std::move(type->allowedClass);
            member.allowedKeyClass = std::move(type->allowedKeyClass);
            member.displayName = specifiers.text("DisplayName");
            member.category = specifiers.text("Category");
            member.tooltip = specifiers.tooltip(macro);
            member.minimum = specifiers.number("ClampMin");
            member.maximum = specifiers.number("ClampMax");
            member.sliderMinimum = specifiers.number("UIMin");
            member.sliderMaximum = specifiers.number("UIMax");
            member.transient = specifiers.has("Transient") || specifiers.has("SkipSerialization");
            member.saveGame = specifiers.has("SaveGame");
            member.origin = originAt(variable.whole[0]);
            // An .ini file has the last word on a Config member.
            if (specifiers.has("Config") || specifiers.has("GlobalConfig"))
                owner.overrides.push_back(schema::unknownValue(member.name));
            else if (doubtsIn(variable.whole).empty())
                member.defaultValue = values.of(variable);
            if (!variable.type.extents.empty())
                spreadOverArray(member, values.integerOf(variable.type.extents[0]), owner);
        }
    }

    /// The initialiser of a C array gives each element its own default, and the rest are zero.
    static void spreadOverArray(schema::Member& member, std::optional<std::int64_t> size, schema::Type& owner)
    {
        member.arraySize = size && *size > 0 && *size <= INT32_MAX ? static_cast<std::uint32_t>(*size) : 0;
        std::uint32_t index = 0;
        for (Value& element : std::exchange(member.defaultValue.children, {})) {
            element.name = member.name;
            element.arrayIndex = index++;
            owner.overrides.push_back(std::move(element));
        }
    }

    void addConstructor(const ConstructorCode& code, Owner* owner, const InitialValues& values)
    {
        if (!code.isDefault())
            return;
        if (owner != nullptr)
            owner->type.unreadConstructor = true;
        if (!code.body || m_isDoubtful || (isInDoubt(code.whole.first(1)) && isDefinedTwice(code)))
            return;
        schema::Constructor& added =
            m_facts.constructors.emplace_back(readConstructor(code, values, doubtsIn(code.whole)));
        added.type = m_package + '.' + reflectedName(code.type);
    }

    bool isDefinedTwice(const ConstructorCode& code) const
    {
        return std::any_of(m_code.doubts.begin(), m_code.doubts.end(), [&](const Doubt& doubt) {
            return !doubt.isKept && mentions(doubt.code, code.type);
        });
    }

    void readTraits(Cursor& cursor)
    {
        cursor.next();
        const auto known = m_places.find(reflectedName(cursor.peek(1).text));
        cursor.skipTo("{ ;");
        for (Cursor traits(cursor.skip()); !traits.atEnd() && known != m_places.end();) {
            if (traits.next().isOneOf("WithSerializer WithStructuredSerializer")
                && !traits.peek(1).is("false"))
                m_facts.types[known->second].native = true;
        }
    }

    void readEnum(Cursor& cursor, const Token& macro, const Specifiers& specifiers)
    {
        cursor.accept(";");
        const std::size_t begin = cursor.position();
        schema::Type type = typeAt(macro, specifiers, TypeKind::Enum);
        const bool isNamespaced = cursor.peek().is("namespace");
        const bool isScoped = isNamespaced || cursor.peek(1).isOneOf("class struct");
        type.name = takeDeclaredName(cursor);
        cursor.skipTo("{ ;");
        if (type.name.empty() || !cursor.peek().is("{"))
            return;
        Cursor body(cursor.skip());
        if (isNamespaced) {
            body.skipTo("enum");
            body.skipTo("{");
            body = Cursor(body.skip());
        }
        const std::span<const Doubt> doubts = doubtsIn(cursor.since(begin));
        type.complete = type.complete && doubts.empty();
        InitialValues values(&m_constants);
        std::optional<std::int64_t> next = 0;
        for (const Tokens item : splitAt(body.rest(), ",")) {
            if (item.empty())
                continue;
            if (!doubts.empty() && item[0].line >= doubts[0].code[0].line)
                next.reset();
            schema::EnumEntry entry = entryOf(item, next, values);
            next = entry.value && *entry.value < INT64_MAX ? std::optional(*entry.value + 1) : std::nullopt;
            if (entry.name.empty()) {
                type.complete = false;
                continue;
            }
            if (entry.value) {
                values.define(entry.name, {.scalar = *entry.value});
                m_constants.define(type.name + "::" + entry.name, {.scalar = *entry.value});
            }
            entry.name.insert(0, isScoped ? type.name + "::" : "");
            type.entries.push_back(std::move(entry));
        }
        m_declared[type.name] = {"Enum", {{type.name}}};
        addType(std::move(type));
    }

    /// Without a name if it is no plain entry, such as a macro that lists some.
    static schema::EnumEntry entryOf(Tokens item, std::optional<std::int64_t> next,
                                     const InitialValues& values)
    {
        Cursor cursor(item);
        if (!cursor.next().isWord() || cursor.peek().is("("))
            return {};
        Specifiers meta;
        while (!cursor.atEnd()) {
            if (cursor.accept("="))
                next = values.integerOf(cursor.skipTo("UMETA"));
            else if (cursor.accept("UMETA"))
                meta = Specifiers(cursor.skip());
            else
                cursor.skip();
        }
        return {item[0].text,     next, meta.text("DisplayName"), meta.tooltip(item[0]), meta.has("Hidden"),
                originAt(item[0])};
    }

    void readTags(Tokens tokens)
    {
        for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
            const Token& name = tokens[at];
            if (!tokens[at + 1].is("(") || !name.isWord())
                continue;
            // `AddTag(Member, "A.B", "Comment")` is the helper that Epic's sample game wraps the call in.
            const bool namesVariable = name.text.starts_with("UE_DEFINE_GAMEPLAY_TAG") || name.is("AddTag");
            if (!namesVariable && !name.is("AddNativeGameplayTag"))
                continue;
            const std::vector<Tokens> arguments = splitAt(Cursor(tokens.subspan(at + 1)).skip(), ",");
            const auto text = [&](std::size_t index) {
                const Value value = index < arguments.size() ? m_constants.of(arguments[index]) : Value();
                const auto* spelled = std::get_if<std::string>(&value.scalar);
                return spelled != nullptr && value.type.name.empty() && !schema::isUnknown(value) ? *spelled
                                                                                                  : "";
            };
            const std::size_t first = namesVariable ? 1 : 0;
            if (const std::string tag = text(first); !tag.empty())
                m_facts.tags.push_back({tag, text(first + 1), originAt(name)});
        }
    }

    const Preprocessed& m_code;
    std::string m_package;
    bool m_isDoubtful = m_code.wasUnbalanced;
    InitialValues m_constants;
    std::map<std::string, TypeName> m_declared;
    std::map<std::string, std::size_t> m_places; ///< Of the types, by name.
    schema::Facts m_facts;
};

} // namespace

Result<schema::Facts> readReflection(std::string_view source, std::string_view module)
{
    const std::size_t reach = reachOfInterest(source);
    if (reach == 0)
        return schema::Facts();
    Result<std::vector<Token>> tokens = tokenize(source, reach);
    SW_TRY(tokens);
    const Result<Preprocessed> code = preprocessForSurvey(std::move(*tokens));
    SW_TRY(code);
    return ReflectionReader(*code, module).run();
}

} // namespace sw::cpp
