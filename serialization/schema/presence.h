#pragma once

#include "serialization/schema/binding.h"

/// Whether the project has what a value names. Where the schema cannot be sure, the answer is that it does.
namespace sw::schema {

/// A value that names something which the project lacks, or now calls otherwise.
struct Stray {
    enum class Names : std::uint8_t { EnumEntry, Tag, Asset, Row };

    Names names;
    Message why;
    std::string redirectedTo{}; ///< Its present name, where the engine is told of that; else empty.
};

/// Whether the leaf is the name of a gameplay tag, alone or in a container.
bool holdsATag(const Node& leaf);

/// For a string leaf: an enum's entry, a gameplay tag, the path of a class or an asset, or a table's row.
std::optional<Stray> strayIn(const Schema& schema, const Node& leaf, const Binding& binding);

/// Whether the engine loads a value that is stored with one type into a member of the other unchanged.
bool isStoredAs(const Schema& schema, const TypeName& stored, const TypeName& declared);

} // namespace sw::schema
