#include "serialization/value/row_text.h"

#include "serialization/archive/unicode.h"

#include <algorithm>

namespace sw {
namespace {

std::vector<std::string> rowWords(const Node& node, std::string_view typed)
{
    std::vector<std::string> words;
    const bool takesHex = node.role() == Role::Color && node.child(0U).kind() == Kind::Integer;
    if (const std::optional<Bytes> bytes =
            takesHex && typed.starts_with('#') ? fromHex(typed.substr(1)) : std::nullopt) {
        for (const Byte channel : *bytes)
            words.push_back(std::to_string(channel));
        return words;
    }
    constexpr std::string_view separators = " \t,()";
    for (std::size_t at = typed.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::size_t end = typed.find_first_of(separators, at);
        const std::string_view word = typed.substr(at, end - at);
        if (!words.empty() && (word.starts_with('=') || words.back().ends_with('=')))
            words.back() += word;
        else
            words.emplace_back(word);
        at = typed.find_first_not_of(separators, end);
    }
    return words;
}

/// `1,5 2` is two numbers with a decimal comma, and must not pass for three.
bool mixesSeparators(std::string_view typed)
{
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    bool tightComma = false;
    bool bareSpace = false;
    for (std::size_t at = 1; at + 1 < typed.size(); ++at) {
        tightComma = tightComma || (typed[at] == ',' && isDigit(typed[at - 1]) && isDigit(typed[at + 1]));
        bareSpace = bareSpace || (typed[at] == ' ' && isDigit(typed[at - 1]) && typed[at + 1] != ',');
    }
    return tightComma && bareSpace;
}

} // namespace

bool isNumberRow(const Node& node)
{
    const Role role = node.role();
    if ((role != Role::Vector && role != Role::Rotator && role != Role::Quaternion && role != Role::Color)
        || node.childCount() == 0)
        return false;
    const ChildRange members = node.children();
    return std::all_of(members.begin(), members.end(), [](const Node& member) {
        return member.kind() == Kind::Integer || member.kind() == Kind::Float;
    });
}

std::vector<Node> rowMembers(const Node& node)
{
    const ChildRange children = node.children();
    std::vector<Node> members(children.begin(), children.end());
    if (node.role() == Role::Color) {
        constexpr std::string_view order = "RGBA";
        std::stable_sort(members.begin(), members.end(), [order](const Node& a, const Node& b) {
            return order.find(a.name()) < order.find(b.name());
        });
    }
    return members;
}

std::string rowText(const Node& node)
{
    std::string text;
    for (const Node& member : rowMembers(node))
        text += (text.empty() ? "" : ",") + member.name() + '=' + member.text();
    return text;
}

Result<std::vector<std::pair<NodeId, std::string>>> parseRowText(const Node& node, std::string_view typed)
{
    typed = trimmed(typed);
    const std::vector<Node> members = rowMembers(node);
    const std::vector<std::string> words = rowWords(node, typed);
    const bool keepsAlpha = node.role() == Role::Color && words.size() == 3 && members.size() == 4;
    const bool named = typed.find('=') != std::string_view::npos;
    if (mixesSeparators(typed))
        return Core::tr("%1 has a decimal comma; write a point").arg(quotedExcerpt(std::string(typed)));

    std::vector<std::pair<NodeId, std::string>> parts;
    for (const std::string& word : words) {
        const std::size_t equals = word.find('=');
        const auto member = std::find_if(members.begin(), members.end(), [&](const Node& candidate) {
            return equals != std::string::npos
                && equalsIgnoringCase(candidate.name(), word.substr(0, equals));
        });
        if (member != members.end())
            parts.emplace_back(member->id(), word.substr(equals + 1));
        else if (!named && (words.size() == members.size() || keepsAlpha))
            parts.emplace_back(members[parts.size()].id(), word);
    }
    if (parts.empty() || parts.size() != words.size())
        return Core::tr("expected %1 numbers, as in %2; found %3")
            .arg(members.size())
            .arg(rowText(node))
            .arg(quotedExcerpt(std::string(typed)));
    return parts;
}

} // namespace sw
