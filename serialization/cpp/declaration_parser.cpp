#include "serialization/cpp/declaration_parser.h"

#include "serialization/cpp/syntax.h"

#include <algorithm>

namespace sw::cpp {
namespace {

/// Whether the first line of what leads up to a function's parameters is a whole member.
bool beginsWithMember(Tokens lead)
{
    const auto nextLine = std::find_if(lead.begin() + (lead.empty() ? 0 : 1), lead.end(),
                                       [](const Token& token) { return token.startsLine; });
    const std::vector<Variable> members = Cursor(lead.first(nextLine - lead.begin())).takeVariables(false);
    return nextLine != lead.end() && !members.empty() && !looksLikeMacro(members[0].type.name)
        && !looksLikeMacro(members[0].name) && !members[0].name.starts_with('_');
}

/// Whether an initialiser runs on into a declaration on a later line.
bool swallowsMember(Tokens initialiser)
{
    for (Cursor cursor(initialiser); !cursor.atEnd();) {
        cursor.skip();
        const Token& last = cursor.since(0).back();
        const bool endsValue = last.type != Token::Class::Symbol || last.isOneOf(") ] }");
        Cursor next = cursor;
        if (endsValue && next.peek().startsLine
            && (next.peek().isOneOf("UPROPERTY UFUNCTION") || (next.takeType() && next.peek().isWord())))
            return true;
    }
    return false;
}

class DeclarationParser {
public:
    DeclarationParser(Declarations& out, bool builtIn)
        : m_out(out)
        , m_builtIn(builtIn)
    {
    }

    Status run(Tokens tokens)
    {
        parseScope(tokens, {}, nullptr);
        if (m_failure)
            return *m_failure;
        if (!m_loose.empty() && !isIncluded(m_loose[0].line)) {
            const Tokens body = m_out.keep(std::move(m_loose));
            m_out.functions.push_back({{}, {}, body.first(1), {}, body, body.back().line});
        }
        return {};
    }

private:
    /// One declaration, with the macros that lead it.
    struct Item {
        Cursor& cursor;
        const std::string& scope;
        StructDecl* owner;
        std::size_t begin;
        std::optional<Tokens> specifiers{};
        bool isTemplate = false;
    };

    void parseScope(Tokens tokens, const std::string& scope, StructDecl* owner)
    {
        for (Cursor cursor(tokens); !cursor.atEnd() && !m_failure;) {
            Item item{cursor, scope, owner, cursor.position()};
            skipLead(item);
            if (owner == nullptr)
                noteHead(tokens.subspan(item.begin, 1));
            parseItem(item);
        }
    }

    void noteHead(Tokens tokens)
    {
        if (!isIncluded(tokens[0].line) && std::any_of(tokens.begin(), tokens.end(), [](const Token& token) {
                return token.comments.find('@') != std::string::npos;
            }))
            m_out.heads.push_back(tokens);
    }

    void skipLead(Item& item)
    {
        Cursor& cursor = item.cursor;
        while (cursor.peek().isWord()) {
            const Token& word = cursor.peek();
            if (word.isOneOf("public private protected") && cursor.peek(1).is(":")) {
                cursor.seek(cursor.position() + 2);
            } else if (cursor.accept("template")) {
                item.isTemplate = true;
                for (int depth = 0; !cursor.atEnd() && (depth > 0 || cursor.peek().is("<")); cursor.skip())
                    depth += cursor.peek().is("<") ? 1 : cursor.peek().is(">") ? -1 : 0;
            } else if (looksLikeMacro(word.text) && cursor.peek(1).is("(")) {
                cursor.next();
                const Tokens arguments = cursor.skip();
                if (word.is("UPROPERTY"))
                    item.specifiers = arguments;
                addDelegate(word.text, arguments, item.scope);
                if (!word.isOneOf("USTRUCT UCLASS UENUM UPROPERTY UFUNCTION") && cursor.peek().is(";"))
                    return;
            } else if (looksLikeMacro(word.text) && word.text.find('_') != std::string::npos
                       && cursor.peek(1).startsLine) {
                cursor.next();
            } else {
                return;
            }
        }
    }

