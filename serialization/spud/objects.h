#pragma once

#include "serialization/plugin/untyped_values.h"
#include "serialization/spud/class_table.h"

namespace sw::spud {

/// What the objects of one level are read and written by.
struct Scope {
    std::uint16_t version = 0;
    unreal::Dialect dialect{};
    bool knowsEngine = false; ///< Else the dialect is only assumed.
    schema::SchemaPtr schema{};
    std::shared_ptr<const ClassTable> classes{};

    /// Nested objects may lie among their parent's values, whose offsets they then overwrite.
    bool mayNestInline() const { return version <= 3; }
    bool hasOffsetsFirst() const { return version == 1; }
};

/// Where the head of a list of values keeps its numbers. It ends in the size of the values.
struct TablePlaces {
    enum class ChunkSize : std::uint8_t { None, First, Last };

    std::uint32_t offsetsAt = 0;
    ChunkSize chunkSize = ChunkSize::None;
};

/// The attribute of a struct that has no bytes of its own: each of its members has an offset.
inline constexpr const char* groupAttribute = "group";
/// The attribute of properties that could only be read in sequence.
inline constexpr const char* inlineAttribute = "inline";
/// The type of an object among another's properties.
inline constexpr const char* nestedTypeName = "NestedObject";

/// A value of an object whose nested objects are inline.
struct InlineValue {
    PropertyUse use;
    std::uint32_t end = 0;
    std::uint32_t depth = 0;  ///< How many nested objects hold it.
    bool opensObject = false; ///< The deeper values that follow are its properties.
};

/// Reads the values of objects: by their offsets, or in sequence where those are lost.
class PropertyTables {
public:
    PropertyTables(plugin::PluginReading& file, const Scope& scope);

    /// Adds the `Properties` that begin at the reader, as those of this class.
    bool read(std::uint32_t classNumber);
    /// Adds the chunk of named values that describes a save to the game's menus.
    bool readCustomInfo();
    /// Adds the number at the reader as the name of its class.
    bool readClass(const std::string& name, plugin::Frame frame = {.traits = unreal::Decides});

private:
    struct Placed {
        PropertyUse use;
        std::uint32_t end;
    };

    std::vector<std::uint32_t> readOffsets();
    std::optional<std::vector<Placed>> place(std::span<const std::uint32_t> offsets,
                                             const std::vector<PropertyUse>& uses, bool needsAll) const;
    bool addPlaced(std::span<const Placed> values, std::string_view owner, bool isStrict);
    bool addValue(const PropertyUse& use, std::string_view owner);
    bool addPlain(const PropertyUse& use, std::string_view owner);
    bool addArray(const PropertyUse& use);
    bool addNumberOrClass(const PropertyUse& use, std::string_view owner);
    bool addNested(const PropertyUse& use);
    bool addInline(std::span<const InlineValue> values, std::string_view owner);
    const Shape& tableShape(const char* name, TablePlaces places, bool isInline);
    const Shape& nestedShape(const std::string& name);

    plugin::PluginReading& m_file;
    Reader& m_in;
    const Scope& m_scope;
    plugin::UntypedValues m_values;
    std::uint32_t m_depth = 0;
};

/// Finds the values of an object whose offsets are lost, by trial. `endsOf` gives the places where a value
/// at an offset could end. Nothing if no reading fills `data` within a time that is linear in its size.
std::optional<std::vector<InlineValue>>
findInlineValues(const Scope& scope, std::uint32_t classNumber, const Reader& data,
                 const std::function<std::vector<std::uint32_t>(const PropertyUse&, std::uint32_t)>& endsOf);

/// Adds the `NOBJ` or `SPWN` chunk at the reader.
bool readObject(plugin::PluginReading& file, const Scope& scope, PropertyTables& tables);
/// Adds the `KILL` chunk at the reader.
bool readDestroyed(plugin::PluginReading& file);

/// Keeps the offsets right, or with `isInline` refuses an edit that changes a size.
std::shared_ptr<const BranchCodec> tableCodec(TablePlaces places, bool isInline);
/// For a list of the chunks with this tag.
std::shared_ptr<const BranchCodec> listCodec(const Scope& scope, std::string_view tag);

} // namespace sw::spud
