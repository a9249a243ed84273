#pragma once

#include "serialization/tree/scalar.h"

#include <vector>

/// JSON that loses nothing. QJsonDocument sorts keys, drops repeated ones and rounds 64-bit numbers.
namespace sw {

struct Json {
    enum class Type : std::uint8_t { Null, Bool, Number, String, Array, Object };

    Type type = Type::Null;
    std::uint32_t line = 0;       ///< Where it starts, from 1.
    std::string key{};            ///< Of an object's member.
    std::string text{};           ///< A string's text; a number or a bool as it was written.
    std::vector<Json> children{}; ///< Elements or members, in order, repeats included.

    /// Errors carry the line and column.
    static Result<Json> parse(std::string_view source);

    bool isContainer() const { return type == Type::Array || type == Type::Object; }
    /// The first member with this key, or null.
    const Json* member(std::string_view wanted) const;
};

/// Numbers and bools are JSON's own, except integers beyond 2^53 and non-finite floats, which are strings.
/// Bytes are a string of hex digits, and no value is null.
void appendJson(std::string& out, const Scalar& value);
std::string toJson(const Scalar& value);

/// An object on one line: `JsonLine().text("path", path).scalar("value", value).finish()`.
class JsonLine {
public:
    JsonLine& text(std::string_view key, std::string_view value);
    JsonLine& scalar(std::string_view key, const Scalar& value);
    JsonLine& number(std::string_view key, std::uint64_t value) { return scalar(key, value); }
    JsonLine& texts(std::string_view key, const std::vector<std::string>& values);
    /// `json` is JSON already.
    JsonLine& raw(std::string_view key, std::string_view json);
    /// Without a line end.
    std::string finish() const { return m_text + '}'; }

private:
    std::string m_text = "{";
};

} // namespace sw
