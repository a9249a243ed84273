#include "serialization/value/enum_entries.h"

#include "serialization/archive/unicode.h"
#include "serialization/tree/basic_codecs.h"

#include <algorithm>

namespace sw {
namespace {

/// Tells a map's keys from its values.
std::string enumPlaceOf(const Node& leaf)
{
    return propertyNameOf(leaf) + '/' + leaf.name();
}

/// The same leaf in the first element of its container, or a null node.
Node firstOfItsKind(const Node& leaf)
{
    const Node parent = leaf.parent();
    if (parent && parent.role() == Role::MapEntry)
        return parent.parent().child(0U).child(leaf.name());
    return parent && parent.shape().isSequence() ? parent.child(0U) : Node();
}

} // namespace

bool isSavedByName(const Node& leaf)
{
    return leaf.role() == Role::Enum && leaf.shape().codec == &codecOf(Primitive::Name);
}

bool isEntryName(std::string_view entry)
{
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    const auto fits = [isDigit](char letter) {
        const int lower = letter | 0x20;
        return static_cast<Byte>(letter) >= 0x80 || letter == '_' || isDigit(letter)
            || (lower >= 'a' && lower <= 'z');
    };
    return !entry.empty() && !isDigit(entry.front()) && std::all_of(entry.begin(), entry.end(), fits);
}

std::string_view withoutEnumType(std::string_view text)
{
    const std::size_t at = text.rfind("::");
    return at == std::string_view::npos ? text : text.substr(at + 2);
}

std::string_view enumTypeIn(std::string_view text)
{
    const std::size_t at = text.rfind("::");
    return text.substr(0, at == std::string_view::npos ? 0 : at);
}

std::string_view declaredEnumOf(const Node& leaf)
{
    const std::string_view name = leaf.shape().type.parameter(0).name;
    // The reader writes `Enum` where it has only inferred that bytes are names.
    return name == "None" || name == "Enum" ? std::string_view() : name.substr(name.find_last_of("./:") + 1);
}

const std::string& propertyNameOf(Node node)
{
    while (node.parent() && (node.name().empty() || node.parent().role() == Role::MapEntry))
        node = node.parent();
    return node.name();
}

EnumEntries::EnumEntries(const Tree& tree)
{
    walk(tree.root(), [this](const Node& node) {
        if (isSavedByName(node))
            note(node);
        return !node.shape().isPacked();
    });
}

void EnumEntries::note(const Node& leaf)
{
    const std::string text = leaf.text();
    if (const std::string_view name = declaredEnumOf(leaf).empty() ? enumTypeIn(text) : declaredEnumOf(leaf);
        !name.empty())
        m_byEnum[std::string(name)].insert(text);
    if (declaredEnumOf(leaf).empty())
        m_byPlace[enumPlaceOf(leaf)].insert(text);
}

const EnumEntries::Entries* EnumEntries::savedFor(const Node& leaf) const
{
    std::string name(declaredEnumOf(leaf));
    for (const Node& example : {leaf, firstOfItsKind(leaf)}) {
        if (name.empty())
            name = enumTypeIn(example.text());
    }
    if (name.empty()) {
        const auto alike = m_byPlace.find(enumPlaceOf(leaf));
        // Properties of one name may be of different enums. Those of one enum sort next to each other.
        if (alike == m_byPlace.end()
            || enumTypeIn(*alike->second.begin()) != enumTypeIn(*alike->second.rbegin()))
            return nullptr;
        name = enumTypeIn(*alike->second.begin());
        if (name.empty())
            return &alike->second;
    }
    const auto found = m_byEnum.find(name);
    return found == m_byEnum.end() ? nullptr : &found->second;
}

std::vector<std::string> EnumEntries::entriesFor(const Node& leaf) const
{
    std::vector<std::string> entries = leaf.shape().choices;
    if (const Entries* saved = savedFor(leaf))
        entries.insert(entries.end(), saved->begin(), saved->end());
    std::stable_partition(entries.begin(), entries.end(),
                          [](const std::string& entry) { return entry != "None"; });
    return entries;
}

std::optional<std::string> EnumEntries::find(const Node& leaf, std::string_view typed) const
{
    std::vector<std::string> entries = entriesFor(leaf);
    if (std::find(entries.begin(), entries.end(), typed) != entries.end())
        return std::string(typed);
    for (std::string& entry : entries) {
        const std::string_view type = enumTypeIn(entry).empty() ? declaredEnumOf(leaf) : enumTypeIn(entry);
        if (equalsIgnoringCase(withoutEnumType(entry), withoutEnumType(typed))
            && (enumTypeIn(typed).empty() || equalsIgnoringCase(enumTypeIn(typed), type)))
            return std::move(entry);
    }
    return std::nullopt;
}

std::string EnumEntries::spelledLikeOthers(const Node& leaf, std::string_view typed) const
{
    const std::vector<std::string> entries = entriesFor(leaf);
    const bool hasExample = !entries.empty() && entries.front() != "None";
    // An EnumProperty is an `enum class`, whose entries always have their type.
    const std::string_view type = hasExample ? enumTypeIn(entries.front())
        : leaf.shape().type.name == "Enum"   ? declaredEnumOf(leaf)
                                             : std::string_view();
    return type.empty() || !isEntryName(typed) || typed == "None"
        ? std::string(typed)
        : std::string(type).append("::").append(typed);
}

} // namespace sw