    void addDelegate(const std::string& macro, Tokens arguments, const std::string& scope)
    {
        const auto has = [&macro](const char* part) { return macro.find(part) != std::string::npos; };
        if (const std::string name = delegateDeclaredBy(macro, arguments); !name.empty())
            addAlias(scope,
                     {name,
                      {!has("DYNAMIC")        ? "TDelegate"
                           : has("MULTICAST") ? "FMulticastScriptDelegate"
                                              : "FScriptDelegate"}});
    }

    void parseItem(Item& item)
    {
        Cursor& cursor = item.cursor;
        if (cursor.atEnd() || cursor.accept(";"))
            return;
        if (cursor.accept("namespace") || (cursor.peek().is("extern") && cursor.peek(2).is("{"))) {
            const std::string name = cursor.peek().is("extern") ? "" : cursor.takeQualifiedName();
            cursor.skipTo("{ ;");
            parseScope(cursor.skip(), qualifiedName(item.scope, name), nullptr);
        } else if (opensDefinition(cursor) && !isBracedVariable(cursor)) {
            parseDefinition(item);
        } else if (cursor.peek().isOneOf("using typedef")) {
            parseAlias(item);
        } else if (item.owner == nullptr && opensStatement(cursor)) {
            keepStatement(cursor);
        } else if (std::vector<Variable> variables = cursor.takeVariables(false); !variables.empty()) {
            for (Variable& variable : variables)
                addVariable(item, std::move(variable));
        } else {
            parseFunction(item);
        }
    }

    static bool opensDefinition(Cursor cursor)
    {
        cursor.accept("typedef");
        if (!cursor.peek().isOneOf("struct class union enum"))
            return false;
        while (!cursor.atEnd() && !cursor.peek().isOneOf("{ ; ( = * &")) {
            const bool hasArguments = cursor.peek().is("alignas") || looksLikeMacro(cursor.peek().text);
            cursor.skip();
            if (hasArguments && cursor.peek().is("("))
                cursor.skip();
        }
        return cursor.peek().is("{");
    }

    /// `class FHelper Helper{this};` begins as `class Export FHelper { ... };` does, but holds no
    /// declarations.
    static bool isBracedVariable(Cursor cursor)
    {
        if (!cursor.peek().isOneOf("class struct"))
            return false;
        const std::optional<TypeRef> type = cursor.takeType();
        if (!type || (looksLikeMacro(type->name) && type->name.find('_') != std::string::npos)
            || !cursor.peek().isWord() || cursor.next().is("final") || !cursor.peek().is("{"))
            return false;
        const Tokens inside = cursor.skip();
        return !mentions(inside, "; : GENERATED_BODY GENERATED_USTRUCT_BODY");
    }

    /// Tutorials show statements without the function around them.
    bool opensStatement(Cursor cursor) const
    {
        if (cursor.peek().isOneOf("if for while switch"))
            return true;
        const std::optional<TypeRef> type = cursor.takeType();
        if (!type)
            return false;
        if (cursor.peek().isOneOf("<< . ->"))
            return true;
        if (cursor.peek().is("(")) {
            cursor.skip();
            return cursor.peek().isOneOf("; -> .");
        }
        if (!m_out.isArchive(*type) || cursor.next().is("operator"))
            return false;
        return cursor.peek().isOneOf("; =") || (cursor.peek().is("(") && !type->pointer && !type->reference);
    }

    void keepStatement(Cursor& cursor)
    {
        const Result<Statement> statement = parseStatement(cursor);
        if (statement)
            m_loose.insert(m_loose.end(), statement->whole.begin(), statement->whole.end());
        else
            m_failure = statement.error();
    }

