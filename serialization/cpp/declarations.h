#pragma once

#include "serialization/cpp/cursor.h"
#include "serialization/cpp/includes.h"

#include <deque>
#include <map>

namespace sw::cpp {

struct StructDecl {
    std::string name; ///< With its qualifiers.
    Tokens head{};    ///< From its USTRUCT to its `{`, for the annotations.
    std::vector<TypeRef> bases{};
    std::vector<Variable> members{}; ///< An anonymous union or struct is one without a name.
    bool isBuiltIn = false;
    bool isNested = false;
    bool isTemplate = false;
    bool isUnion = false;
    bool hasVirtuals = false;
    std::uint32_t lastLine = 0;
    std::optional<Error> fault{}; ///< A member that could not be read, in an included file.

    std::uint32_t line() const { return head.back().line; }
};

struct EnumDecl {
    std::string name;
    TypeRef underlying{"int32"};
    bool isScoped = false;
    std::vector<std::string> enumerators{};
};

struct ConstantDecl {
    std::string name;
    Tokens value{};                           ///< Empty for an enumerator that counts on.
    const ConstantDecl* countsFrom = nullptr; ///< Its last predecessor with a value.
    std::int64_t distance = 0;
};

struct FunctionDecl {
    std::string name;  ///< Without qualifiers; `operator<<` for that.
    std::string scope; ///< Its class or namespace.
    Tokens head{};
    std::vector<Variable> parameters{};
    std::optional<Tokens> body{};
    std::uint32_t lastLine = 0;

    std::uint32_t line() const { return head[0].line; }
};

/// Finds names as C++ does, from a scope outwards. It falls back on any scope, in place of `using`.
template <typename T>
class NameTable {
public:
    /// A later declaration hides an earlier one.
    T& add(const std::string& name, T value)
    {
        T& added = m_values.emplace_back(std::move(value));
        m_byName[name] = &added;
        m_byLastName[std::string(lastName(name))] = &added;
        return added;
    }

    const T* find(const std::string& name, std::string scope = {}) const
    {
        for (;; scope = outerName(scope)) {
            if (const auto found = m_byName.find(qualifiedName(scope, name)); found != m_byName.end())
                return found->second;
            if (scope.empty())
                break;
        }
        const auto found = m_byLastName.find(std::string(lastName(name)));
        const bool fits = found != m_byLastName.end() && ("::" + found->second->name).ends_with("::" + name);
        return fits ? found->second : nullptr;
    }

    const std::deque<T>& all() const { return m_values; }

private:
    std::deque<T> m_values;
    std::map<std::string, const T*> m_byName;
    std::map<std::string, const T*> m_byLastName;
};

/// What some source declares. Function bodies stay tokens until something calls them.
class Declarations {
public:
    Declarations() = default;
    Declarations(const Declarations&) = delete;
    Declarations& operator=(const Declarations&) = delete;

    /// Adds the structs of `builtIns`, then what `main` includes, then its own declarations.
    Status parse(const SourceFile& main, std::string_view builtIns, const FindSource& find = {},
                 const std::vector<ImpliedInclude>& implied = {});
    /// The line of the main file that is, or leads to, this one.
    std::uint32_t mainLineOf(std::uint32_t line) const;
    /// An error in an included file names that file, and points at the main file's `#include`.
    void locate(Error& error) const;
    /// Whether the line is in included text that has no file.
    bool isMadeUp(std::uint32_t line) const
    {
        return isIncluded(line) && files.at(line / linesPerFile).path.empty();
    }

    /// Tokens that live as long as these declarations do.
    Tokens keep(std::vector<Token> tokens) { return m_tokens.emplace_back(std::move(tokens)); }
    /// The same for the text of an annotation. Empty unless it is C++ whose brackets pair.
    Tokens keepCode(std::string_view text);

    /// With its aliases replaced.
    TypeRef resolved(TypeRef type) const;
    TypeRef elementTypeOf(const TypeRef& container) const;
    const StructDecl* structOf(const TypeRef& type) const;
    bool isArchive(const TypeRef& type, int depth = 0) const;
    /// Its own or a base's. Null when there is none.
    const Variable* memberOf(const StructDecl& owner, const std::string& name) const;
    /// The struct itself, then those of its bases that are declared.
    std::vector<const StructDecl*> lineage(const StructDecl& derived) const;

    /// The last of `heads` that has this annotation; else empty.
    Tokens lastAnnotated(std::string_view word) const;

    NameTable<StructDecl> structs;
    NameTable<EnumDecl> enums;
    NameTable<ConstantDecl> constants;
    NameTable<Variable> aliases;
    NameTable<Variable> globals;
    /// Statements outside any function make the last one, which has no name.
    std::deque<FunctionDecl> functions;
    std::vector<Doubt> doubts;
    std::vector<Tokens> heads; ///< The starts of the declarations that are no members, if annotated.
    Tokens mainTokens;
    std::map<std::uint32_t, Unit> files; ///< The included ones by number, without their code.
    std::uint32_t lastFile = 0;          ///< The number of the one that was parsed last.

private:
    std::deque<std::vector<Token>> m_tokens;
};

} // namespace sw::cpp
