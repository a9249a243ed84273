#pragma once

#include "serialization/cpp/syntax.h"
#include "serialization/layout/program.h"
#include "serialization/layout/serializers.h"
#include "serialization/layout/variables.h"

#include <set>

namespace sw::layout {

/// One call of a function.
struct Frame {
    const FunctionDecl* function = nullptr;
    std::string scope{};
    std::optional<Place> self{};
    std::vector<std::pair<std::string, Place>> locals{};
    std::set<std::string> archives{};
    std::set<std::string> compressors{}; ///< Proxies that may be handed a whole buffer.
    bool isGivenArchive = false;
    std::set<std::string> buffers{}; ///< What their own archives do counts where they are passed to `<<`.
    std::string buffer{}; ///< Set while the function is followed again, for what it does with one of those.
    std::size_t readsAtEntry = 0;
    int depthAtEntry = 0;
    std::optional<Error> doubtfulExit{}; ///< Raised if another field follows.
    std::optional<Error> savedOnly{};    ///< Raised unless the function has a loading branch too.
    std::optional<Error> patchedSize{};  ///< Raised unless a field has `@size`.
    bool hasLoadingBranch = false;
    std::string loopIndex{};
    std::string loopContainer{}; ///< The key of what the innermost loop fills.
};

struct Style {
    enum class Mode : std::uint8_t { Archive, BinaryProperties, Memory };

    Mode mode = Mode::Archive;
    std::optional<bool> doubles{};
};

/// Gives a variable a value until the end of the block.
template <typename T>
class Scoped {
public:
    Scoped(T& variable, std::type_identity_t<T> value)
        : m_variable(variable)
        , m_outer(std::exchange(variable, std::move(value)))
    {
    }
    ~Scoped() { m_variable = std::move(m_outer); }
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;

private:
    T& m_variable;
    T m_outer;
};

/// Unwinds to Site::attempt(), which returns the error.
struct Stop {
    Error error;
};

template <typename T>
T orStop(Result<T> result)
{
    return result ? std::move(*result) : throw Stop{result.error()};
}

/// Where the compiler is in the source and in the program, and how it gives up there.
class Site {
public:
    Site(Declarations& source, const Serializers& functions, Program& output)
        : declarations(source)
        , serializers(functions)
        , program(output)
    {
    }

    Result<const Field*> attempt(const std::function<const Field*()>& build);
    [[noreturn]] void fail(Message why) const;
    [[noreturn]] void failNotUnderstood(Tokens code) const;
    [[noreturn]] void failWithoutImage(const std::string& typeName) const;
    /// These two bound the work and the recursion that a layout can cause.
    void spend();
    Scoped<int> descend();

    std::optional<std::string> noteOn(const Place& place, std::string_view word) const;
    std::optional<TypeRef> parseType(const std::string& text);
    std::optional<bool> widthFrom(const std::optional<std::string>& note) const;
    bool touchesArchive(Tokens code) const;
    bool isArchive(const Syntax& syntax) const;
    Type& newType(Type type) const { return program.types.emplace_back(std::move(type)); }

    Declarations& declarations;
    const Serializers& serializers;
    Program& program;
    Frame* frame = &m_outermost;
    Record* record = nullptr; ///< The one being built.
    Style style;
    Tokens statement; ///< Or the member: what errors point at, and where annotations are looked for.

private:
    Frame m_outermost;
    int m_nesting = 0;
    std::size_t m_spent = 0;
};

} // namespace sw::layout
