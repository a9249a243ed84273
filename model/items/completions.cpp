#include "model/items/completions.h"

#include "model/base/text.h"
#include "serialization/value/enum_entries.h"

#include <set>

namespace sw {
namespace {

constexpr std::size_t mostCompletions = 3000;
using Texts = std::set<std::string, std::less<>>;

void addText(Texts& texts, std::string_view text)
{
    if (texts.size() < mostCompletions && !text.empty() && !texts.contains(text))
        texts.emplace(text);
}

} // namespace

QStringList completionsFor(const Node& leaf, const Progress* progress)
{
    const Shape& shape = leaf.shape();
    const std::string& property = propertyNameOf(leaf);
    const std::string own = leaf.text();
    const std::size_t colons = own.find("::");
    const std::string enumPrefix = colons == std::string::npos ? std::string() : own.substr(0, colons + 2);
    const bool isNamedEnum = shape.role == Role::Enum && !shape.type.parameters.empty();

    Texts close;
    Texts other;
    walk(leaf.tree().root(), [&](const Node& node) {
        if (node.kind() != Kind::String || (node.role() != Role::Name && node.role() != Role::Enum))
            return !node.shape().isPacked() && !isCancelled(progress);
        const std::optional<std::string_view> inPlace = node.peekText();
        const std::string converted = inPlace ? std::string() : node.text();
        const std::string_view text = inPlace.value_or(converted);
        const bool isClose = !enumPrefix.empty() ? text.starts_with(enumPrefix)
            : isNamedEnum                        ? node.shape().type == shape.type
                                                 : propertyNameOf(node) == property;
        if (isClose)
            addText(close, text);
        else if (shape.role == Role::Name && node.role() == Role::Name && enumPrefix.empty())
            addText(other, text);
        return false;
    });

    QStringList completions;
    for (const std::string& choice : shape.choices)
        completions << toQString(choice);
    for (const Texts* texts : {&close, &other}) {
        for (const std::string& text : *texts)
            completions << toQString(text);
    }
    completions.removeDuplicates();
    return completions;
}

} // namespace sw
