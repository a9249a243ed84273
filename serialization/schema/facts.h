#pragma once

#include "serialization/tree/value.h"

/// What is known about a game's types, as plain data. Each source gives Facts, and a Schema joins them.
namespace sw::schema {

/// Where two describe one type, the earlier wins.
enum class Source : std::uint8_t { Blueprint, Cpp, Config, Mappings, Engine, Learned };

struct Origin {
    Source source = Source::Learned;
    std::string file{};     ///< Relative to its project or folder, with forward slashes.
    std::uint32_t line = 0; ///< 0 where there is none.

    /// Seen in a save, not declared. Such a fact suggests, and never refuses an edit.
    bool isLearned() const { return source == Source::Learned; }
    bool operator==(const Origin&) const = default;
};

/// A default, or a part of one, that could not be worked out. Unknown is not zero.
///
/// A known default is kept loosely, as its source gave it; defaultOf() in defaults.h makes it exact:
/// - An empty Value is the type's zero, or a struct's own defaults.
/// - A scalar may be text (`True`, `1.5`), and an enum entry may be bare, qualified or a number.
/// - A struct's children are the members that differ. Without names, they are the arguments of a native
///   struct's constructor: `FVector(0, 0, 1)`.
/// - A value of type `Enum` is a name in C++, which counts only as an entry of the member's enum.
/// - A container's children are all of its elements. A map's have a key and a value, in that order.
Value unknownValue(std::string name = {});
bool isUnknown(const Value& value);

struct Member {
    std::string name{}; ///< As saves store it, so with a Blueprint struct member's suffix.
    /// As declared: `Int`, `Class`, `Struct(Item)`, `Array(Enum(EColour))`, `Byte(EOld)`. A struct or an enum
    /// may name its package: `Struct(Item(/Script/Game))`. See Schema::storedType().
    TypeName type{};
    std::uint32_t arraySize = 1; ///< Of a C array; 0 where that is not known.
    Value defaultValue = unknownValue();

    std::string displayName{};
    std::string category{};
    std::string tooltip{};
    std::optional<double> minimum{}, maximum{}; ///< The editor clamps to these.
    std::optional<double> sliderMinimum{}, sliderMaximum{};

    bool transient = false;         ///< Never saved.
    bool deprecated = false;        ///< Still loaded, but no longer saved.
    std::optional<bool> saveGame{}; ///< Marked `SaveGame`; nothing where the source does not say.
    std::string guid{};             ///< A Blueprint variable's 32 hex digits, which outlast a rename.
    /// The class that a reference allows, by path or short name; in a map, that of the values.
    std::string allowedClass{};
    std::string allowedKeyClass{};
    Origin origin{};
};

struct EnumEntry {
    std::string name{}; ///< As saves store it: `EColour::Red`, or `Red` for a plain C++ enum.
    std::optional<std::int64_t> value{};
    std::string displayName{};
    std::string tooltip{};
    bool hidden = false; ///< Valid, but not offered.
    Origin origin{};

    /// Without the enum's name.
    std::string_view shortName() const;
    /// What a designer sees.
    std::string_view label() const { return displayName.empty() ? shortName() : displayName; }
};

enum class TypeKind : std::uint8_t { Class, Struct, Enum };

struct Type {
    TypeKind kind = TypeKind::Struct;
    std::string name{};    ///< As saves store it: `Hero` for AHero, `Item` for FItem, `EColour`, `BP_Door_C`.
    std::string package{}; ///< `/Script/Game` or `/Game/Doors/BP_Door`; empty where it is not known.
    std::string base{};    ///< By path or short name; empty for none.
    std::vector<Member> members{};    ///< Its own, in order.
    std::vector<EnumEntry> entries{}; ///< Of an enum.
    /// Defaults that replace those of its own or inherited members, each with the member's name and index.
    std::vector<Value> overrides{};

    /// All of its own members or entries are listed. Schema::isComplete() also asks its bases.
    bool complete = false;
    /// It writes its own bytes, as Vector does, so a save's parts need not be its members.
    bool native = false;
    /// A constructor that was not read may set any member. A Constructor fact for it clears this.
    bool unreadConstructor = false;

    std::string guid{}; ///< Of a Blueprint struct: 32 hex digits.
    std::string displayName{};
    std::string tooltip{};
    Origin origin{};

    /// `/Script/Game.Hero`, or the name alone.
    std::string path() const { return package.empty() ? name : package + '.' + name; }
};

/// A C++ default constructor that is defined apart from its type.
struct Constructor {
    std::string type{};             ///< By path or short name.
    std::vector<Value> overrides{}; ///< As Type::overrides, in the order in which they take effect.
    bool understood = true;         ///< False if it may also set members that are not listed.
};

struct GameplayTag {
    std::string name{}; ///< `State.Burning`. Its parents are tags too, listed or not.
    std::string comment{};
    Origin origin{};
};

struct Redirect {
    enum class Kind : std::uint8_t {
        Package,
        Object, ///< A class, struct, enum or asset, by path or short name.
        Member,
        EnumEntry,
        Tag,
    };

    Kind kind = Kind::Object;
    std::string owner{}; ///< The type of a member or an entry, by path or short name; empty for any.
    std::string from{};
    std::string to{};       ///< Empty for what was removed on purpose.
    bool substring = false; ///< Of a package: `from` is any part of its name.
    Origin origin{};
};

struct Asset {
    std::string path{};              ///< `/Game/Items/Sword.Sword`.
    std::string className{};         ///< By path or short name; empty where the file could not be read.
    std::string primaryId{};         ///< `Weapon:Sword`, for a primary asset.
    std::string rowStruct{};         ///< Of a data table.
    std::vector<std::string> rows{}; ///< The names of a data table's rows, in order.
    std::vector<std::string> tags{}; ///< The gameplay tags in those rows; see Facts::tagTables.
    Origin origin{};
};

struct Facts {
    std::vector<Type> types{};
    std::vector<Constructor> constructors{};
    std::vector<GameplayTag> tags{};
    std::vector<Redirect> redirects{};
    std::vector<Asset> assets{};
    /// The data tables whose rows list more gameplay tags.
    std::vector<std::string> tagTables{};
    /// What was read whole, so that what it lacks is really gone: `/Game`, `/SomePlugin`, `/Script/Module`.
    std::vector<std::string> roots{};
    /// Where the project lies on this computer, so that its files can be opened; else empty.
    std::string folder{};

    void add(Facts more);
    /// Gives every fact this origin. Each keeps its line.
    void setOrigin(const Origin& origin);
};

/// `Hero` for `/Script/Game.Hero`.
std::string_view shortNameOf(std::string_view path);
/// `/Script/Game` for `/Script/Game.Hero`; empty for a short name.
std::string_view packageOf(std::string_view path);
/// `/Game/A.A` for `DataTable'/Game/A.A'`, which is how Unreal writes a reference as text.
std::string_view withoutClassPrefix(std::string_view reference);
/// `Red` for `EColour::Red`.
std::string_view withoutEnumName(std::string_view entry);

} // namespace sw::schema