    void parseDefinition(Item& item)
    {
        Cursor& cursor = item.cursor;
        const bool isTypedef = cursor.accept("typedef");
        const Token& keyword = cursor.next();
        const bool isScoped = cursor.accept("class") || cursor.accept("struct");
        std::string name;
        while (!cursor.peek().isOneOf(": { <")) {
            if (cursor.peek().isWord() && !cursor.peek().is("final"))
                name = cursor.takeQualifiedName();
            else
                cursor.skip();
        }
        cursor.skipTo(": {");
        cursor.accept(":");
        const Tokens bases = cursor.skipTo("{");
        const Tokens head(cursor.since(item.begin).data(), cursor.position() - item.begin + 1);
        const Tokens body = cursor.skip();
        // The `;` is often lost in copying, so only a name on the same line declares something.
        const Token& declared = cursor.peek();
        const bool declares = declared.isWord() && (!declared.startsLine || cursor.peek(1).is(";"));
        if (name.empty() && declares)
            name = isTypedef ? declared.text : declared.text + "Type";
        const bool isAnonymous = name.empty() && item.owner != nullptr && !keyword.is("enum");
        if (isAnonymous)
            name = '(' + keyword.text + ' ' + std::to_string(m_out.structs.all().size()) + ')';
        noteHead(head);
        const std::string qualified = name.empty() ? name : qualifiedName(item.scope, name);
        if (keyword.is("enum"))
            addEnum({qualified, Cursor(bases).takeType().value_or(TypeRef{"int32"}), isScoped}, item.scope,
                    body);
        else if (!name.empty())
            addStruct({qualified,
                       head,
                       parseBases(bases, item.scope),
                       {},
                       m_builtIn,
                       item.owner != nullptr,
                       item.isTemplate,
                       keyword.is("union")},
                      body, cursor.since(item.begin).back().line);
        if (isAnonymous)
            item.owner->members.push_back({{}, {qualified}, {}, head});
        if (declares)
            addDeclarators(item, name, isTypedef);
    }

    /// Those of `struct FPoint { ... } A, B[2];`.
    void addDeclarators(Item& item, const std::string& typeName, bool isTypedef)
    {
        const Tokens declarators = item.cursor.skipTo(";");
        std::vector<Token> tokens{{Token::Class::Word, typeName, declarators[0].line}};
        tokens.insert(tokens.end(), declarators.begin(), declarators.end());
        for (Variable& variable : Cursor(m_out.keep(std::move(tokens))).takeVariables(false)) {
            item.begin = item.cursor.position() - declarators.size();
            if (isTypedef)
                addAlias(item.scope, std::move(variable));
            else
                addVariable(item, std::move(variable));
        }
    }

    static std::vector<TypeRef> parseBases(Tokens tokens, const std::string& scope)
    {
        std::vector<TypeRef> bases;
        for (Cursor cursor(tokens); !cursor.atEnd(); cursor.next()) {
            while (cursor.peek().isOneOf("public private protected virtual"))
                cursor.next();
            if (std::optional<TypeRef> base = cursor.takeType())
                setScope(bases.emplace_back(std::move(*base)), scope);
        }
        return bases;
    }

    void addStruct(StructDecl declared, Tokens body, std::uint32_t lastLine)
    {
        const std::string name = declared.name;
        declared.lastLine = lastLine;
        parseScope(body, name, &m_out.structs.add(name, std::move(declared)));
    }

    void addEnum(EnumDecl declared, const std::string& scope, Tokens body)
    {
        const ConstantDecl* valued = nullptr;
        std::int64_t distance = 0;
        for (const Tokens item : splitAt(body, ",")) {
            Cursor cursor(item);
            if (!cursor.peek().isWord())
                continue;
            const std::string& name = declared.enumerators.emplace_back(cursor.next().text);
            cursor.skipTo("=");
            cursor.next();
            ConstantDecl constant{qualifiedName(declared.name.empty() ? scope : declared.name, name),
                                  cursor.skipTo("UMETA"), valued, distance++};
            const ConstantDecl& added = m_out.constants.add(constant.name, constant);
            if (!constant.value.empty()) {
                valued = &added;
                distance = 1;
            }
            if (!declared.isScoped)
                m_out.constants.add(qualifiedName(scope, name), {qualifiedName(scope, name), {}, &added, 0});
        }
        declared.underlying.scope = scope;
        if (const std::string name = declared.name; !name.empty())
            m_out.enums.add(name, std::move(declared));
    }

