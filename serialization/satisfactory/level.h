#pragma once

#include "serialization/satisfactory/game_types.h"
#include "serialization/unreal/reader_impl.h"

#include <optional>

/// A level stores its objects' headers in one list and their bodies in another. The tree joins each pair
/// as one node, with the body as its detached `Data`, so no edit can put the two lists out of step.
namespace sw::satisfactory {

inline constexpr const char* objectsName = "Objects";
inline constexpr const char* dataName = "Data";
inline constexpr const char* destroyedWithHeadersName = "DestroyedWithHeaders";
inline constexpr const char* bodySizeName = "@size";

/// The keys of a body's Shape::attributes.
inline constexpr const char* versionAttribute = "objectVersion";
inline constexpr const char* migrateAttribute = "migrate";
inline constexpr const char* versionDataAttribute = "versionData";

/// All that the layout of a level depends on.
struct LevelForm {
    std::int32_t saveVersion = 0;
    std::int32_t levelVersion = 0;
    bool isBlueprint = false;
    std::string versionData{}; ///< The bytes of the level's block, else of the file's.

    std::uint8_t lengthWidth() const { return saveVersion >= Unreal5 && !isBlueprint ? 8 : 4; }
    /// Before there were sublevels, the two lists had no lengths.
    std::uint8_t listLengthWidth() const { return saveVersion >= Sublevels ? lengthWidth() : 0; }
    bool hasObjectVersions() const { return levelVersion >= Partitioned && !isBlueprint; }
};

enum class LevelKind : std::uint8_t { Named, Persistent };

/// The fields that follow a level's two lists.
void transferLevelEnd(unreal::Transfer& ar, std::int32_t saveVersion, LevelKind kind);
const char* destroyedListType(std::int32_t saveVersion, LevelKind kind);

class LevelReader {
public:
    explicit LevelReader(unreal::PropertyReader& reader);

    /// Adds one level. In Mode::Truncated, one that breaks off keeps the objects that are whole.
    unreal::Outcome readLevel(Reader& in, const LevelForm& file, LevelKind kind, unreal::Mode mode);
    /// Adds `Objects`, and the list of destroyed actors that may follow the headers.
    unreal::Outcome readObjects(Reader& in, const LevelForm& form, LevelKind kind, unreal::Mode mode);
    /// Adds one object, from a reader of headers and one of bodies.
    bool readObject(Reader& headers, Reader& bodies, const LevelForm& form);

private:
    struct BodyKind {
        unreal::FormCache* cache;
        const Shape* outline;
    };

    /// The length of the list of headers at `in`. Where the file records none, the headers are passed over.
    std::uint64_t readHeadersLength(Reader& in, const LevelForm& form);
    bool readBody(Reader& in, const LevelForm& form, bool isActor);
    const BodyKind& bodyKind(const LevelForm& form, std::int32_t version, std::int32_t migrate,
                             ByteView suffix);
    const Shape& objectsShape(const LevelForm& form, bool broken);
    const Shape& levelShape(const LevelForm& form, LevelKind kind, bool broken);

    unreal::PropertyReader::Impl& m_impl;
    SegmentBuilder& m_builder;
    unreal::Form& m_headerFields;
    unreal::Form& m_linkFields;
    unreal::Form& m_levelFields;
    const Shape& m_blank;
    const Shape& m_actor;
    const Shape& m_component;
    std::map<std::tuple<std::int32_t, std::int32_t, bool, std::size_t, std::string_view>, BodyKind>
        m_bodyKinds;
    std::deque<std::string> m_keyTexts;
};

/// Writes a level, or the root, with the lengths and the second list that its children do not hold.
std::shared_ptr<const BranchCodec> frameCodec(std::uint8_t lengthWidth);
std::shared_ptr<const BranchCodec> objectListCodec(const LevelForm& form);
std::shared_ptr<const BranchCodec> levelListCodec(const LevelForm& file);

} // namespace sw::satisfactory
