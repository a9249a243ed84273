#include "serialization/value/engine_rules.h"

#include "serialization/archive/unicode.h"
#include "serialization/tree/ticks.h"
#include "serialization/value/enum_entries.h"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

constexpr std::size_t longestName = 1023;

bool isControl(char letter)
{
    return static_cast<Byte>(letter) < 0x20;
}

bool holdsAnyOf(std::string_view text, std::string_view letters)
{
    return text.find_first_of(letters) != std::string_view::npos;
}

bool meansNone(std::string_view text)
{
    return text.empty() || equalsIgnoringCase(text, "None");
}

std::string inQuotes(std::string_view text)
{
    return quotedExcerpt(std::string(text));
}

/// Old tags do not tell a date from any other eight bytes, or a rotation from a colour.
bool isOfGuessedType(Node node)
{
    for (int level = 0; node && level < 3; ++level, node = node.parent()) {
        if (node.shape().guessed)
            return true;
    }
    return false;
}

bool isStructNamed(const Node& node, std::string_view name)
{
    if (!node)
        return false;
    const TypeName& type = node.shape().type;
    const std::string_view own = type.name == "Struct" ? type.parameter(0).name : type.name;
    return own == name || (own.starts_with('F') && own.substr(1) == name);
}

std::optional<Fault> faultOfName(std::string_view text)
{
    if (text.size() > longestName && toUtf16(text).size() > longestName)
        return Fault{Core::tr("a name holds at most %1 characters, and this has %2")
                         .arg(longestName)
                         .arg(toUtf16(text).size())};
    if (text.find('\0') != std::string_view::npos)
        return Fault{Core::tr("a name cannot hold the character U+0000")};
    return std::nullopt;
}

bool isGameplayTag(const Node& leaf)
{
    const Node parent = leaf.parent();
    return leaf.name().empty() ? parent && isStructNamed(parent.parent(), "GameplayTagContainer")
                               : leaf.name() == "TagName" && isStructNamed(parent, "GameplayTag");
}

bool isWellFormedTag(std::string_view text)
{
    return text.empty()
        || (!holdsAnyOf(text, "\"',") && std::none_of(text.begin(), text.end(), isControl)
            && trimmed(text) == text && !text.starts_with('.') && !text.ends_with('.')
            && text.find("..") == std::string_view::npos);
}

std::optional<Fault> faultOfEnum(const Node& leaf, std::string_view text)
{
    const std::string_view entry = withoutEnumType(text);
    if (!isEntryName(entry))
        return Fault{
            Core::tr("an enum is saved as the name of an entry, and %1 is no name").arg(inQuotes(text)),
            !leaf.shape().guessed};
    const std::string_view own = declaredEnumOf(leaf);
    if (const std::string_view given = enumTypeIn(text);
        !given.empty() && !own.empty() && !equalsIgnoringCase(given, own))
        return Fault{Core::tr("%1 is an entry of another enum than %2").arg(inQuotes(text)).arg(own)};
    if (entry.ends_with("_MAX") && entry != text)
        return Fault{Core::tr("%1 only marks the end of the enum").arg(inQuotes(text)), false};
    if (meansNone(text))
        return Fault{Core::tr("unless the enum has an entry None, the game reads this as its maximum"),
                     false};
    return std::nullopt;
}

std::optional<Fault> faultOfPath(std::string_view text, bool isSoft)
{
    for (std::size_t at = 0; at < text.size() && text.size() > longestName;) {
        const std::size_t end = std::min(text.find_first_of(".:", at), text.size());
        if (std::optional<Fault> fault = faultOfName(text.substr(at, end - at)))
            return fault;
        at = end + 1;
    }
    const bool hasPackage = text.starts_with('/');
    const std::string_view package = text.substr(0, text.find_first_of(".:"));
    if (std::any_of(text.begin(), text.end(), isControl) || holdsAnyOf(text, "\\")
        || (hasPackage && holdsAnyOf(package, "*?\"<>|' ,&!~@#")))
        return Fault{Core::tr("%1 holds a character that an object's path cannot have").arg(inQuotes(text))};
    // A game may write hard references in its own way, and read them back.
    if (!isSoft || meansNone(text))
        return std::nullopt;
    if (!hasPackage || holdsAnyOf(text, "\"'"))
        return Fault{
            Core::tr("expected a path such as /Game/Folder/Asset.Asset, found %1").arg(inQuotes(text)),
            holdsAnyOf(text, "\"'")};
    if (package == text)
        return Fault{Core::tr("%1 names a package, but no asset in it").arg(inQuotes(text)), false};
    return std::nullopt;
}

