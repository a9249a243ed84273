#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace sw {

/// The kinds of failure that a caller treats in its own way, or adds its own advice to.
enum class ErrorCode : std::uint8_t {
    Other,
    Cancelled,
    NeedsType,     ///< Nothing tells the type of a new property.
    ChangedOnDisk, ///< The file is no longer the one that was read.
    Damaged,       ///< Only salvage can write it.
    OverLimit,     ///< One of the Limits would have to be raised.
    BreaksRule,    ///< The game would reject or misread it. A forced edit writes it anyway.
    SetsName,      ///< A warning that an object's name was set, where renaming updates references too.
    NeedsOodle,    ///< The user's own Oodle library was not found.
};

/// User-visible text that is not yet translated: a pattern with %1..%9, and its arguments.
class Message {
public:
    using Translator = std::function<std::string(const char* pattern)>;

    Message() = default;
    /// Text that is never translated, such as a name from a save.
    static Message verbatim(std::string_view text);

    Message arg(Message nested) &&;
    Message arg(std::string_view text) && { return std::move(*this).arg(verbatim(text)); }
    template <std::integral T>
    Message arg(T number) &&
    {
        return std::move(*this).arg(verbatim(std::to_string(number)));
    }

    /// The code stays with the message when that is placed anew, or becomes an argument of another.
    Message as(ErrorCode code) &&
    {
        m_code = code;
        return std::move(*this);
    }
    ErrorCode code() const { return m_code; }

    bool empty() const { return m_pattern == nullptr && m_verbatim.empty(); }
    /// English without a translator. Arguments are never scanned for placeholders.
    std::string text(const Translator& translate = {}) const;

private:
    friend struct Core;

    const char* m_pattern = nullptr;
    ErrorCode m_code = ErrorCode::Other;
    std::string m_verbatim;
    std::vector<Message> m_arguments;
};

/// Tells lupdate that a class is a translation context.
#define SW_TRANSLATION_CONTEXT(name)

/// The translation context of everything below the two programs: `Core::tr("needs %1 bytes").arg(n)`.
struct Core {
    SW_TRANSLATION_CONTEXT(Core)

    static Message tr(const char* pattern)
    {
        Message message;
        message.m_pattern = pattern;
        return message;
    }
};

} // namespace sw
