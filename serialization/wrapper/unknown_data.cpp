#include "serialization/wrapper/unknown_data.h"

#include "serialization/container/chunks.h"
#include "serialization/container/damage.h"
#include "serialization/tree/segment_builder.h"
#include "serialization/wrapper/known_content.h"

namespace sw {
namespace {

std::optional<Error> damageInUnknown(ByteView bytes)
{
    constexpr std::size_t fewestZeros = 16; // Fewer may be a few numbers.
    if (bytes.empty() || (bytes.size() >= fewestZeros && withoutFinalZeros(bytes).empty()))
        return Error{.message = bytes.empty() ? Core::tr("the file is empty")
                                              : Core::tr("it holds nothing but zeros"),
                     .offset = 0};
    return findBrokenChunks(bytes, 0);
}

} // namespace

Reading readAnnounced(const Slice& payload, const OpenOptions& options)
{
    return announcedContent(payload.view) != Content::Unknown ? Reading(readUnknown(payload, options))
                                                              : std::nullopt;
}

Message describeUnknown(ByteView bytes)
{
    const std::string_view text = asText(bytes);
    if (const Content content = announcedContent(bytes); content != Content::Unknown)
        return describeContent(content);
    if (const std::size_t at = text.find(chunkTag);
        at != std::string_view::npos && atChunk(bytes.subspan(at))) {
        return Core::tr("this holds compressed chunks inside a format of the game's own");
    }
    if (const Content content = contentOf(bytes); content != Content::Unknown)
        return describeContent(content);
    return Core::tr("this is a format of the game's own; a layout can describe it");
}

Result<Decoded> readUnknown(const Slice& payload, const OpenOptions& options)
{
    const auto size = static_cast<std::uint32_t>(payload.view.size());
    const std::optional<Error> damage = damageInUnknown(payload.view);
    const Error why{damage ? damage->message : describeUnknown(payload.view)};
    SegmentBuilder builder(payload, options.limits, options.progress);
    const SegmentBuilder::Mark mark = builder.mark();
    builder.opaque({.name = "@data", .type = {"Bytes"}}, why, 0, 0, size);
    builder.branch(builder.addShape({.type = {"File"}}), mark, 0, 0, size, size);
    const Result<SegmentPtr> segment = builder.finish();
    SW_TRY(segment);
    return Decoded{Tree(*segment),
                   {.format = std::string(format_id::unknown),
                    .damage = damage,
                    .undecoded = damage ? std::nullopt : std::optional(why)}};
}

} // namespace sw
