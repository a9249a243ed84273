#include "serialization/unreal/object_start.h"

#include "serialization/unreal/reader_impl.h"

namespace sw::unreal {
namespace {

std::array<Dialect, 5> tagStylesNear(const Dialect& likely, bool hasControlByte)
{
    Dialect typeTree = Dialect::assumedFor(true, true);
    Dialect classic = Dialect::assumedFor(false, likely.doubles);
    typeTree.game = likely.game;
    classic.game = likely.game;
    if (hasControlByte && !likely.controlByte())
        return {typeTree, Dialect::ofPackage(522, 1011), typeTree, typeTree, typeTree};
    return {likely, typeTree, classic, Dialect::ofPackage(482, 0), Dialect::ofPackage(440, 0)};
}

} // namespace

std::optional<ObjectStart> findObjectStart(PropertyReader::Impl& reader, const Reader& in,
                                           const Dialect& likely)
{
    const ByteView bytes = in.rest();
    constexpr Byte hasOperation = 0x02;
    const auto opens = [&](std::size_t at) {
        return at < bytes.size() && (atListEnd(bytes.subspan(at)) || atTag(bytes.subspan(at)));
    };
    std::uint32_t controlSize = 0;
    if (!opens(0)) {
        controlSize = bytes.empty() ? 0 : bytes[0] == 0 ? 1 : bytes[0] == hasOperation ? 2 : 0;
        if (controlSize == 0 || !opens(controlSize))
            return std::nullopt;
    }
    if (atListEnd(bytes.subspan(controlSize))) {
        // Packed data may begin with the name None too, so an empty list must end as an object does.
        const std::string_view after = asText(bytes.subspan(controlSize + listEndSize));
        if (!after.empty() && !after.starts_with(std::string_view("\0\0\0\0", usualZeros)))
            return std::nullopt;
    }
    for (const Dialect& dialect : tagStylesNear(likely, controlSize != 0)) {
        Reader trial = in;
        trial.skip(controlSize);
        if (reader.probeTags(trial, reader.cache(dialect)))
            return ObjectStart{dialect, controlSize};
    }
    return std::nullopt;
}

} // namespace sw::unreal
