#pragma once

#include "serialization/format/format.h"
#include "serialization/path/path.h"

#include <QByteArray>
#include <QString>

#include <array>

namespace sw {

/// What a field of a record tells about its object.
enum class RecordField : std::uint8_t {
    Name,
    Class,
    Path,  ///< The object's own path, which ends in its name.
    Level, ///< The name of the level that an actor is in.
    Properties,
    Transform,
    OuterPath,
    OuterIndex, ///< From 0 a record of the same list, -1 none, from -2 down an external outer.
    OuterName,
    IsActor,
};
inline constexpr std::size_t recordFieldCount = 10;

/// Names from a record down to one of its fields.
using FieldRoute = std::vector<std::string>;

/// What a profile says about some records. docs/objects.md gives the file format.
struct RecordRule {
    std::vector<Path> at;                              ///< Lists of records, or single ones.
    bool ignore = false;                               ///< They only look like records.
    std::array<FieldRoute, recordFieldCount> fields{}; ///< Guessed where empty.
    FieldRoute childList{};                            ///< An array of references to the object's children.
    FieldRoute placedInLevel{};   ///< A flag of the actors that the level makes, and the save only changes.
    std::string externalOuters{}; ///< A sibling of the list.
    std::vector<std::string> parallel{}; ///< Siblings of the list that have an element for each record.
    bool unsavedChildren = false;        ///< A reference may lead to a child that has no record.
};

/// What a profile says about links by GUID.
struct LinkRule {
    std::vector<Path> to;     ///< The GUIDs that identify what holds them.
    std::vector<Path> from{}; ///< The GUIDs that lead there. Any, when empty.
};

struct Profile {
    std::vector<std::string> formats{};     ///< Any when empty.
    std::vector<std::string> saveClasses{}; ///< Any when empty.
    bool guess = true;                      ///< Whether to look for records beyond those listed.
    std::vector<RecordRule> records{};
    std::vector<LinkRule> links{};

    static Result<Profile> parse(const QByteArray& json);
    bool appliesTo(const SaveInfo& info) const;
};

/// Profiles in order of precedence.
class Profiles {
public:
    explicit Profiles(std::vector<std::shared_ptr<const Profile>> profiles)
        : m_profiles(std::move(profiles))
    {
    }
    static const Profiles& builtIn();

    const std::vector<std::shared_ptr<const Profile>>& all() const { return m_profiles; }

private:
    std::vector<std::shared_ptr<const Profile>> m_profiles;
};

/// A profile file, or each `*.json` of a folder, ahead of the built-in profiles.
Result<std::shared_ptr<const Profiles>> loadProfiles(const QString& path);

} // namespace sw
