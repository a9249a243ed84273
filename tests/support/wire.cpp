#include "tests/support/wire.h"

namespace sw::test::wire {
namespace {

Data littleEndian(std::uint64_t bits, int size)
{
    Data bytes;
    for (int index = 0; index < size; ++index)
        bytes += static_cast<char>(bits >> (8 * index));
    return bytes;
}

Data propertyType(std::string_view type)
{
    return str(Data(type) + "Property");
}

Data sizeOf(const Data& bytes)
{
    return littleEndian(bytes.size(), 4);
}

} // namespace

Data hex(std::string_view digits)
{
    return dataOf(fromHex(digits).value());
}

Data u8(int value)
{
    return littleEndian(static_cast<std::uint64_t>(value), 1);
}

Data i32(std::int64_t value)
{
    return littleEndian(static_cast<std::uint64_t>(value), 4);
}

Data i64(std::int64_t value)
{
    return littleEndian(static_cast<std::uint64_t>(value), 8);
}

Data f32(float value)
{
    return littleEndian(std::bit_cast<std::uint32_t>(value), 4);
}

Data f64(double value)
{
    return littleEndian(std::bit_cast<std::uint64_t>(value), 8);
}

Data str(std::string_view text)
{
    return text.empty() ? i32(0) : counted(Data(text) + '\0');
}

Data none()
{
    return str("None");
}

Data counted(const Data& bytes)
{
    return sizeOf(bytes) + bytes;
}

Data tag(std::string_view name, std::string_view type, const Data& value, const Data& extra, int index)
{
    return str(name) + propertyType(type) + sizeOf(value) + i32(index) + extra + u8(0) + value;
}

Data intTag(std::string_view name, int value)
{
    return tag(name, "Int", i32(value));
}

Data floatTag(std::string_view name, float value)
{
    return tag(name, "Float", f32(value));
}

Data boolTag(std::string_view name, bool value)
{
    return tag(name, "Bool", {}, u8(value ? 1 : 0));
}

Data stringTag(std::string_view name, std::string_view text, std::string_view type)
{
    return tag(name, type, str(text));
}

Data structTag(std::string_view name, std::string_view structName, const Data& value)
{
    return tag(name, "Struct", value, str(structName) + Data(16, '\0'));
}

Data arrayTag(std::string_view name, std::string_view elementType, int count, const Data& elements)
{
    return tag(name, "Array", i32(count) + elements, propertyType(elementType));
}

Data structArrayTag(std::string_view name, std::string_view structName, int count, const Data& elements)
{
    return arrayTag(name, "Struct", count, structTag(name, structName, elements));
}

Data mapTag(std::string_view name, std::string_view keyType, std::string_view valueType, int count,
            const Data& pairs)
{
    return tag(name, "Map", i32(0) + i32(count) + pairs, propertyType(keyType) + propertyType(valueType));
}

Data blobTag(std::string_view name, const Data& properties)
{
    return tag(name, "Array", counted(properties + none() + i32(0)), propertyType("Byte"));
}

Data typeNode(std::string_view name, const std::vector<Data>& parameters)
{
    Data bytes = str(name) + littleEndian(parameters.size(), 4);
    for (const Data& parameter : parameters)
        bytes += parameter;
    return bytes;
}

Data tag54(std::string_view name, const Data& type, const Data& value, int flags, const Data& optionalFields)
{
    return str(name) + type + sizeOf(value) + u8(flags) + optionalFields + value;
}

Data gvas(const Data& properties, int ue5)
{
    const Data versions = ue5 == 0
        ? i32(2) + i32(522) + hex("0400 1b00 0200")
        : i32(3) + i32(522) + i32(ue5) + hex(ue5 < 1012 ? "0500 0300 0200" : "0500 0400 0400");
    const Data editorVersion = hex("ed68b0e4 e94294f4 0bda31a2 41bb462e") + i32(40);
    return "GVAS" + versions + i32(0) + str("main") + i32(3) + i32(1) + editorVersion
        + str("/Script/Test.TestSave") + (ue5 >= 1011 ? u8(0) : Data()) + properties + none() + i32(0);
}

Slice slice(const Data& data)
{
    return Slice(toBytes(asBytes(data)));
}

Data dataOf(ByteView bytes)
{
    return Data(asText(bytes));
}

} // namespace sw::test::wire
