#pragma once

#include "serialization/archive/result.h"
#include "serialization/tree/type_name.h"

#include <cstdint>
#include <map>
#include <memory>

namespace sw {

class BranchCodec;
class Stream;
class ValueCodec;
struct StreamMeasure;

enum class Kind : std::uint8_t {
    Bool,
    Integer,
    Float,
    String,
    Guid,
    ByteArray, ///< Known to be plain bytes.
    Opaque,    ///< Not decoded; Shape::note says why.
    Struct,    ///< Named children. This and what follows are branches.
    Array,
    Set,
    Map, ///< Of Role::MapEntry structs, each with `key` and `value`.
};

/// What a node means beyond its Kind; editors and the object graph go by it.
enum class Role : std::uint8_t {
    None,
    Name,
    Enum,
    Reference,     ///< An object's path: a string, or a struct whose primary child is one.
    SoftReference, ///< A string: `/Package.Asset:SubPath`.
    DateTime,
    Timespan,
    Text,       ///< An FText; its primary child, if it has one, is the string.
    Vector,     ///< A few numbers that fit one row.
    Rotator,    ///< Pitch, Yaw, Roll, in degrees.
    Quaternion, ///< X, Y, Z, W.
    Color,      ///< R, G, B, A in any order, as bytes or as linear floats.
    Transform,  ///< Rotation, Translation, Scale3D; in a tagged one each may be absent.
    Properties, ///< An object's serialized properties, such as a byte array that holds them.
    Header,
    MapEntry,
    Optional,     ///< An array of at most one element.
    ScriptObject, ///< An object declared in script text.
    ScriptCall,   ///< A call in script text; its elements are the arguments.
    ScriptValue,  ///< A string that script may read as a number, a vector or an object's name.
};

/// A number in a node's head that the writer keeps right.
struct HeadField {
    enum class Holds : std::uint8_t {
        ChildCount,
        ByteSize,
        EndOffset, ///< Where the node ends in the payload. Its ancestors need Shape::holdsOffsets.
    };

    Holds holds = Holds::ByteSize;
    std::uint32_t at = 0;   ///< From the node's first byte.
    std::uint32_t from = 0; ///< A ByteSize counts from here to the node's end.
    std::uint8_t width = 4;
    std::uint32_t beforeEnd = 0; ///< A ByteSize leaves out this many of the last bytes.
};

/// Facts that a format needs to write a value again, and that mean nothing to other code.
using Attributes = std::map<std::string, std::string>;

/// Of a broken branch: the hex of the tail that would close it.
inline constexpr const char* endingAttribute = "ending";
/// Of a name that is written differently, such as `a[0]` or `a[1,2]`.
inline constexpr const char* spellingAttribute = "spelling";

/// All that nodes of one name and type have in common.
struct Shape {
    std::string name{};           ///< As stored. Empty for elements.
    std::uint32_t arrayIndex = 0; ///< Within a C array.
    TypeName type{};
    Kind kind = Kind::Struct;
    Role role = Role::None;

    bool guessed = false;    ///< The file does not record the type; `note` says more.
    bool readOnly = false;   ///< The layout of other bytes depends on it.
    bool derived = false;    ///< A count, size or hash that saving keeps right. Never edited or compared.
    bool resizable = false;  ///< Children may be added, removed and moved.
    bool pinned = false;     ///< Stays in its place although its parent is resizable.
    bool primary = false;    ///< Stands for its parent, as a text's string does.
    bool identifies = false; ///< Its value tells its parent from the parent's siblings.
    bool detached = false;   ///< Its bytes lie outside its parent's; an ancestor's codec writes it.
    bool scattered = false;  ///< Holds a detached node that is written by one of its ancestors.
    bool broken = false;     ///< The file breaks off or is damaged here; see salvage().
    /// An EndOffset lies below it, so it is never copied whole: it may have moved.
    bool holdsOffsets = false;

    const ValueCodec* codec = nullptr;           ///< Of a leaf. Static, or kept alive by `keepAlive`.
    std::shared_ptr<const BranchCodec> branch{}; ///< Makes new children, or writes them in its own way.
    std::shared_ptr<const void> keepAlive{};
    std::vector<HeadField> headFields{};

    /// Packed shapes have children of fixed size, which take no memory; see SegmentBuilder::packed().
    std::uint32_t packedSize = 0;        ///< Of one value of this shape, if that is fixed.
    std::uint32_t packedDescendants = 0; ///< The number of nodes below one such value.
    std::vector<const Shape*> members{}; ///< Of a packed struct.
    const Shape* element = nullptr;      ///< Of a packed array.

    std::vector<std::string> choices{}; ///< An enum's values, where they are known.
    std::optional<Error> note{};        ///< Why it is opaque or a guess, or a remark for the user.
    Attributes attributes{};

    bool mayBePacked = false;                       ///< A byte array that begins like a compressed stream.
    std::shared_ptr<const Stream> stream{};         ///< Of bytes that were unpacked; see stream.h.
    std::shared_ptr<const StreamMeasure> measure{}; ///< Of a derived number beside them.

    std::uint32_t id = 0; ///< Its place in its segment's table.

    bool isLeaf() const { return kind < Kind::Struct; }
    bool isSequence() const { return kind > Kind::Struct; }
    bool isPacked() const { return element != nullptr || !members.empty(); }
    /// Also for a script's `a[0]`, which is not its `a`.
    bool hasIndex() const;
    /// The name without the `_5_<32 hex digits>` that ends a Blueprint member's.
    std::string_view label() const;
};

inline constexpr const char* headerName = "@header";
/// Of the member that holds the class of a Role::ScriptObject.
inline constexpr const char* classMemberName = "@class";
/// Of the fields that come before a file's properties.
Shape headerShape(std::string name = headerName);

std::string_view blueprintLabel(std::string_view storedName);

} // namespace sw
