#include "serialization/asset/value_text.h"

#include "serialization/archive/unicode.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace sw::asset {
namespace {

class ValueTextParser {
public:
    explicit ValueTextParser(std::string_view text)
        : m_rest(text)
    {
    }

    Value parseAll()
    {
        Value value = parseValue(0);
        return m_failed || !trimmed(m_rest).empty() ? schema::unknownValue() : value;
    }

private:
    bool accept(char wanted)
    {
        m_rest = trimmed(m_rest);
        const bool found = m_rest.starts_with(wanted);
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    std::string_view takeWord()
    {
        const std::string_view word = m_rest.substr(0, m_rest.find_first_of(",()="));
        m_rest.remove_prefix(word.size());
        return trimmed(word);
    }

    Value parseValue(int depth)
    {
        constexpr int deepest = 32;
        m_failed = m_failed || depth == deepest;
        if (m_failed)
            return {};
        if (accept('('))
            return parseList(depth);
        if (accept('"'))
            return {.scalar = parseQuoted()};
        const std::string_view word = takeWord();
        if (!accept('('))
            return word.empty() ? Value() : Value{.scalar = std::string(word)};
        // NSLOCTEXT("namespace", "key", "text") and INVTEXT("text") end in the text.
        Value arguments = parseList(depth);
        const bool isText = (word == "NSLOCTEXT" || word == "INVTEXT") && !arguments.children.empty();
        return isText ? std::move(arguments.children.back()) : schema::unknownValue();
    }

    Value parseList(int depth)
    {
        Value list;
        if (accept(')'))
            return list;
        do {
            Value item = parseValue(depth + 1);
            if (accept('=')) {
                const std::string key = toText(item.scalar);
                item = parseValue(depth + 1);
                item.name = key;
            }
            list.children.push_back(std::move(item));
        } while (!m_failed && accept(','));
        m_failed = m_failed || !accept(')');
        return list;
    }

    std::string parseQuoted()
    {
        std::string text;
        for (std::size_t at = 0; at < m_rest.size(); ++at) {
            char letter = m_rest[at];
            if (letter == '"') {
                m_rest.remove_prefix(at + 1);
                return text;
            }
            if (letter == '\\' && at + 1 < m_rest.size()) {
                letter = m_rest[++at];
                letter = letter == 'n' ? '\n' : letter == 'r' ? '\r' : letter == 't' ? '\t' : letter;
            }
            text += letter;
        }
        m_failed = true;
        return text;
    }

    std::string_view m_rest;
    bool m_failed = false;
};

Value commaSeparated(std::string_view numbers)
{
    return parseValueText('(' + std::string(numbers) + ')');
}

/// The quaternion of a pitch, yaw and roll in degrees, as the engine turns them.
Value quaternionOf(const Value& rotator)
{
    std::array<double, 3> sines{}, cosines{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Result<double> degrees =
            asDouble(rotator.children.size() == 3 ? rotator.children[axis].scalar : Scalar(std::string()));
        if (!degrees)
            return schema::unknownValue();
        sines[axis] = std::sin(*degrees * std::numbers::pi / 360);
        cosines[axis] = std::cos(*degrees * std::numbers::pi / 360);
    }
    const auto [sp, sy, sr] = sines;
    const auto [cp, cy, cr] = cosines;
    Value quaternion;
    for (const double part : {cr * sp * sy - sr * cp * cy, -cr * sp * cy - sr * cp * sy,
                              cr * cp * sy - sr * sp * cy, cr * cp * cy + sr * sp * sy})
        quaternion.children.push_back({.scalar = part + 0.0}); // Adding zero turns -0 into 0.
    return quaternion;
}

/// `x,y,z|pitch,yaw,roll|x,y,z`
Value parseTransform(std::string_view text)
{
    const std::size_t first = text.find('|');
    const std::size_t last = text.rfind('|');
    if (first == last)
        return schema::unknownValue();
    Value transform{.children = {quaternionOf(commaSeparated(text.substr(first + 1, last - first - 1))),
                                 commaSeparated(text.substr(0, first)),
                                 commaSeparated(text.substr(last + 1))}};
    transform.children[0].name = "Rotation";
    transform.children[1].name = "Translation";
    transform.children[2].name = "Scale3D";
    return transform;
}

/// `2024.01.31-12.00.00`
Value parseDate(std::string_view text)
{
    constexpr std::string_view iso = "0000-00-00T00:00:00";
    std::string date(text);
    for (std::size_t at = 0; at < std::min(date.size(), iso.size()); ++at)
        date[at] = iso[at] == '0' ? date[at] : iso[at];
    return {.scalar = std::move(date)};
}

} // namespace

Value parseValueText(std::string_view text)
{
    return ValueTextParser(text).parseAll();
}

Value parseDefaultText(std::string_view text, const TypeName& type)
{
    if (text.empty())
        return {};
    const bool isLocalised = type.name == "Text"
        && (text.starts_with("NSLOCTEXT(") || text.starts_with("INVTEXT(") || text.starts_with("LOCTABLE("));
    if (type.name != "Struct" && !isContainerType(type.name) && !isLocalised)
        return {.scalar = std::string(text)};
    const std::string& name = type.parameter(0).name;
    if (type.name != "Struct" || text.starts_with('('))
        return parseValueText(text);
    if (name == "Transform")
        return parseTransform(text);
    if (name == "DateTime")
        return parseDate(text);
    if (name == "Timespan")
        return text.find_first_of("123456789") == std::string_view::npos ? Value() : schema::unknownValue();
    return name == "Vector" || name == "Rotator" ? commaSeparated(text) : parseValueText(text);
}

} // namespace sw::asset
