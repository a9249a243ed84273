#pragma once

#include "serialization/schema/joining.h"

#include <unordered_map>

namespace sw::schema {

/// A member, and the type that declares it: the one that was asked, or one of its bases.
struct FoundMember {
    enum class Match : std::uint8_t {
        Name,
        Redirect, ///< By an old name that the engine redirects on loading.
        Guid,     ///< By the GUID of a Blueprint member that has another name now.
    };

    const Member* member = nullptr;
    const Type* declaredBy = nullptr;
    Match match = Match::Name;

    explicit operator bool() const { return member != nullptr; }
    const Member* operator->() const { return member; }
};

enum class Presence : std::uint8_t {
    Present,
    Missing, ///< It would lie in a part of the project that was read whole.
    Unknown,
};

/// All that is known about one game. It never changes, so any thread may read it, and what it points to
/// lives as long as it does. Names are compared as Unreal does, ignoring case.
class Schema {
public:
    explicit Schema(Facts facts = {});
    Schema(const Schema&) = delete;
    Schema& operator=(const Schema&) = delete;

    /// With each type once, and each constructor folded into its type.
    const Facts& facts() const { return m_facts; }

    /// By path or short name, through redirects. Null also for a short name that several types have.
    const Type* findType(std::string_view name, std::optional<TypeKind> kind = {}) const;
    /// The struct or enum of `Struct(Item)`, `Enum(EColour)` or `Byte(EOld)`.
    const Type* findType(const TypeName& type) const;
    const Type* baseOf(const Type& type) const;
    /// The type and those of its bases that are known, itself first.
    std::vector<const Type*> lineageOf(const Type& type) const;
    /// Whether `type` is `base`, or derives from it. Nothing where a base that is not known could decide.
    std::optional<bool> derivesFrom(std::string_view type, std::string_view base) const;
    /// Whether every member of it and of all its bases is known. Only then is another name no member.
    bool isComplete(const Type& type) const;

    /// Those of the bases come first.
    std::vector<FoundMember> membersOf(const Type& type) const;
    /// By stored name, else by redirect, else by the GUID that ends the name or that `guid` gives.
    FoundMember findMember(const Type& type, std::string_view name, std::string_view guid = {}) const;
    /// By stored name with or without the enum's, else by redirect. Not by display name.
    const EnumEntry* findEntry(const Type& enumeration, std::string_view name) const;

    /// What a tag calls a declared type: `Class` is `Object`, and so on. `withPackages` is for the tags of
    /// UE 5.4 on, which name the package of each struct and enum.
    TypeName storedType(const TypeName& declared, bool withPackages) const;

    /// Where the redirects lead for a type or an asset; `name` itself if there are none. Empty if removed.
    std::string redirected(std::string_view name) const;
    std::string redirectedTag(std::string_view tag) const;
    /// Of a class, struct, enum or asset, by path, through redirects.
    Presence presenceOf(std::string_view path) const;
    /// By path, or by its package alone, through redirects.
    const Asset* findAsset(std::string_view path) const;
    /// The assets that are known to be of this class or a subclass.
    std::vector<const Asset*> assetsOf(std::string_view className) const;
    /// The classes that are known to be this one or to derive from it.
    std::vector<const Type*> subclassesOf(std::string_view className) const;
    /// The tag, or one below it, which makes it a tag too. Not through redirects.
    const GameplayTag* findTag(std::string_view name) const;

private:
    template <typename Fact>
    using Index = std::unordered_multimap<std::string_view, const Fact*, FoldedHash, FoldedEqual>;

    void correctGuessedStructs();
    void qualifyAmbiguousTypes();
    const Type* typeNamed(std::string_view name, std::optional<TypeKind> kind) const;
    const Asset* assetNamed(std::string_view path) const;
    std::optional<std::string> redirectedOnce(std::string_view name) const;
    const Redirect* redirectWithin(Redirect::Kind kind, const Type& owner, std::string_view name) const;

    Facts m_facts;
    Index<Type> m_types;         ///< By short name.
    Index<Asset> m_assets;       ///< By package.
    Index<Redirect> m_redirects; ///< By the old name.
    std::vector<const Redirect*> m_substringRedirects;
    Index<GameplayTag> m_tags; ///< Each also under the names of its parents.
};

using SchemaPtr = std::shared_ptr<const Schema>;

} // namespace sw::schema
