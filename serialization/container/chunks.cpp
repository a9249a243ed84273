#include "serialization/container/chunks.h"

#include "serialization/archive/parallel.h"
#include "serialization/archive/reader.h"
#include "serialization/archive/unicode.h"
#include "serialization/container/block_codec.h"
#include "serialization/container/chunk_calls.h"
#include "serialization/container/damage.h"

#include <algorithm>
#include <array>

namespace sw {
namespace {

constexpr std::uint32_t secondVersionMark = 0x22222222;

struct ChunkForm {
    ByteView lead; ///< Tag, version, block size and codec. Records differ in no more than the codec.
    std::uint64_t blockSize = 0;
    const BlockCodec* codec = nullptr;
    bool namesOodle = false;
};

constexpr std::size_t codecAt = 16;

struct Block {
    ByteView packed;
    std::size_t plainOffset, plainSize;
    ChunkForm form{};
};

struct ChunkIndex {
    ChunkForm form;
    std::vector<Block> blocks;
    std::vector<std::size_t> recordSizes; ///< Plain.
    std::size_t plainSize = 0;
    ByteView trailer;
    std::optional<Error> damage;
};

Result<ChunkForm> readChunkForm(Reader in)
{
    const std::uint32_t begin = in.offset();
    in.skip(chunkTag.size());
    const bool secondVersion = in.read<std::uint32_t>() == secondVersionMark;
    ChunkForm form;
    form.blockSize = in.read<std::uint64_t>();
    if (form.blockSize == load<std::uint32_t>(asBytes(chunkTag).data()))
        form.blockSize = usualBlockSize;
    std::string codecName = "Zlib";
    if (secondVersion) {
        constexpr std::array<const char*, 6> codecs{"", "None", "Oodle", "Zlib", "Gzip", "LZ4"};
        const Byte number = in.read<Byte>();
        codecName = number == 0      ? in.readString()
            : number < codecs.size() ? codecs[number]
                                     : std::to_string(number);
    }
    if (form.blockSize == 0 || form.blockSize > Limits::largestPayload)
        in.fail(Core::tr("a compressed chunk has an impossible block size"));
    if (!in.ok())
        return in.error();
    form.lead = in.since(begin);
    in.skip(8);
    const std::uint64_t blockCount = (in.read<std::uint64_t>() + form.blockSize - 1) / form.blockSize;
    const auto firstSize = Reader(in).read<std::uint64_t>();
    const bool hasBlock = blockCount > 0 && in.skip(blockCount * 16);
    const Result<const BlockCodec*> codec = blockCodecFor(
        codecName,
        hasBlock ? in.rest().first(std::min<std::uint64_t>(firstSize, in.remaining())) : ByteView());
    SW_TRY(codec);
    form.codec = *codec;
    form.namesOodle = equalsIgnoringCase(codecName, "Oodle");
    return form;
}

void readRecord(Reader& in, ChunkIndex& index)
{
    ChunkForm form = index.form;
    const std::string_view lead = asText(form.lead);
    if (!asText(in.rest()).starts_with(lead) && asText(in.rest()).starts_with(lead.substr(0, codecAt))) {
        if (const Result<ChunkForm> own = readChunkForm(in))
            form = *own;
    }
    if (!sameBytes(in.take(form.lead.size()), form.lead))
        in.fail(Core::tr("expected a compressed chunk like the first"));
    const auto totalPacked = in.read<std::uint64_t>();
    const auto totalPlain = in.read<std::uint64_t>();
    if (totalPlain > Limits::largestPayload)
        in.fail(Core::tr("a compressed chunk's sizes disagree"));
    const std::uint64_t count = (totalPlain + index.form.blockSize - 1) / index.form.blockSize;
    Reader sizes(in.take(count * 16));
    const std::uint64_t ratio = form.codec->worstRatio();
    std::uint64_t packedSum = 0;
    const std::size_t plainBefore = index.plainSize;
    while (in.ok() && sizes.remaining() > 0) {
        const auto packedSize = sizes.read<std::uint64_t>();
        const auto plainSize = sizes.read<std::uint64_t>();
        const ByteView available = in.rest().first(std::min<std::uint64_t>(packedSize, in.remaining()));
        if (plainSize > index.form.blockSize || plainSize / ratio > packedSize) {
            in.fail(Core::tr("a compressed chunk's sizes disagree"));
            break;
        }
        // A block that the file cuts short still gives its first bytes.
        const std::size_t possible = std::min<std::uint64_t>(plainSize, (available.size() + 1) * ratio);
        index.blocks.push_back({available, index.plainSize, possible, form});
        index.plainSize += possible;
        packedSum += packedSize;
        in.skip(packedSize);
    }
    index.recordSizes.push_back(totalPlain);
    if (packedSum != totalPacked || index.plainSize - plainBefore != totalPlain)
        in.fail(Core::tr("a compressed chunk's sizes disagree"));
}

Result<ChunkIndex> indexChunks(ByteView file, std::size_t offset, const Limits& limits,
                               const IsDeclaredSize& isDeclared = {})
{
    Reader in(file, static_cast<std::uint32_t>(offset));
    const Result<ChunkForm> form = readChunkForm(in);
    SW_TRY(form);
    ChunkIndex index;
    index.form = *form;
    // Anything after a full block should be another chunk; after a short one it is the game's own, as it is
    // where the game says that this is all.
    do {
        readRecord(in, index);
        if (index.plainSize > limits.room())
            return tooLargeError(limits);
    } while (in.ok() && in.remaining() > 0
             && (atChunk(in.rest())
                 || (index.recordSizes.back() == form->blockSize
                     && !(isDeclared && isDeclared(index.plainSize)))));
    if (in.ok())
        index.trailer = in.rest();
    else
        index.damage = in.error();
    return index.blocks.empty() && index.damage ? Result<ChunkIndex>(*index.damage) : index;
}

/// Whether it is a byte array with its count, as the proxy is commonly given.
bool isCounted(ByteView plain)
{
    return plain.size() >= 4 && load<std::uint32_t>(plain.data()) == plain.size() - 4;
}

class ChunkContainer final : public Container {
public:
    ChunkContainer(Slice file, Slice plain, ChunkIndex index, bool sizeIsKnown)
        : m_file(std::move(file))
        , m_plain(std::move(plain))
        , m_index(std::move(index))
        , m_calls(callsBehind(m_index.recordSizes, m_index.form.blockSize,
                              sizeIsKnown && !isCounted(m_plain.view)))
        , m_freshForm(m_index.form)
    {
        // The engine takes the codec from each record, and we can write zlib but not Oodle.
        if (m_freshForm.namesOodle) {
            constexpr Byte zlibCodec = 3;
            m_zlibLead = toBytes(m_freshForm.lead.first(codecAt));
            m_zlibLead.push_back(zlibCodec);
            m_freshForm = {m_zlibLead, m_freshForm.blockSize, *blockCodecFor("Zlib", {})};
        }
    }

