#include "serialization/container/oodle.h"

#include "serialization/archive/reader.h"

#include <algorithm>
#include <mutex>

namespace sw {
namespace {

/// Each block of this much output begins with two bytes: flags, and the codec.
constexpr std::size_t oodleBlockSize = std::size_t{256} << 10;
constexpr Byte oodleMark = 0x0C;
constexpr Byte oodleRestarts = 0x80;
constexpr Byte oodleIsStored = 0x40;
constexpr Byte oodleHasChecksums = 0x80;
constexpr Byte kraken = 6;
constexpr Byte mermaid = 10;
constexpr Byte leviathan = 12;

class OodleLibrary {
public:
    static OodleLibrary& instance()
    {
        static OodleLibrary library;
        return library;
    }

    void setLoader(std::function<Result<OodleDecompress>()> load)
    {
        const std::lock_guard lock(m_mutex);
        m_load = std::move(load);
        m_function = nullptr;
    }

    Result<OodleDecompress> function()
    {
        const std::lock_guard lock(m_mutex);
        if (m_function == nullptr && m_load) {
            const Result<OodleDecompress> loaded = m_load();
            if (!loaded)
                return Core::tr("is compressed with Oodle, but %1")
                    .arg(loaded.error().message)
                    .as(ErrorCode::NeedsOodle);
            m_function = *loaded;
        }
        if (m_function == nullptr)
            return Core::tr(
                       "is compressed with Oodle, which needs the oo2core library that Unreal Engine 5 has "
                       "in Engine/Binaries/DotNET/AutomationTool, and none was found")
                .as(ErrorCode::NeedsOodle);
        return m_function;
    }

private:
    std::mutex m_mutex;
    std::function<Result<OodleDecompress>()> m_load;
    OodleDecompress m_function = nullptr;
};

bool isAllStored(ByteView packed, std::size_t plainSize)
{
    if (packed.size() != plainSize + (plainSize + oodleBlockSize - 1) / oodleBlockSize * 2)
        return false;
    for (std::size_t at = 0; at < packed.size(); at += 2 + oodleBlockSize) {
        if ((packed[at] & ~oodleRestarts) != (oodleMark | oodleIsStored))
            return false;
    }
    return true;
}

class OodleCodec final : public BlockCodec {
    Status canRead(ByteView packed, std::size_t plainSize) const override
    {
        // A stored stream that is cut short is damaged, and no library would help.
        const bool isCutShort = atOodleStream(packed) && (packed[0] & oodleIsStored) != 0
            && !measureOodleStream(packed, plainSize);
        if (!isCutShort && !isAllStored(packed, plainSize))
            SW_TRY(OodleLibrary::instance().function());
        return {};
    }

    Bytes compress(ByteView plain) const override
    {
        Bytes packed;
        packed.reserve(plain.size() + plain.size() / oodleBlockSize * 2 + 2);
        for (std::size_t at = 0; at < plain.size(); at += oodleBlockSize) {
            packed.push_back(oodleMark | oodleRestarts | oodleIsStored);
            packed.push_back(kraken);
            append(packed, plain.subspan(at, std::min(oodleBlockSize, plain.size() - at)));
        }
        return packed;
    }

    bool decompress(ByteView packed, std::span<Byte> plain) const override
    {
        if (isAllStored(packed, plain.size())) {
            for (std::size_t at = 0, from = 2; at < plain.size();
                 at += oodleBlockSize, from += 2 + oodleBlockSize)
                std::copy_n(packed.data() + from, std::min(oodleBlockSize, plain.size() - at),
                            plain.data() + at);
            return true;
        }
        constexpr int allPhases = 3;
        const Result<OodleDecompress> function = OodleLibrary::instance().function();
        return function
            && (*function)(packed.data(), std::ssize(packed), plain.data(), std::ssize(plain), 1, 0, 0,
                           nullptr, 0, nullptr, nullptr, nullptr, 0, allPhases)
            == std::ssize(plain);
    }

    /// Six bytes can fill a block with one value.
    std::uint64_t worstRatio() const override { return oodleBlockSize / 4; }
};

} // namespace

void setOodleLoader(std::function<Result<OodleDecompress>()> load)
{
    OodleLibrary::instance().setLoader(std::move(load));
}

const BlockCodec& oodleCodec()
{
    static const OodleCodec codec;
    return codec;
}

bool hasOodleMark(ByteView bytes)
{
    return !bytes.empty() && (bytes[0] & ~oodleIsStored) == (oodleMark | oodleRestarts);
}

bool atOodleStream(ByteView bytes)
{
    const int codec = bytes.size() > 2 && hasOodleMark(bytes) ? bytes[1] & ~oodleHasChecksums : 0;
    return codec == kraken || codec == mermaid || codec == leviathan;
}

std::optional<std::size_t> measureOodleStream(ByteView bytes, std::size_t plainSize)
{
    constexpr std::uint32_t sizeMask = 0x3FFFF;
    Reader in(bytes);
    for (std::size_t done = 0; done < plainSize && in.ok(); done += oodleBlockSize) {
        const auto flags = in.read<Byte>();
        const bool hasChecksum = (in.read<Byte>() & oodleHasChecksums) != 0;
        if ((flags & ~(oodleRestarts | oodleIsStored)) != oodleMark)
            return std::nullopt;
        const std::size_t size = std::min(oodleBlockSize, plainSize - done);
        if ((flags & oodleIsStored) != 0) {
            in.skip(size);
            continue;
        }
        std::uint32_t header = 0;
        for (const Byte byte : in.take(3))
            header = header << 8 | byte;
        const std::uint32_t last = header & sizeMask;
        if (last != sizeMask && last >= size)
            return std::nullopt;
        // With all bits set, one byte fills the block.
        in.skip(last == sizeMask && header != sizeMask ? 1 : last + 1 + (hasChecksum ? 3 : 0));
    }
    return in.ok() ? std::optional<std::size_t>(in.offset()) : std::nullopt;
}

} // namespace sw
