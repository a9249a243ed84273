#include "serialization/unreal/broken_data.h"

#include "serialization/container/damage.h"
#include "serialization/unreal/gvas_header.h"
#include "serialization/unreal/tag.h"

#include <algorithm>

namespace sw::unreal {
namespace {

/// Takes a number of `size` bytes, or as much of it as there is.
std::uint32_t takeBrokenNumber(ByteView& bytes, std::size_t size = 4)
{
    std::uint32_t number = 0;
    size = std::min(size, bytes.size());
    for (std::size_t at = 0; at < size; ++at)
        number |= std::uint32_t{bytes[at]} << (8 * at);
    bytes = bytes.subspan(size);
    return number;
}

void passBrokenBytes(ByteView& bytes, std::size_t size)
{
    bytes = bytes.subspan(std::min(size, bytes.size()));
}

} // namespace

bool passBrokenName(ByteView& bytes)
{
    constexpr std::uint32_t longest = 1024;
    const std::uint32_t length = takeBrokenNumber(bytes);
    if (bytes.empty() || length < 2 || length > longest)
        return bytes.empty() && length <= longest;
    const ByteView text = bytes.first(std::min<std::size_t>(length - 1, bytes.size()));
    const bool isClosed = length > bytes.size() || bytes[length - 1] == 0;
    passBrokenBytes(bytes, length);
    return isClosed
        && std::all_of(text.begin(), text.end(), [](Byte byte) { return byte >= ' ' && byte < 0x7F; });
}

bool breaksOffInTag(ByteView bytes)
{
    bytes = withoutFinalZeros(bytes);
    if (!passBrokenName(bytes))
        return false;
    ByteView type = bytes;
    const std::uint32_t typeLength = takeBrokenNumber(type);
    return bytes.empty()
        || (typeLength >= sizeof("IntProperty") && typeLength < 64 && passBrokenName(bytes) && bytes.empty());
}

std::optional<Dialect> dialectOfBrokenList(ByteView bytes, const Dialect& likely)
{
    constexpr std::size_t longestTag = 512;
    const std::size_t written = withoutFinalZeros(bytes).size();
    std::optional<Dialect> best;
    std::size_t mostTags = 0;
    for (const Dialect& dialect :
         {likely, Dialect::assumedFor(true, true), Dialect::assumedFor(false, likely.doubles),
          Dialect::ofPackage(482, 0), Dialect::ofPackage(440, 0)}) {
        Reader in(bytes);
        std::size_t tags = 0;
        bool breaksOff = false;
        while (!breaksOff && !atListEnd(in.rest())) {
            const std::uint32_t begin = in.offset();
            Tag tag;
            TagOffsets offsets;
            if (!readTag(in, dialect, offsets, &tag)) {
                const ByteView rest = bytes.subspan(begin);
                // Of a first tag, the name and the type alone say too little: a table of names has those too.
                breaksOff =
                    tags > 0 && (breaksOffInTag(rest) || (atTag(rest) && written - begin < longestTag));
                break;
            }
            if (tags++ == 0 && tag.arrayIndex != 0)
                break;
            breaksOff = !in.skip(load<std::uint32_t>(bytes.data() + begin + offsets.size));
        }
        if (atListEnd(in.rest()) && in.ok())
            return std::nullopt;
        if (breaksOff && tags > mostTags) {
            best = dialect;
            mostTags = tags;
        }
    }
    return best;
}

bool breaksOffInGvasHeader(ByteView bytes)
{
    bytes = withoutFinalZeros(bytes);
    passBrokenBytes(bytes, gvasMagic.size());
    const std::uint32_t version = takeBrokenNumber(bytes);
    const std::uint32_t ue4 = takeBrokenNumber(bytes);
    const std::uint32_t ue5 = version == 3 ? takeBrokenNumber(bytes) : 0;
    const std::uint32_t major = takeBrokenNumber(bytes, 2);
    passBrokenBytes(bytes, 8); // The rest of the engine's version.
    if (version > 0xFF || ue4 > 0xFFFF || ue5 > 0xFFFF || major > 9 || !passBrokenName(bytes))
        return false;
    if (version >= 2 && hasCustomVersions(bytes)) {
        constexpr std::uint32_t mostVersions = 1000;
        const std::uint32_t format = takeBrokenNumber(bytes);
        const std::uint32_t count = takeBrokenNumber(bytes);
        if (format != 3 || count > mostVersions)
            return bytes.empty();
        passBrokenBytes(bytes, std::size_t{count} * 20);
    }
    return passBrokenName(bytes) && bytes.empty();
}

} // namespace sw::unreal
