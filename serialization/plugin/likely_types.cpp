#include "serialization/plugin/likely_types.h"

#include "serialization/archive/reader.h"
#include "serialization/archive/unicode.h"
#include "serialization/container/damage.h"
#include "serialization/tree/tree.h"
#include "serialization/unreal/candidates.h"
#include "serialization/unreal/tag.h"

#include <algorithm>
#include <cmath>

namespace sw::plugin {
namespace {

bool mentions(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

/// Strings, names, enums and references are all one FString.
TypeName stringTypeAt(ByteView bytes, std::size_t offset)
{
    Reader in(bytes);
    in.skip(offset);
    const std::string text = in.readString();
    if (mentions(text, " "))
        return {"Str"};
    if (text.starts_with('/') && mentions(text, "."))
        return {"Object"};
    if (text.starts_with('E') && mentions(text, "::"))
        return {"Enum", {{text.substr(0, text.find("::"))}}};
    return {text == "None" ? "Name" : "Str"};
}

std::vector<TypeName> typesOfSize(std::size_t size, std::string_view name, bool doubles)
{
    const std::string words = lowerCased(name);
    const std::size_t real = doubles ? 8 : 4;
    std::vector<TypeName> types;
    if (size == 3 * real)
        types.push_back(TypeName::ofStruct(mentions(words, "rot") ? "Rotator" : "Vector"));
    if (size == 4 * real && (doubles || mentions(words, "rot") || mentions(words, "quat")))
        types.push_back(TypeName::ofStruct("Quat"));
    if (mentions(words, "colo") && size == 16)
        types.push_back(TypeName::ofStruct("LinearColor"));

    if (size == 1)
        types.insert(types.end(), {{"Bool"}, {"Byte"}});
    else if (size == 2)
        types.push_back({"UInt16"});
    else if (size == 4)
        types.insert(types.end(), {{"Float"}, {"Int"}});
    else if (size == 8) // Blueprints got doubles along with the wide vectors.
        types.insert(types.end(),
                     {doubles ? TypeName{"Double"} : TypeName::ofStruct("Vector2D"),
                      TypeName::ofStruct("DateTime"),
                      {"Double"},
                      {"Int64"}});
    else if (size == 12)
        types.push_back(TypeName::ofStruct("IntVector"));
    else if (size == 16)
        types.insert(types.end(),
                     {TypeName::ofStruct(doubles ? "Vector2D" : "Vector4"), TypeName::ofStruct("Guid")});
    return types;
}

bool leafLooksRight(const Node& leaf)
{
    if (leaf.kind() == Kind::Float) {
        // Outside this range lie the integers that games use, when they are read as floats.
        const double size = std::abs(toDouble(leaf.value()).value_or(0));
        return size == 0 || (size > 1e-6 && size < (leaf.body().size() == 4 ? 1e9 : 1e15));
    }
    if (leaf.kind() == Kind::Bool)
        return leaf.body()[0] <= 1;
    if (leaf.kind() != Kind::String)
        return unreal::isPlausible(leaf.shape(), leaf.body().data());
    const std::string text = leaf.text();
    const auto isControl = [](unsigned char letter) {
        return letter < ' ' && letter != '\t' && letter != '\n' && letter != '\r';
    };
    return std::none_of(text.begin(), text.end(), isControl)
        && (leaf.role() != Role::SoftReference || text.empty() || text == "None" || text.starts_with('/'));
}

} // namespace

bool isAllZeros(ByteView bytes)
{
    return withoutFinalZeros(bytes).empty();
}

std::vector<TypeName> likelyContainers(ByteView bytes)
{
    if (bytes.size() < 4)
        return {};
    const auto first = load<std::uint32_t>(bytes.data());
    const TypeName guid = TypeName::ofStruct("Guid");
    const auto elementsAt = [&](std::size_t offset) -> std::vector<TypeName> {
        return {stringTypeAt(bytes, offset),
                {"Struct"},
                {"Text"},
                {"SoftObject"},
                {"Bool"},
                {"Byte"},
                {"Float"},
                {"Int"},
                {"Double"},
                {"Int64"},
                TypeName::ofStruct("Vector"),
                guid};
    };
    std::vector<TypeName> types;
    if (unreal::atTag(bytes.subspan(4)))
        types.push_back({"Array", {{"Struct"}}});
    if (bytes.size() > 4 && (bytes[4] == '/' || unreal::atListEnd(bytes)))
        types.push_back({"SoftObject"});
    if (first != 0) {
        constexpr std::uint32_t mostFlags = 64; // More are rather bytes that happen to be small.
        for (TypeName& element : elementsAt(4)) {
            if (element.name != "Bool" || first <= mostFlags)
                types.push_back({"Array", {std::move(element)}});
        }
        return types;
    }
    // A set or a map begins with the number of default keys that it drops.
    const std::vector<TypeName> keys{
        stringTypeAt(bytes, 8), {"Struct"}, {"SoftObject"}, {"Byte"}, {"Int"}, guid};
    for (const TypeName& key : keys)
        types.push_back({"Set", {key}});
    const std::vector<TypeName> values = elementsAt(bytes.size());
    for (const TypeName& key : keys) {
        for (const TypeName& value : values)
            types.push_back({"Map", {key, value}});
    }
    return types;
}

std::vector<TypeName> likelyTypes(ByteView bytes, std::string_view name, const unreal::Dialect& dialect)
{
    if (unreal::atTag(bytes)) {
        const std::string_view text = asText(bytes);
        constexpr std::size_t longestTransform = 400;
        const bool isTransform = text.size() < longestTransform && text.substr(4).starts_with("Rotation")
            && mentions(text, "Translation") && mentions(text, "Scale3D");
        return {isTransform ? TypeName::ofStruct("Transform") : TypeName{"Struct"}};
    }
    std::vector<TypeName> bySize = typesOfSize(bytes.size(), name, dialect.doubles);
    if (isAllZeros(bytes)) {
        if (bytes.size() == 8)
            return {{dialect.doubles ? "Double" : "Int64"}};
        std::erase_if(bySize, [](const TypeName& type) {
            return type.name == "Float" || type.label() == "Vector2D" || type.label() == "Vector4";
        });
        return bySize;
    }
    if (withoutFinalZeros(bytes).size() <= 4 && !bySize.empty() && bytes.size() <= 8)
        return bySize;
    std::vector<TypeName> types{stringTypeAt(bytes, 0), {"Text"}};
    for (const std::vector<TypeName>& more : {likelyContainers(bytes), bySize})
        types.insert(types.end(), more.begin(), more.end());
    return types;
}

Look lookOf(const Node& value)
{
    bool wrong = false;
    bool hasBlank = false;
    bool hasContent = false;
    walk(value, [&](const Node& node) {
        if (wrong || node.role() == Role::Text || (node.kind() == Kind::Struct && node.shape().resizable))
            return false; // Its own bytes have proved it.
        if (node.isLeaf())
            wrong = !leafLooksRight(node);
        if (node.kind() == Kind::Float || node.kind() == Kind::String)
            (isAllZeros(node.body()) ? hasBlank : hasContent) = true;
        return true;
    });
    return wrong ? Look::Wrong : hasBlank && !hasContent ? Look::Blank : Look::Right;
}

} // namespace sw::plugin