    std::string name() const override
    {
        return load<std::uint32_t>(m_index.form.lead.data() + 4) == secondVersionMark ? "chunks-v2"
                                                                                      : "chunks-v1";
    }

    bool isEngineArchive() const override { return true; }
    std::size_t unreadBytes() const override { return m_index.trailer.size(); }

    Result<Bytes> pack(ByteView payload, Progress* progress) const override
    {
        return packEdited(payload, {}, progress);
    }

    Result<Bytes> packEdited(ByteView payload, const Movement& movement, Progress* progress) const override
    {
        if (!m_index.damage && sameBytes(payload, m_plain.view))
            return toBytes(
                m_file.view.subspan(static_cast<std::size_t>(m_index.form.lead.data() - m_file.view.data())));
        std::vector<Block> blocks;
        std::vector<std::size_t> recordEnds;
        std::size_t offset = 0;
        for (const std::size_t size : recordSizesFor(m_calls, payload.size(), movement)) {
            for (const std::size_t end = offset + size; offset < end; offset += blocks.back().plainSize)
                blocks.push_back({{}, offset, std::min<std::size_t>(m_index.form.blockSize, end - offset)});
            recordEnds.push_back(blocks.size());
        }
        const auto plainOf = [&](const Block& block) {
            return payload.subspan(block.plainOffset, block.plainSize);
        };
        parallelFor(blocks.size(), [&](std::size_t number) {
            if (isUnchanged(number, plainOf(blocks[number]))) {
                blocks[number].packed = m_index.blocks[number].packed;
                blocks[number].form = m_index.blocks[number].form;
            }
        });
        // The blocks of one record share its codec.
        for (std::size_t record = 0, first = 0; record < recordEnds.size(); first = recordEnds[record++]) {
            const std::span<Block> own = std::span(blocks).subspan(first, recordEnds[record] - first);
            const bool isMixed = std::any_of(own.begin(), own.end(), [&](const Block& block) {
                return !sameBytes(block.form.lead, own.front().form.lead);
            });
            for (Block& block : own) {
                if (isMixed && !sameBytes(block.form.lead, m_freshForm.lead))
                    block.form = {};
            }
        }
        std::vector<Bytes> fresh(blocks.size());
        parallelFor(blocks.size(), [&](std::size_t number) {
            if (Block& block = blocks[number]; block.form.codec == nullptr && !isCancelled(progress)) {
                fresh[number] = m_freshForm.codec->compress(plainOf(block));
                block.packed = fresh[number];
                block.form = m_freshForm;
            }
            if (progress != nullptr)
                progress->report(number, blocks.size());
        });
        if (isCancelled(progress))
            return cancelledError();

        Bytes out;
        out.reserve(m_file.view.size() + m_file.view.size() / 8);
        std::size_t first = 0;
        for (const std::size_t end : recordEnds) {
            appendRecord(out, std::span(blocks).subspan(first, end - first));
            first = end;
        }
        append(out, m_index.trailer);
        return out;
    }

private:
    bool isUnchanged(std::size_t number, ByteView plain) const
    {
        if (number >= m_index.blocks.size())
            return false;
        const Block& old = m_index.blocks[number];
        return sameBytes(plain, m_plain.view.subspan(old.plainOffset, old.plainSize));
    }

