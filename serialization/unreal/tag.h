#pragma once

#include "serialization/archive/reader.h"
#include "serialization/tree/codec.h"
#include "serialization/unreal/dialect.h"

namespace sw::unreal {

inline constexpr std::string_view listEnd{"\5\0\0\0None\0", 9};

inline bool atListEnd(ByteView bytes)
{
    return asText(bytes).starts_with(listEnd);
}

/// Whether a name and a `...Property` type come next. Binary data practically never passes.
bool atTag(ByteView bytes);

/// What precedes a property's value, in any dialect.
struct Tag {
    std::string name{};
    TypeName type{};
    std::uint32_t arrayIndex = 0;
    std::string propertyGuid{}; ///< As hex; empty for none.
    bool native = false;
    bool skipped = false;
    bool boolValue = false;
};

/// Where a tag keeps what differs between uses of it, counted from its first byte.
struct TagOffsets {
    std::uint32_t size = 0;
    std::uint32_t boolValue = 0;
};

/// For a package, which writes each name as a place in its table.
class NameTable {
public:
    virtual ~NameTable() = default;
    /// Moves past a name and returns it as a whole FString, or nothing after failing `in`.
    virtual ByteView take(Reader& in) = 0;
};

/// Checks a tag and moves past it. It builds `tag` only if one is given, since most tags are known already.
bool readTag(Reader& in, const Dialect& dialect, TagOffsets& offsets, Tag* tag, NameTable* names = nullptr);
/// Appends a tag with a size of zero.
Result<TagOffsets> appendTag(Bytes& out, const Tag& tag, const Dialect& dialect);

/// For a bool whose value lies in its tag.
std::shared_ptr<const ValueCodec> tagBoolCodec(const TagOffsets& offsets, const Dialect& dialect);

/// Stands for the enum of a byte whose old tag does not name it.
inline constexpr const char* unnamedEnum = "Enum";

} // namespace sw::unreal
