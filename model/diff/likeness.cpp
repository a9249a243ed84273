#include "model/diff/likeness.h"

#include "serialization/archive/unicode.h"
#include "serialization/path/identity.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <unordered_map>

namespace sw {
namespace {

/// Of a longer list only so many children are hashed, so that a token of a huge subtree stays cheap.
constexpr std::uint32_t mostHashedChildren = 256;

float narrowed(double number)
{
    constexpr float infinity = std::numeric_limits<float>::infinity();
    if (std::abs(number) > static_cast<double>(std::numeric_limits<float>::max()))
        return number < 0 ? -infinity : infinity;
    return static_cast<float>(number);
}

Token tokenOfName(const Shape& shape)
{
    Token token = 0xCBF2'9CE4'8422'2325 + (shape.hasIndex() ? Token{shape.arrayIndex} + 1 : 0);
    for (const char letter : shape.label())
        token = (token ^ static_cast<Byte>(letter >= 'A' && letter <= 'Z' ? letter + 32 : letter))
            * 0x100'0000'01B3;
    return mixTokens(token, 1);
}

Token tokenOfLeaf(const Node& leaf)
{
    if (const std::optional<std::string_view> text = leaf.peekText())
        return tokenOfText(*text);
    if (leaf.kind() == Kind::Opaque)
        return tokenOfText(asText(leaf.body()));
    return std::visit(
        []<typename T>(const T& held) -> Token {
            if constexpr (std::is_floating_point_v<T>)
                return mixTokens(std::bit_cast<std::uint32_t>(narrowed(held)), 2);
            else if constexpr (std::is_integral_v<T>)
                return mixTokens(static_cast<Token>(held), 3);
            else if constexpr (std::is_same_v<T, std::string>)
                return tokenOfText(held);
            else if constexpr (std::is_same_v<T, Bytes>)
                return tokenOfText(asText(held));
            else
                return 0;
        },
        leaf.value());
}

Token tokenWithout(const Node& node, std::span<const Node> skipped)
{
    if (node.shape().derived || std::find(skipped.begin(), skipped.end(), node) != skipped.end())
        return 0;
    if (node.isLeaf())
        return tokenOfLeaf(node);
    const std::uint32_t count = node.childCount();
    const bool ordered = node.kind() == Kind::Array;
    Token token = count;
    if (count > mostHashedChildren && !ordered)
        return token;
    for (std::uint32_t row = 0; row < std::min(count, mostHashedChildren); ++row) {
        const Node child = node.child(row);
        token += mixTokens(tokenWithout(child, skipped), ordered ? row : tokenOfName(child.shape()));
    }
    return token;
}

void addToFingerprint(Fingerprint& print, const Node& node, Token place, int depth)
{
    if (node.isLeaf() || depth == 0) {
        print[place % print.size()] += static_cast<std::uint16_t>(contentToken(node) | 1);
        return;
    }
    for (std::uint32_t row = 0; row < std::min(node.childCount(), mostHashedChildren); ++row) {
        const Node child = node.child(row);
        const Token step = node.kind() == Kind::Array ? row : tokenOfName(child.shape());
        addToFingerprint(print, child, mixTokens(place, step), depth - 1);
    }
}

/// A script object is the same under a new name if nothing else changed, or if it still holds most of
/// its fields and objects.
bool keepsItsMembers(const Node& a, const Node& b)
{
    std::unordered_map<Token, Node> members;
    for (const Node& member : b.children())
        members.emplace(matchKey(member, false), member);
    std::uint32_t kept = 0;
    bool keepsAnObject = false;
    for (const Node& member : a.children()) {
        const auto found = members.find(matchKey(member, false));
        if (found == members.end())
            continue;
        const bool isObject = member.role() == Role::ScriptObject;
        keepsAnObject = keepsAnObject || (isObject && !member.name().empty());
        kept += isObject || contentToken(member) == contentToken(found->second) ? 1 : 0;
    }
    return keepsAnObject ? kept * 2 > std::min(a.childCount(), b.childCount())
                         : contentToken(a) == contentToken(b);
}

bool areNumbersWithin(std::string_view a, std::string_view b, double tolerance)
{
    const auto takeWord = [](std::string_view& text) {
        const std::string_view word = text.substr(0, text.find_first_of(" \t"));
        text = trimmed(text.substr(word.size()));
        return word;
    };
    while (!a.empty() && !b.empty()) {
        const std::string first(takeWord(a));
        const std::string second(takeWord(b));
        const Result<double> x = asDouble(first);
        const Result<double> y = asDouble(second);
        // Digits alone may be a code, or longer than a double tells apart.
        if (tolerance == 0 && first != second
            && (first + second).find_first_not_of("0123456789") == std::string::npos)
            return false;
        if (!x || !y || !(std::abs(*x - *y) <= tolerance))
            return false;
    }
    return a.empty() && b.empty();
}

bool isNarrowingOf(const Scalar& narrow, const Scalar& wide)
{
    const auto* single = std::get_if<float>(&narrow);
    const auto* precise = std::get_if<double>(&wide);
    return single != nullptr && precise != nullptr && std::isfinite(*single)
        && sameScalar(*single, narrowed(*precise));
}

} // namespace

Token matchKey(const Node& child, bool inSequence)
{
    if (inSequence) {
        const std::string identity = identityKey(child);
        return identity.empty() ? noKey : tokenOfText(identity);
    }
    const Shape& shape = child.shape();
    if (shape.role == Role::ScriptObject && shape.name.empty())
        return tokenOfText(lowerCased(child.child(classMemberName).text()));
    return shape.name.empty() ? noKey
                              : mixTokens(tokenOfName(shape), shape.role == Role::ScriptObject ? 1 : 0);
}

Token matchKey(const Node& child)
{
    return matchKey(child, child.parent().shape().isSequence());
}

Token contentToken(const Node& node)
{
    return tokenWithout(node, {});
}

Fingerprint fingerprintOf(const Node& node)
{
    Fingerprint print{};
    addToFingerprint(print, node, 0, 3);
    return print;
}

int similarity(const Fingerprint& a, const Fingerprint& b)
{
    int agreeing = 0;
    for (std::size_t bucket = 0; bucket < a.size(); ++bucket)
        agreeing += a[bucket] == b[bucket] && a[bucket] != 0 ? 1 : 0;
    return agreeing;
}

bool looksRenamed(const Node& a, const Node& b)
{
    if (a.role() == Role::ScriptObject && b.role() == Role::ScriptObject)
        return keepsItsMembers(a, b);
    return a.parent().kind() == Kind::Array && !a.isLeaf() && !b.isLeaf()
        && tokenWithout(a, identityLeaves(a)) == tokenWithout(b, identityLeaves(b));
}

bool isSurelySame(const Node& a, const Node& b)
{
    if (a.id() == b.id() && &a.tree().base() == &b.tree().base() && a.editStamp() == b.editStamp())
        return true;
    // A name need not be among the bytes, nor an element's type.
    return a.kind() == b.kind() && a.childCount() == b.childCount() && haveSameBytes(a, b)
        && a.name() == b.name() && a.shape().type.name == b.shape().type.name;
}

bool sameLeafValue(const Node& a, const Node& b, double tolerance)
{
    const std::optional<std::string_view> textA = a.peekText();
    if (textA && textA == b.peekText())
        return true;
    const Scalar x = a.value();
    const Scalar y = b.value();
    if (sameScalar(x, y) || isNarrowingOf(x, y) || isNarrowingOf(y, x))
        return true;
    if (tolerance == 0)
        return false;
    if (a.kind() == Kind::Float && b.kind() == Kind::Float)
        return std::abs(toDouble(x).value_or(0) - toDouble(y).value_or(0)) <= tolerance;
    return a.role() == Role::ScriptValue && b.role() == Role::ScriptValue
        && areNumbersWithin(toText(x), toText(y), tolerance);
}

bool differOnlyInSpelling(const Node& a, const Node& b)
{
    if (a.kind() == Kind::Float && b.kind() == Kind::Float)
        return toDouble(a.value()) == toDouble(b.value());
    return a.role() == Role::ScriptValue && b.role() == Role::ScriptValue
        && areNumbersWithin(a.text(), b.text(), 0);
}

} // namespace sw