std::optional<Fault> faultOfText(const Node& leaf)
{
    const std::optional<std::string_view> inPlace = leaf.peekText();
    const std::string converted = inPlace ? std::string() : leaf.text();
    const std::string_view text = inPlace.value_or(converted);
    if (holdsObjectPath(leaf))
        return faultOfPath(text, leaf.role() == Role::SoftReference);
    if (leaf.role() != Role::Name && !isSavedByName(leaf))
        return std::nullopt;
    if (std::optional<Fault> fault = faultOfName(text))
        return fault;
    if (leaf.role() == Role::Enum)
        return faultOfEnum(leaf, text);
    if (!isWellFormedTag(text) && isGameplayTag(leaf))
        return Fault{Core::tr("a gameplay tag is names joined by dots, without commas, quotes or a space at "
                              "either end; found %1")
                         .arg(inQuotes(text))};
    return std::nullopt;
}

std::optional<Fault> faultOfDate(const Node& leaf)
{
    const Result<std::int64_t> ticks = asSigned(leaf.value(), INT64_MIN, INT64_MAX);
    if ((ticks && isoFromTicks(*ticks)) || isOfGuessedType(leaf))
        return std::nullopt;
    return Fault{Core::tr("a date lies in the years 1 to 9999, and %1 ticks do not").arg(leaf.text())};
}

std::optional<Fault> faultOfQuaternion(const Node& node)
{
    constexpr double engineTolerance = 0.01;
    double squared = 0;
    for (const Node& member : node.children())
        squared += std::pow(toDouble(member.value()).value_or(0), 2);
    // A tagged one may leave members to the class's default.
    if (std::abs(squared - 1) < engineTolerance || node.childCount() != 4 || isOfGuessedType(node))
        return std::nullopt;
    return Fault{
        Core::tr("this quaternion has the length %1, and a rotation needs 1; its numbers are not degrees")
            .arg(toText(static_cast<float>(std::sqrt(std::min(squared, 1e60))))),
        false};
}

bool isFiniteText(std::string_view text)
{
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \t", at), text.size());
        if (const Result<double> number = asDouble(std::string(text.substr(at, end - at)));
            number && !std::isfinite(*number))
            return false;
        at = end + 1;
    }
    return true;
}

} // namespace

std::optional<Fault> faultOf(const Node& node)
{
    if (!mayHaveFault(node.shape()))
        return std::nullopt;
    if (node.kind() == Kind::String)
        return faultOfText(node);
    if (node.role() == Role::DateTime)
        return faultOfDate(node);
    if (node.role() == Role::Quaternion)
        return faultOfQuaternion(node);
    if (node.role() == Role::Transform && !hasOnlyFiniteNumbers(node))
        return Fault{Core::tr("the transform holds a number that is not finite")};
    return std::nullopt;
}

bool mayHaveFault(const Shape& shape)
{
    if (shape.kind == Kind::String)
        return shape.role != Role::ScriptValue && (shape.role != Role::None || shape.primary);
    if (shape.role == Role::DateTime || shape.role == Role::Quaternion || shape.role == Role::Transform)
        return true;
    if (shape.element != nullptr)
        return mayHaveFault(*shape.element);
    return std::any_of(shape.members.begin(), shape.members.end(),
                       [](const Shape* member) { return mayHaveFault(*member); });
}

bool hasOnlyFiniteNumbers(const Node& node)
{
    bool finite = true;
    walk(node, [&finite](const Node& part) {
        if (part.kind() == Kind::Float)
            finite = finite && std::isfinite(toDouble(part.value()).value_or(0));
        else if (part.role() == Role::ScriptValue)
            finite = finite && isFiniteText(part.text());
        return finite;
    });
    return finite;
}

std::string engineText(const Node& leaf)
{
    const std::string text = leaf.text();
    if ((leaf.role() == Role::Name || leaf.role() == Role::Enum || holdsObjectPath(leaf)) && meansNone(text))
        return "none";
    return lowerCased(leaf.role() == Role::Enum ? withoutEnumType(text) : text);
}

bool holdsObjectPath(const Node& leaf)
{
    return leaf.kind() == Kind::String
        && (leaf.role() == Role::Reference || leaf.role() == Role::SoftReference
            || (leaf.shape().primary && leaf.parent() && leaf.parent().role() == Role::Reference));
}

std::string_view withoutClassQuotes(std::string_view typed)
{
    const std::string_view text = trimmed(typed);
    const std::size_t opening = text.find('\'');
    if (!text.ends_with('\'') || opening + 1 == text.size())
        return typed;
    const std::string_view path = text.substr(opening + 1, text.size() - opening - 2);
    const bool isQuotedAgain = path.size() > 1 && path.starts_with('"') && path.ends_with('"');
    return isQuotedAgain ? path.substr(1, path.size() - 2) : path;
}

} // namespace sw
