#pragma once

#include "serialization/tree/tree.h"

#include <set>

/// Unreal saves an enum as the name of an entry, `EStance::Stand` or `Stand`, and does not list the others.
namespace sw {

/// False for an enum that a layout reads from a number.
bool isSavedByName(const Node& leaf);
/// Whether it is an identifier.
bool isEntryName(std::string_view entry);
/// `Stand` and `EStance` of `EStance::Stand`. The latter is empty for a bare entry.
std::string_view withoutEnumType(std::string_view text);
std::string_view enumTypeIn(std::string_view text);
/// Empty where the tag does not name it, as for the elements of a container before UE 5.4.
std::string_view declaredEnumOf(const Node& leaf);
/// An element goes by its list's name, and a key or value by its map's.
const std::string& propertyNameOf(Node node);

/// The entries of each enum that a save shows.
class EnumEntries {
public:
    /// Takes a pass over the tree.
    explicit EnumEntries(const Tree& tree);
    /// Adds a leaf's value.
    void note(const Node& leaf);

    /// Those that could stand in the leaf, with `None` last.
    std::vector<std::string> entriesFor(const Node& leaf) const;
    /// The known entry that typed text means, in any letter case and with or without its type.
    std::optional<std::string> find(const Node& leaf, std::string_view typed) const;
    /// An entry that is not known, with the type in front if this enum's entries have it.
    std::string spelledLikeOthers(const Node& leaf, std::string_view typed) const;

private:
    using Entries = std::set<std::string, std::less<>>;

    const Entries* savedFor(const Node& leaf) const;

    std::map<std::string, Entries, std::less<>> m_byEnum;
    std::map<std::string, Entries, std::less<>> m_byPlace;
};

} // namespace sw
