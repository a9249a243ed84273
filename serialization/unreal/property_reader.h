#pragma once

#include "serialization/archive/reader.h"
#include "serialization/tree/codec.h"
#include "serialization/tree/segment_builder.h"
#include "serialization/unreal/dialect.h"

namespace sw::unreal {

/// Reads Unreal's properties and values into a builder, for the formats that are made of them.
/// Each function reads at `in`'s offset. When it returns false, `in` holds the reason, and the caller
/// rolls the builder back. Keep one reader for a whole segment: it caches shapes.
class PropertyReader {
public:
    explicit PropertyReader(SegmentBuilder& builder);
    ~PropertyReader();

    /// Adds a node for each property, and leaves `in` on the `None` that ends them.
    bool readProperties(Reader& in, const Dialect& dialect);
    /// Adds one node for a value with no tag, as it stands in an array: `Text`, `SoftObject`, `Struct(Box)`.
    bool readValue(Reader& in, const std::string& name, const TypeName& type, const Dialect& dialect);
    /// Adds one node for a byte array that fills `in` to its end. If the bytes hold properties, in `likely`
    /// or any other dialect, these are its children. `asBytes` is its shape otherwise, with its head
    /// fields; its head runs from `begin` to `in`'s offset.
    bool readByteArray(Reader& in, const Shape& asBytes, std::uint32_t begin, const Dialect& likely);

    class Impl;
    Impl& impl() { return *m_impl; }

private:
    std::unique_ptr<Impl> m_impl;
};

/// The size of the name `None` that ends a property list.
inline constexpr std::uint32_t listEndSize = 9;
/// The children that hold what follows the properties, and what could not be read of a container.
inline constexpr const char* prefixName = "@prefix";
inline constexpr const char* trailerName = "@trailer";
inline constexpr const char* undecodedName = "@undecoded";

/// For Shape::branch of a resizable struct whose children are properties: it adds new ones.
std::shared_ptr<const BranchCodec> propertyListCodec(const Dialect& dialect);

/// Appends a value with no tag, as PropertyReader::readValue() reads it.
Status encodeValue(Bytes& out, const TypeName& type, const Value& value, const Dialect& dialect);
/// Appends `properties` with their tags, and `None`.
Status encodeProperties(Bytes& out, std::span<const Value> properties, const Dialect& dialect);
/// Appends the contents of a byte array, without their count: plain bytes, or an object's properties.
Status encodeByteArray(Bytes& out, const Value& value, const Dialect& dialect);

} // namespace sw::unreal
