#pragma once

#include "serialization/archive/message.h"

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

namespace sw {

/// What went wrong and where. Each layer fills in the parts of the place that it knows.
struct Error {
    Message message;
    std::string file{};
    std::string path{};                    ///< Of the node, in the path grammar.
    std::optional<std::uint64_t> offset{}; ///< Into the payload, or into the file for a container.
    std::uint32_t line = 0;                ///< From 1, in text; 0 when there is none.
    std::uint32_t column = 0;

    ErrorCode code() const { return message.code(); }
    /// "file:line:column: path: at offset 0x1f40: message", without the parts that are unknown.
    std::string text(const Message::Translator& translate = {}) const;
};

/// A value or the error that prevented it.
template <typename T>
class [[nodiscard]] Result {
public:
    Result() requires std::is_same_v<T, std::monostate>
    = default;
    template <typename U = T>
    requires std::is_convertible_v<U, T> &&(!std::is_same_v<std::remove_cvref_t<U>, Result>)
        Result(U&& value) // NOLINT(bugprone-forwarding-reference-overload): the constraint excludes copies
        : m_state(std::in_place_index<0>, std::forward<U>(value))
    {
    }
    Result(Error error)
        : m_state(std::in_place_index<1>, std::move(error))
    {
    }
    Result(Message message)
        : Result(Error{std::move(message)})
    {
    }

    bool ok() const { return m_state.index() == 0; }
    explicit operator bool() const { return ok(); }

    T& operator*() & { return std::get<0>(m_state); }
    const T& operator*() const& { return std::get<0>(m_state); }
    T&& operator*() && { return std::get<0>(std::move(m_state)); }
    T* operator->() { return &std::get<0>(m_state); }
    const T* operator->() const { return &std::get<0>(m_state); }

    Error& error() { return std::get<1>(m_state); }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// Success is `return {};`.
using Status = Result<std::monostate>;

} // namespace sw

/// Returns the error of a failed Result from the enclosing function.
#define SW_TRY(expression)                                                                                   \
    do {                                                                                                     \
        if (auto&& swTried = (expression); !swTried)                                                         \
            return swTried.error();                                                                          \
    } while (false)