    void appendRecord(Bytes& out, std::span<const Block> blocks) const
    {
        std::uint64_t totalPacked = 0;
        std::uint64_t totalPlain = 0;
        for (const Block& block : blocks) {
            totalPacked += block.packed.size();
            totalPlain += block.plainSize;
        }
        append(out, (blocks.empty() ? m_freshForm : blocks.front().form).lead);
        appendNumber(out, totalPacked);
        appendNumber(out, totalPlain);
        for (const Block& block : blocks) {
            appendNumber<std::uint64_t>(out, block.packed.size());
            appendNumber<std::uint64_t>(out, block.plainSize);
        }
        for (const Block& block : blocks)
            append(out, block.packed);
    }

    Slice m_file;
    Slice m_plain;
    ChunkIndex m_index;
    std::vector<ChunkCall> m_calls;
    Bytes m_zlibLead;
    ChunkForm m_freshForm; ///< Of a record that has changed.
};

/// Keeps what a damaged block still gives, and drops it and all later ones from the index.
Status recoverBlock(ChunkIndex& index, std::size_t number, ByteView file, std::span<Byte> plain,
                    const OpenOptions& options)
{
    const Block block = index.blocks[number];
    const Result<Bytes> part = block.form.codec->recover(block.packed, options);
    SW_TRY(part);
    // Only a stream that is merely cut short can be trusted as far as it goes.
    const bool cutShort =
        block.packed.data() + block.packed.size() == file.data() + file.size() && index.damage;
    const std::size_t recovered = cutShort ? std::min(part->size(), block.plainSize) : 0;
    std::copy_n(part->data(), recovered, plain.data() + block.plainOffset);
    if (!cutShort)
        index.damage = Error{.message = Core::tr("compressed chunk %1 cannot be inflated").arg(number + 1),
                             .offset = block.packed.data() - file.data()};
    index.plainSize = block.plainOffset + recovered;
    index.blocks.resize(number);
    index.trailer = {};
    if (index.plainSize == 0)
        return *index.damage;
    return {};
}

/// The first `kept` bytes of the file lead the payload.
Result<Unpacked> inflateChunks(const Slice& file, std::size_t offset, std::size_t kept, bool sizeIsKnown,
                               const OpenOptions& options)
{
    Result<ChunkIndex> index = indexChunks(file.view, offset, options.limits);
    SW_TRY(index);
    if (kept + index->plainSize > options.limits.room())
        return tooLargeError(options.limits);
    for (const Block& block : index->blocks)
        SW_TRY(block.form.codec->canRead(block.packed, block.plainSize));
    Bytes payload(kept + index->plainSize);
    std::copy_n(file.view.data(), kept, payload.data());
    const std::span<Byte> plain = std::span(payload).subspan(kept);
    std::vector<Byte> inflated(index->blocks.size());
    parallelFor(inflated.size(), [&](std::size_t number) {
        const Block& block = index->blocks[number];
        inflated[number] = !isCancelled(options.progress)
            && block.form.codec->decompress(block.packed, plain.subspan(block.plainOffset, block.plainSize));
    });
    if (isCancelled(options.progress))
        return cancelledError();
    if (const auto failed = std::find(inflated.begin(), inflated.end(), 0); failed != inflated.end())
        SW_TRY(recoverBlock(*index, static_cast<std::size_t>(failed - inflated.begin()), file.view, plain,
                            options));
    payload.resize(kept + index->plainSize);
    if (index->damage && index->recordSizes.size() > 1 && index->recordSizes.back() == 0)
        index->recordSizes.pop_back(); // Its sizes were lost.

    Unpacked unpacked{nullptr, Slice(std::move(payload)), index->damage};
    if (!index->trailer.empty())
        unpacked.caution =
            Error{Core::tr("%1 bytes after the compressed data are not understood. If they hold a checksum, "
                           "the game may reject the edited save.")
                      .arg(index->trailer.size())};
    unpacked.container =
        std::make_shared<ChunkContainer>(file, unpacked.payload.sub(kept), std::move(*index), sizeIsKnown);
    return unpacked;
}

class LengthPrefixContainer final : public Container {
public:
    std::string name() const override { return "length-prefix"; }

