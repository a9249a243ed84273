#pragma once

#include "serialization/tree/basic_codecs.h"
#include "serialization/unreal/transfer.h"

namespace sw::unreal {

/// How values of one type lie in bytes. The reader and the encoder both go by it.
struct Wire {
    enum class How : std::uint8_t {
        Unknown,
        Leaf, ///< `primitive`.
        SoftPath,
        OptionalString, ///< A 4-byte bool, and a string if it is true.
        Fixed,          ///< `members`, each of fixed size.
        Native,         ///< `transfer`.
        List,           ///< Tagged properties; a new value has `members`.
        ByteArray,
        Array,
        Optional,
        Set,
        Map,
    };
    struct Member {
        std::string name;
        TypeName type;
    };

    How how = How::Unknown;
    Role role = Role::None;
    Primitive primitive = Primitive::ByteArray;
    std::vector<Member> members{};
    NativeTransfer transfer = nullptr;

    static Wire native(NativeTransfer transfer, Role role = Role::None)
    {
        return {.how = How::Native, .role = role, .transfer = transfer};
    }
};

/// The types that one game writes in its own way. They win over the engine's.
class GameStructs {
public:
    virtual ~GameStructs() = default;
    virtual std::optional<Wire> find(const TypeName& type) const = 0;
};

Wire wireOf(const TypeName& type, const Dialect& dialect);

/// Whether a tag can have this type. The others exist only inside native structs and headers.
bool isPropertyType(const TypeName& type);
/// `Vector` becomes `Struct(Vector)`, also within containers. With `withPackages`, the engine's own
/// structs get the package that a type tree gives them.
TypeName asPropertyType(TypeName type, bool withPackages);
/// The type as the engine's tags spell it: a `Class` is tagged `Object`.
TypeName asTagType(TypeName type, const Dialect& dialect);
/// Refuses a type that the engine never writes in a tag, and so would skip when it loads one.
Status checkTagType(const TypeName& type);

} // namespace sw::unreal
