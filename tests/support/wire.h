#pragma once

#include "serialization/archive/bytes.h"

#include <string>

/// Unreal's bytes spelled out for fixtures, from the format's description. Nothing here uses our own writer.
/// Bytes are held in a std::string so that pieces join with `+`.
namespace sw::test::wire {

using Data = std::string;

Data hex(std::string_view digits);
Data u8(int value);
Data i32(std::int64_t value);
Data i64(std::int64_t value);
Data f32(float value);
Data f64(double value);
/// An ASCII FString.
Data str(std::string_view text);
Data none();
/// An int32 count, then the bytes.
Data counted(const Data& bytes);

/// A property with a tag of UE 4.12 to 5.3. `type` is without "Property"; `extra` are the type's tag fields.
Data tag(std::string_view name, std::string_view type, const Data& value, const Data& extra = {},
         int index = 0);
Data intTag(std::string_view name, int value);
Data floatTag(std::string_view name, float value);
Data boolTag(std::string_view name, bool value);
/// `type` is Str, Name or Object.
Data stringTag(std::string_view name, std::string_view text, std::string_view type = "Str");
Data structTag(std::string_view name, std::string_view structName, const Data& value);
Data arrayTag(std::string_view name, std::string_view elementType, int count, const Data& elements);
Data structArrayTag(std::string_view name, std::string_view structName, int count, const Data& elements);
Data mapTag(std::string_view name, std::string_view keyType, std::string_view valueType, int count,
            const Data& pairs);
/// A byte array that holds an object's properties.
Data blobTag(std::string_view name, const Data& properties);

/// A node of a UE 5.4 type tree: `typeNode("ArrayProperty", {typeNode("IntProperty")})`.
Data typeNode(std::string_view name, const std::vector<Data>& parameters = {});
/// A property with a tag of UE 5.4 on. `optionalFields` follow the flags.
Data tag54(std::string_view name, const Data& type, const Data& value, int flags = 0,
           const Data& optionalFields = {});

/// A whole GVAS file around these properties: 4.27, or UE5 where `ue5` is given (1009 is 5.3, 1012 is 5.4).
Data gvas(const Data& properties, int ue5 = 0);

Slice slice(const Data& data);
Data dataOf(ByteView bytes);

} // namespace sw::test::wire