    Result<Bytes> pack(ByteView payload, Progress*) const override
    {
        Bytes out;
        out.reserve(payload.size() + 4);
        appendNumber(out, static_cast<std::int32_t>(payload.size()));
        append(out, payload);
        return out;
    }
};

} // namespace

bool atChunk(ByteView bytes)
{
    if (bytes.size() < 8 || !asText(bytes).starts_with(chunkTag))
        return false;
    const auto version = load<std::uint32_t>(bytes.data() + 4);
    return version == 0 || version == secondVersionMark;
}

Unpacking unpackChunks(const Slice& file, std::size_t offset, const OpenOptions& options)
{
    if (!atChunk(file.view.subspan(offset)))
        return std::nullopt;
    return inflateChunks(file, offset, offset, false, options);
}

Result<ChunkSizes> measureChunks(ByteView file, std::size_t offset, const Limits& limits,
                                 const IsDeclaredSize& isDeclared)
{
    const Result<ChunkIndex> index = indexChunks(file, offset, limits, isDeclared);
    SW_TRY(index);
    return ChunkSizes{file.size() - offset - index->trailer.size(), index->plainSize};
}

Result<Unpacked> unpackChunksAlone(const Slice& file, std::size_t offset, bool sizeIsKnown,
                                   const OpenOptions& options)
{
    return inflateChunks(file, offset, 0, sizeIsKnown, options);
}

std::optional<Error> findBrokenChunks(ByteView file, std::size_t offset)
{
    constexpr std::size_t streamEnding = 8; // It holds a checksum, and so is never all zeros.
    const std::size_t written = withoutFinalZeros(file).size();
    while ((offset = asText(file).find(chunkTag, offset)) != std::string_view::npos) {
        Reader in(file, static_cast<std::uint32_t>(offset));
        const Result<ChunkForm> form = atChunk(in.rest()) ? readChunkForm(in) : Message();
        offset += chunkTag.size();
        if (!form)
            continue;
        ChunkIndex index;
        index.form = *form;
        readRecord(in, index);
        if (index.blocks.empty())
            continue;
        const ByteView last = index.blocks.back().packed;
        offset = static_cast<std::size_t>(last.data() + last.size() - file.data());
        if (in.ok() ? offset >= written + streamEnding : offset == file.size())
            return breaksOffError(file);
    }
    return std::nullopt;
}

Unpacking unpackLengthPrefix(const Slice& bytes, bool truncated)
{
    if (bytes.view.size() < 4)
        return std::nullopt;
    const std::size_t declared = load<std::uint32_t>(bytes.view.data());
    const std::size_t actual = bytes.view.size() - 4;
    if (declared > actual && declared <= Limits::largestPayload
        && (truncated || asText(bytes.view).substr(4).starts_with("GVAS")))
        return Unpacked{
            std::make_shared<LengthPrefixContainer>(), bytes.sub(4),
            Error{.message = Core::tr("needs %1 bytes, %2 remain").arg(declared).arg(actual), .offset = 0}};
    if (declared != actual)
        return std::nullopt;
    return Unpacked{std::make_shared<LengthPrefixContainer>(), bytes.sub(4)};
}

} // namespace sw