    void parseAlias(Item& item)
    {
        Cursor cursor(item.cursor.skipTo(";"));
        if (cursor.accept("typedef")) {
            for (Variable& alias : cursor.takeVariables(false))
                addAlias(item.scope, std::move(alias));
        } else if (cursor.peek(2).is("=")) {
            const std::string& name = cursor.peek(1).text;
            cursor.seek(3);
            addAlias(item.scope, {name, cursor.takeType().value_or(TypeRef())});
        }
    }

    void addAlias(const std::string& scope, Variable alias)
    {
        if (alias.name == alias.type.name)
            return;
        setScope(alias.type, scope);
        const std::string name = alias.name = qualifiedName(scope, alias.name);
        m_out.aliases.add(name, std::move(alias));
    }

    /// Dropping what was meant as a member would shift every field after it.
    void failAsMember(Tokens code, StructDecl& owner)
    {
        (isIncluded(code[0].line) ? owner.fault : m_failure) =
            errorAt(code[0].line,
                    Core::tr("expected a member such as \"int32 Gold;\", found \"%1\"").arg(excerpt(code)));
    }

    void addVariable(const Item& item, Variable variable)
    {
        setScope(variable.type, item.scope);
        variable.whole = item.cursor.since(item.begin);
        variable.specifiers = item.specifiers;
        const std::string name = qualifiedName(item.scope, variable.name);
        if (item.owner != nullptr && !variable.type.isStatic) {
            if (swallowsMember(variable.initialiser))
                failAsMember(variable.whole, *item.owner);
            item.owner->members.push_back(std::move(variable));
        } else if (variable.type.isConst && !variable.initialiser.empty()) {
            m_out.constants.add(name, {name, variable.initialiser});
        } else {
            variable.name = name;
            m_out.globals.add(name, std::move(variable));
        }
    }

    /// The qualified name that ends just before a function's parameters.
    static std::string functionName(Tokens lead)
    {
        std::size_t at = lead.size();
        std::string name;
        if (at >= 2 && lead[at - 2].is("operator"))
            name = lead[--at].text;
        for (; at > 0 && lead[at - 1].isWord(); at -= 2) {
            name.insert(0, lead[at - 1].text);
            if (at < 3 || !lead[at - 2].is("::"))
                break;
            name.insert(0, "::");
        }
        return name;
    }

    void parseFunction(Item& item)
    {
        Cursor& cursor = item.cursor;
        const Tokens lead = cursor.skipTo("( ; {");
        if (!cursor.peek().is("(")) {
            if (item.owner != nullptr && !lead.empty()
                && !mentions(lead, "friend class struct enum union : = const noexcept override"))
                failAsMember(lead, *item.owner);
            cursor.skip();
            return;
        }
        if (item.owner != nullptr && !item.isTemplate && beginsWithMember(lead))
            failAsMember(lead, *item.owner);
        if (item.owner != nullptr && mentions(lead, "virtual"))
            item.owner->hasVirtuals = true;
        const std::string name = functionName(lead);
        FunctionDecl function{std::string(lastName(name)), qualifiedName(item.scope, outerName(name))};
        function.parameters = parseParameters(cursor.skip(), function.scope);
        const bool initialises = mentions(cursor.skipTo("{ ;"), ":");
        while (initialises && cursor.peek().is("{") && cursor.since(item.begin).back().isWord()) {
            cursor.skip();
            cursor.skipTo("{ ;");
        }
        function.head = cursor.since(item.begin);
        const bool hasBody = cursor.peek().is("{");
        const Tokens body = cursor.skip();
        if (hasBody) {
            function.body = body;
            function.lastLine = cursor.since(item.begin).back().line;
            function.head = Tokens(function.head.data(), function.head.size() + 1);
        }
        if (!function.name.empty())
            m_out.functions.push_back(std::move(function));
    }

    Declarations& m_out;
    bool m_builtIn;
    std::vector<Token> m_loose;
    std::optional<Error> m_failure;
};

} // namespace

Status parseDeclarations(Tokens tokens, bool builtIn, Declarations& out)
{
    return DeclarationParser(out, builtIn).run(tokens);
}

} // namespace sw::cpp
