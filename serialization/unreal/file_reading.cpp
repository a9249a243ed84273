#include "serialization/unreal/file_reading.h"

#include "serialization/wrapper/length_words.h"

namespace sw::unreal {

FileReading::FileReading(const Slice& payload, const OpenOptions& options, std::string_view format)
    : builder(payload, options.limits, options.progress)
    , reader(builder)
    , impl(reader.impl())
    , in(payload.view)
    , info{std::string(format)}
    , isVerifying(!options.route.empty())
    , keepsBody(isVerifying && options.route.back().keptBody)
    , m_start(builder.mark())
{
    impl.skipCopied(options.copied);
}

std::shared_ptr<const BranchCodec> FileReading::addPrefix(const Prefix& prefix, std::uint32_t next,
                                                          std::shared_ptr<const BranchCodec> inner)
{
    prefix.addTo(builder, next);
    const ByteView payload = builder.bytes();
    in = Reader(payload.first(payload.size() - (prefix.hasFinalChecksum() ? 4 : 0)), next);
    return prefix.codec(std::move(inner));
}

void FileReading::keepAllAsBroken(Error why)
{
    builder.rollBack(m_start);
    info.damage = why;
    builder.opaque({.name = undecodedName, .type = {"Bytes"}, .pinned = true, .broken = true}, std::move(why),
                   0, 0, in.end());
    closeRoot({.broken = true});
}

void FileReading::readRootObject(const Dialect& dialect, std::uint32_t body,
                                 const std::shared_ptr<const BranchCodec>& outer)
{
    const Shape& outline = builder.addShape({.type = {"SaveGame"}, .branch = outer});
    impl.readObject(in, impl.cache(dialect), {outline, 0, Mode::Truncated}, m_start, body);
}

void FileReading::closeRoot(Shape shape, std::uint32_t body)
{
    shape.type = {"SaveGame"};
    builder.branch(builder.addShape(std::move(shape)), m_start, 0, body, in.end(), in.end());
}

void FileReading::cautionAbout(std::size_t unknownBytes)
{
    if (unknownBytes != 0)
        info.cautions.push_back(unknownBytesCaution(unknownBytes));
}

Error unknownBytesCaution(std::size_t size)
{
    return {Core::tr("%1 bytes that the game writes itself are not understood. If they hold a checksum or "
                     "an offset, the game may reject the edited save.")
                .arg(size)};
}

Result<Decoded> FileReading::finish()
{
    if (in.end() < builder.bytes().size() && !builder.stopped())
        builder.extendLast(static_cast<std::uint32_t>(builder.bytes().size())); // The final checksum.
    const Result<SegmentPtr> segment = builder.finish();
    SW_TRY(segment);
    const Tree tree(*segment);
    if (impl.damage())
        info.damage = impl.damage();
    if (const Node last = tree.root().child(tree.root().childCount() - 1); last && last.name() == trailerName)
        cautionAbout(last.body().size());
    return Decoded{tree, std::move(info)};
}

Reading readLearningDialect(const Slice& payload, const OpenOptions& options, std::string_view format,
                            const Dialect& assumed,
                            const std::function<bool(FileReading&, const Dialect&)>& read)
{
    std::optional<Dialect> better;
    {
        FileReading first(payload, options, format);
        if (!read(first, assumed) && !first.builder.stopped())
            return std::nullopt;
        better = first.impl.betterDialect();
        if (!better || better->tags != assumed.tags || better->propertyGuidFlag != assumed.propertyGuidFlag)
            return first.finish();
    }
    FileReading second(payload, options, format);
    if (!read(second, *better) && !second.builder.stopped())
        return std::nullopt;
    return second.finish();
}

} // namespace sw::unreal
