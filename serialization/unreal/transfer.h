#pragma once

#include "serialization/tree/shape.h"
#include "serialization/unreal/dialect.h"

namespace sw::unreal {

enum FieldTrait : std::uint8_t {
    Plain = 0,
    Decides = 1, ///< What follows depends on it, so it is read-only.
    Primary = 2,
    Identifies = 4,
    Derived = 8,
    HoldsObject = 16, ///< A new byte array holds an empty property list, not nothing.
};

/// Both directions of a native struct, so that one function describes it. Reading adds a node for each
/// field; writing takes each from the Value's child of that name. After a failure nothing more happens.
class Transfer {
public:
    virtual ~Transfer() = default;

    virtual const Dialect& dialect() const = 0;
    /// `name` and `type` are literals, the type as TypeName::parse() takes it. Returns an integer's or
    /// a bool's value. `fallback` is written when the Value lacks the field.
    virtual std::int64_t field(const char* name, const char* type, unsigned traits = Plain,
                               std::int64_t fallback = 0) = 0;
    /// The same for a string, which it returns.
    virtual std::string string(const char* name, const char* type, unsigned traits = Plain) = 0;
    /// An int32 size and a struct that fills it, which stays opaque if it cannot be decoded.
    virtual void sizedStruct(const char* name, std::string_view structName) = 0;
    /// Passes these bytes if they come next, and keeps them with the next field. Writing leaves them out.
    virtual bool skipMarker(std::string_view marker) = 0;
    virtual void fail(Message why) = 0;
    /// Whether a last field is there that only some builds write.
    virtual bool goesOnWith(const char*) { return true; }
};

using NativeTransfer = void (*)(Transfer&);

} // namespace sw::unreal
