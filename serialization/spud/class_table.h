#pragma once

#include "serialization/archive/reader.h"
#include "serialization/tree/codec.h"

namespace sw::spud {

inline constexpr std::uint32_t noClass = 0xFFFF'FFFF;

/// The plugin's numbers for types, where they mean more than one of the engine's.
enum StoredType : std::uint16_t {
    ByteOrBool = 0,
    NumberOrObject = 2, ///< Also a class, or the class of a nested object that follows.
    Component = 40,
    EngineBytes = 64, ///< A container or soft reference as the engine writes it.
    ArrayOf = 0x1000,
};

/// An empty type for a number that is not known, or not that of a plain value.
TypeName engineTypeOf(std::uint16_t stored);

struct PropertyDefinition {
    std::string prefix; ///< The structs that hold it, each followed by a slash.
    std::string name;
    std::uint16_t type = 0;
};

/// A property as one object has it: below the structs in `route`, which is the end of its prefix.
struct PropertyUse {
    const PropertyDefinition* definition = nullptr;
    std::string_view route{};
    std::uint32_t index = 0; ///< Among the definitions of its class.

    std::string path() const { return std::string(route) + definition->name; }
    /// The prefix of an object that is nested here.
    std::string innerPrefix() const { return definition->prefix + definition->name + '/'; }
};

/// The classes of one level and their properties. As a codec, it gives a class's number as its name.
class ClassTable final : public ValueCodec {
public:
    /// Reads the chunks that remain in the region.
    bool read(Reader& in);

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_names.size()); }
    /// Empty for a number that is not listed.
    std::string_view nameOf(std::uint32_t number) const;
    Result<std::uint32_t> numberOf(std::string_view name) const;
    /// A class that is nested in several places lists its properties once for each; `prefix` tells which.
    std::vector<PropertyUse> propertiesOf(std::uint32_t number, std::string_view prefix = {}) const;

    Scalar decode(const LeafView& leaf) const override;
    Status encode(const Scalar& value, LeafBytes& leaf) const override;
    std::optional<std::string_view> peekText(const LeafView& leaf) const override;

private:
    std::vector<std::string> m_names;
    std::vector<std::vector<PropertyDefinition>> m_definitions;
};

} // namespace sw::spud
