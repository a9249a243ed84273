#include "model/verbs/unreal_text.h"

#include "model/graph/object_path.h"
#include "model/objects/placement.h"
#include "model/titles/short_value.h"
#include "model/verbs/unreal_syntax.h"
#include "serialization/tree/ticks.h"
#include "serialization/value/engine_rules.h"
#include "serialization/value/enum_entries.h"

#include <algorithm>
#include <cmath>

namespace sw::unreal_text {
namespace {

/// `2024.05.31-18.30.00`, with milliseconds if it has any.
std::string exportedDate(std::int64_t ticks)
{
    constexpr std::int64_t perSecond = 10'000'000;
    std::optional<std::string> date = ticks < 0 ? std::nullopt : isoFromTicks(ticks - ticks % perSecond);
    if (!date)
        return std::to_string(ticks);
    std::replace_if(
        date->begin(), date->end(), [](char letter) { return letter == '-' || letter == ':'; }, '.');
    std::replace(date->begin(), date->end(), 'T', '-');
    const std::int64_t milliseconds = ticks % perSecond / 10'000;
    return milliseconds == 0 ? *date : *date + '.' + std::to_string(1000 + milliseconds).substr(1);
}

std::string exportedLeaf(const Node& leaf, bool isPart)
{
    const Scalar value = leaf.value();
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? "True" : "False";
    if (const auto* ticks = std::get_if<std::int64_t>(&value);
        ticks != nullptr && (leaf.role() == Role::DateTime || leaf.role() == Role::Timespan))
        return leaf.role() == Role::DateTime ? exportedDate(*ticks) : spanFromTicks(*ticks);
    if (const Bytes* bytes = std::get_if<Bytes>(&value); bytes != nullptr && isPart) {
        std::string numbers;
        for (const Byte byte : *bytes)
            numbers += (numbers.empty() ? "" : ",") + std::to_string(byte);
        return '(' + numbers + ')';
    }
    std::string text = toText(value);
    if (leaf.kind() != Kind::String)
        return text;
    if (isSavedByName(leaf) && isEntryName(withoutEnumType(text)))
        return std::string(withoutEnumType(text));
    if (holdsObjectPath(leaf) && object_path::isNull(text))
        return "None";
    return isPart ? inQuotes(text) : text;
}

std::string exportedText(const Node& text, bool isPart)
{
    const auto part = [&text](std::string_view name) { return inQuotes(text.child(name).text()); };
    if (text.child("SourceString"))
        return "NSLOCTEXT(" + part("Namespace") + ", " + part("Key") + ", " + part("SourceString") + ')';
    if (text.child("TableId"))
        return "LOCTABLE(" + part("TableId") + ", " + part("Key") + ')';
    if (!text.child("CultureInvariantString").text().empty())
        return "INVTEXT(" + part("CultureInvariantString") + ')';
    return isPart ? inQuotes(text.primaryLeaf().text()) : text.primaryLeaf().text();
}

std::string exportedName(const Shape& shape)
{
    return (isEntryName(shape.name) ? shape.name : inQuotes(shape.name))
        + (shape.hasIndex() ? '[' + std::to_string(shape.arrayIndex) + ']' : "");
}

void exportInto(std::string& text, const Node& node, bool isPart)
{
    if (node.role() == Role::Text) {
        text += exportedText(node, isPart);
        return;
    }
    if (const Node leaf = node.isLeaf() || node.role() == Role::Reference ? node.primaryLeaf() : Node()) {
        text += exportedLeaf(leaf, isPart);
        return;
    }
    if (node.shape().type.parameter(0).name == "InstancedStruct" && node.child("StructType")) {
        text += node.child("StructType").text();
        if (const Node value = node.child("Value"); value && !value.isLeaf())
            exportInto(text, value, true);
        return;
    }
    const bool holdsTags = node.parent() && node == tagList(node.parent());
    const bool isEntry = node.role() == Role::MapEntry;
    const char* separator = "";
    text += '(';
    for (const Node& child : node.children()) {
        if (node.kind() == Kind::Struct
            && (child.kind() == Kind::Opaque || child.shape().derived || child.name().starts_with('@')))
            continue;
        text += std::exchange(separator, isEntry ? ", " : ",");
        if (node.kind() == Kind::Struct && !isEntry)
            text += exportedName(child.shape()) + '=';
        text += holdsTags ? "(TagName=" : "";
        exportInto(text, child, true);
        text += holdsTags ? ")" : "";
    }
    text += ')';
}

} // namespace

std::string exported(const Node& node)
{
    if (node.role() == Role::MapEntry && node.child("value"))
        return exported(node.child("value"));
    const Node parent = node.parent();
    if (node.role() == Role::Quaternion && parent && parent.role() == Role::Transform) {
        const auto angle = [degrees = anglesIn(node)](std::size_t axis) {
            return toText(std::round(degrees[axis] * 1e6) / 1e6 + 0.0);
        };
        return "(Pitch=" + angle(0) + ",Yaw=" + angle(1) + ",Roll=" + angle(2) + ')';
    }
    std::string text;
    exportInto(text, node, false);
    return text;
}

std::string exportedPart(const Node& node)
{
    std::string text;
    exportInto(text, node, true);
    return text;
}

} // namespace sw::unreal_text
