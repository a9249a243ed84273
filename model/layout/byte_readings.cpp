#include "model/layout/byte_readings.h"

#include "serialization/archive/reader.h"
#include "serialization/tree/basic_codecs.h"
#include "serialization/tree/ticks.h"

namespace sw {
namespace {

constexpr std::size_t shortestFoundString = 4;
constexpr std::size_t longestShownString = 200;

std::string fixedReading(Primitive primitive, ByteView bytes)
{
    const Shape shape = primitiveShape(primitive);
    return bytes.size() < shape.packedSize
        ? ""
        : toText(shape.codec->decode({{}, bytes.first(shape.packedSize), {}}));
}

std::string stringReading(ByteView bytes)
{
    constexpr std::size_t longestTried = 1 << 16;
    Reader in(bytes.first(std::min(bytes.size(), longestTried)));
    const std::string text = in.readString();
    return in.ok() ? '"' + text + '"' : "";
}

/// Almost any number is some date, so only those in the age of computers are shown.
std::string dateReading(ByteView bytes)
{
    constexpr std::int64_t year2100 = 662'380'416'000'000'000;
    const auto ticks = Reader(bytes).read<std::int64_t>();
    return ticks >= unixEpochTicks && ticks < year2100 ? isoFromTicks(ticks).value_or("") : "";
}

/// How many printable characters of `width` bytes each begin at `at`.
std::size_t printableRun(ByteView bytes, std::size_t at, std::size_t width)
{
    std::size_t end = at;
    while (end + width <= bytes.size() && bytes[end] >= ' ' && bytes[end] <= '~'
           && (width == 1 || bytes[end + 1] == 0))
        end += width;
    return (end - at) / width;
}

} // namespace

std::vector<ByteReading> readingsOf(ByteView bytes)
{
    return {
        {"int32", fixedReading(Primitive::Int32, bytes)},
        {"float", fixedReading(Primitive::Float, bytes)},
        {"double", fixedReading(Primitive::Double, bytes)},
        {"FString", stringReading(bytes)},
        {"uint8", fixedReading(Primitive::UInt8, bytes)},
        {"int64", fixedReading(Primitive::Int64, bytes)},
        {"FDateTime", dateReading(bytes)},
        {"uint32", fixedReading(Primitive::UInt32, bytes)},
        {"int16", fixedReading(Primitive::Int16, bytes)},
        {"uint16", fixedReading(Primitive::UInt16, bytes)},
        {"int8", fixedReading(Primitive::Int8, bytes)},
        {"uint64", fixedReading(Primitive::UInt64, bytes)},
        {"FGuid", fixedReading(Primitive::Guid, bytes)},
    };
}

std::vector<FoundString> findStrings(ByteView bytes, std::size_t most, const Progress* progress)
{
    std::vector<FoundString> found;
    for (std::size_t at = 0; at < bytes.size() && found.size() < most && !isCancelled(progress);) {
        const std::size_t width = at + 1 < bytes.size() && bytes[at + 1] == 0 ? 2 : 1;
        const std::size_t length = printableRun(bytes, at, width);
        if (length < shortestFoundString) {
            ++at;
            continue;
        }
        FoundString& string = found.emplace_back(
            FoundString{static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(length * width), {}});
        for (std::size_t index = 0; index < std::min(length, longestShownString); ++index)
            string.text += static_cast<char>(bytes[at + index * width]);
        at += string.size;
    }
    return found;
}

} // namespace sw
