#include "model/json/json.h"

#include "serialization/path/quoting.h"

#include <cmath>

namespace sw {
namespace {

bool isJsonNumberOrBool(const Scalar& value)
{
    constexpr std::int64_t largestExact = std::int64_t{1} << 53;
    if (const auto* number = std::get_if<std::int64_t>(&value))
        return *number >= -largestExact && *number <= largestExact;
    if (const auto* number = std::get_if<std::uint64_t>(&value))
        return *number <= static_cast<std::uint64_t>(largestExact);
    if (const std::optional<double> real = toDouble(value))
        return std::isfinite(*real);
    return std::holds_alternative<bool>(value);
}

} // namespace

void appendJson(std::string& out, const Scalar& value)
{
    if (isUnset(value)) {
        out += "null";
    } else if (const auto* string = std::get_if<std::string>(&value)) {
        appendQuoted(out, *string);
    } else if (const std::string text = toText(value); isJsonNumberOrBool(value)) {
        // Most readers take -0 for an integer, and drop its sign.
        out += text == "-0" ? "-0.0" : text;
    } else {
        appendQuoted(out, text);
    }
}

std::string toJson(const Scalar& value)
{
    std::string out;
    appendJson(out, value);
    return out;
}

JsonLine& JsonLine::raw(std::string_view key, std::string_view json)
{
    if (m_text.size() > 1)
        m_text += ", ";
    appendQuoted(m_text, key);
    m_text += ": ";
    m_text += json;
    return *this;
}

JsonLine& JsonLine::text(std::string_view key, std::string_view value)
{
    appendQuoted(raw(key, {}).m_text, value);
    return *this;
}

JsonLine& JsonLine::scalar(std::string_view key, const Scalar& value)
{
    appendJson(raw(key, {}).m_text, value);
    return *this;
}

JsonLine& JsonLine::texts(std::string_view key, const std::vector<std::string>& values)
{
    std::string list;
    for (const std::string& value : values)
        list += (list.empty() ? "" : ", ") + quoteText(value);
    return raw(key, '[' + list + ']');
}

} // namespace sw
