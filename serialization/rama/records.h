#pragma once

#include "serialization/plugin/untyped_values.h"

namespace sw::rama {

/// What a file's header decides, and its new records must follow.
struct Style {
    std::int32_t version = 0;
    unreal::Dialect dialect{};
    schema::SchemaPtr schema{};

    bool hasIdAndTags() const { return version >= 3; }
    bool hasLevels() const { return version >= 4; }
    bool hasStaticObject() const { return version >= 6; }
};

inline constexpr const char* idName = "RamaSave_PersistentActorUniqueID";
inline constexpr const char* tagsName = "RamaSave_SaveTags";
inline constexpr const char* physicsFlagName = "RamaSave_SavePhysicsData";
inline constexpr const char* pawnName = "@pawn";
/// The attribute of an actor's components where each has a list of its own.
inline constexpr const char* namedAttribute = "named";

/// The type of one of the save component's own properties, or null.
const TypeName* pluginTypeOf(std::string_view property);

/// Reads the static object and the actors.
class RecordReader {
public:
    /// A survey reads no values. It shows them to the guesser, and its nodes are to be dropped.
    enum class Pass : std::uint8_t { Trial, Survey, Build };

    RecordReader(plugin::PluginReading& file, const Style& style);

    void setPass(Pass pass) { m_pass = pass; }
    bool sawProperty() const { return m_sawProperty; }

    /// These two keep what precedes a break.
    bool readStaticObject();
    bool readActors();
    bool readActor();
    /// With `given` as its type, or else as the project or a guess has it.
    bool readProperty(std::string_view owner, const TypeName* given = nullptr);

private:
    std::uint32_t readSizeToEnd();
    std::uint32_t readLongCount();
    bool readProperties(std::uint32_t count, std::string_view owner);
    bool readList(const char* name, bool isResizable);
    bool readOwnerPart(std::string_view owner, bool isPawn, bool namesComponents);
    bool readPawn();
    bool readPhysics();
    bool readNamedComponents();
    Shape listShape(std::string name, std::vector<HeadField> headFields) const;

    plugin::PluginReading& m_file;
    Reader& m_in;
    Style m_style;
    plugin::UntypedValues m_values;
    Pass m_pass = Pass::Build;
    std::uint32_t m_written; ///< Where the payload's final zeros begin.
    bool m_savesPhysics = false;
    bool m_sawProperty = false;
};

std::shared_ptr<const BranchCodec> propertyListCodec(const Style& style);
std::shared_ptr<const BranchCodec> actorListCodec(const Style& style);
/// Keeps the id and the tags in an actor's head equal to those among its properties.
std::shared_ptr<const BranchCodec> actorCodec();

} // namespace sw::rama
