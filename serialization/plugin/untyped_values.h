#pragma once

#include "serialization/plugin/likely_types.h"
#include "serialization/plugin/plugin_reading.h"
#include "serialization/schema/schema.h"

namespace sw::plugin {

/// Reads values whose type the file does not record: as the game's project declares them, or else by a
/// guess. Each value is the rest of the reader's region.
class UntypedValues {
public:
    /// Which property a value is of.
    struct Property {
        std::string_view owner; ///< A class by path or name; empty where it may be any.
        std::string_view path;  ///< A member's name, after those of the structs that hold it: `Stats/Armour`.
        bool isContainer = false;
    };

    UntypedValues(PluginReading& file, schema::SchemaPtr schema);

    /// For a file that records no versions: a dialect to try where the file's own does not fit.
    void alsoTry(const unreal::Dialect& dialect) { m_otherDialects.push_back(dialect); }
    /// Shows a value ahead of add(), so that all values of one property get one guess.
    void observe(const Property& property);
    /// Adds the value. False if no type fits, so that it was added as undecoded bytes.
    bool add(const Property& property, Frame frame);
    /// Null where the project does not tell.
    const TypeName* declaredType(const Property& property);
    /// Where a container that begins at the reader could end, if its region is not known.
    std::vector<std::uint32_t> possibleEnds();

private:
    struct Guess {
        TypeName type;
        unreal::Dialect dialect;
        bool isBlind = false;
    };
    struct Evidence {
        std::vector<ByteRange> samples; ///< The one that tells most is first.
        std::optional<Guess> guess;
    };

    ByteView bytesAt(ByteRange range) const;
    std::vector<unreal::Dialect> dialects() const;
    const schema::Member* memberOfAnyClass(std::string_view name);
    std::optional<Guess> guess(std::span<const ByteRange> samples, const Property& property);
    Look lookAs(const Guess& guess, ByteRange range);
    bool addAs(const TypeName& type, const unreal::Dialect& dialect, const Frame& frame);
    void addEmptyContainer(const Frame& frame);

    PluginReading& m_file;
    schema::SchemaPtr m_schema;
    std::vector<unreal::Dialect> m_otherDialects;
    std::unordered_map<std::string, Evidence> m_evidence;
    /// Null for a name that classes give different types.
    std::unordered_map<std::string_view, const schema::Member*> m_membersByName;
};

} // namespace sw::plugin
