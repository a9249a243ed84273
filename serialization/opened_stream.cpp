#include "serialization/opened_stream.h"

#include "serialization/container/deflate.h"
#include "serialization/path/path.h"
#include "serialization/streams.h"
#include "serialization/tree/basic_codecs.h"
#include "serialization/tree/segment_builder.h"
#include "serialization/unreal/input_settings.h"
#include "serialization/verify.h"
#include "serialization/wrapper/hidden_stream.h"
#include "serialization/wrapper/stream_finder.h"
#include "serialization/wrapper/unknown_data.h"

namespace sw {
namespace {

class OpenedStream final : public Stream {
public:
    using Verify = std::function<Status(const Node& expected, const Packing&, const Written&, Progress*)>;

    OpenedStream(const Segment& inner, PackedBytes original, Packing packing, Verify verify)
        : m_original(std::move(original))
        , m_packing(std::move(packing))
        , m_verify(std::move(verify))
    {
        payload = m_packing.payload;
        root = inner.record(inner.root());
        rootShape = inner.shape(root);
        for (const auto& container : m_packing.containers)
            unreadBytes += container->unreadBytes();
    }

    Result<PackedBytes> pack(const Node& node, const PackOptions& options) const override
    {
        if (node.isIntact() && !options.reencode)
            return m_original;
        Tree inside = node.tree();
        inside.enter(node.id());
        const Result<Written> written = packTree(inside, node.id(), m_packing, options);
        Status outcome = !written ? written.error()
            : options.verify      ? m_verify(inside.node(node.id()), m_packing, *written, options.progress)
                                  : Status();
        if (isCancelled(options.progress))
            return cancelledError();
        if (outcome)
            return written->bytes;
        std::string& path = outcome.error().path;
        path = pathOf(node) + (path.empty() ? "" : "/") + path;
        return outcome.error();
    }

private:
    PackedBytes m_original;
    Packing m_packing;
    Verify m_verify;
};

/// Reads the written bytes by the steps that read the original.
Status verifyStream(const Node& expected, const Packing& packing, const Written& written, bool isPacked,
                    OpenOptions options)
{
    options.route = written.route;
    options.copied = written.copied;
    const PackedBytes& bytes = written.bytes;
    if (!isPacked)
        return packing.format == format_id::unknown
            ? Status()
            : verifyReopened(expected, packing, openUnpacked(bytes.stored, {}, options), false);
    const std::size_t offset = written.route.front().offset;
    const std::size_t plainSize = bytes.plain.view.size();
    Result<Unpacked> first = unpackStreamAt(bytes.stored, offset, options, {&plainSize, 1});
    if (!first || first->damage || !sameBytes(first->payload.view, bytes.plain.view))
        return wouldNotOpenError(first ? first->damage.value_or(brokenStreamError(offset)) : first.error());
    // Without its last value, a list has nothing left to be recognised by.
    if (packing.format == format_id::unknown || expected.childCount() == 0)
        return {};
    return verifyReopened(expected, packing, openUnpacked(bytes.stored, std::move(*first), options), false);
}

/// Formats whose nodes mean the same wherever they lie. The others have rules for a whole file.
bool nestsAnywhere(const Save& inner)
{
    const std::string& format = inner.info.format;
    return !inner.info.damage && inner.tree.root().editStamp() == 0
        && (format == format_id::gvas || format == format_id::properties || format == format_id::actors);
}

/// Unlike a file that is not understood, these can be resized: only their container holds their size.
Result<SegmentPtr> asPlainBytes(const Slice& bytes, Error why)
{
    const auto size = static_cast<std::uint32_t>(bytes.view.size());
    SegmentBuilder builder(bytes);
    const SegmentBuilder::Mark mark = builder.mark();
    Shape data = primitiveShape(Primitive::ByteArray, "@data");
    data.type = {"Bytes"};
    data.note = std::move(why);
    builder.leaf(builder.addShape(std::move(data)), 0, 0, size);
    builder.branch(builder.addShape({.type = {"File"}}), mark, 0, 0, size, size);
    return builder.finish();
}

} // namespace

Result<StreamContents> readStreamContents(const Slice& stored, const Unpacked& first, OpenOptions& options)
{
    OpenOptions within = options;
    within.layout = nullptr; // It is applied to the whole tree afterwards.
    const Result<Save> inner = openUnpacked(stored, first, within);
    if (!inner && endsOpening(inner.error()))
        return inner.error();
    const bool isSound = inner && !inner->info.damage;
    options.limits.used.bytes =
        inner ? inner->options.limits.used.bytes : options.limits.used.bytes + first.payload.view.size();

    Packing packing = isSound ? Packing{inner->payload, inner->containers, inner->route, inner->info.format}
                              : Packing{first.payload, {}, {{0, first.offset}}, {}};
    if (!isSound && first.container)
        packing.containers.push_back(first.container);
    StreamContents contents{
        nullptr, nullptr, {stored, first.payload}, first.container ? first.container->name() : ""};
    if (inner && nestsAnywhere(*inner)) {
        contents.segment = inner->tree.sharedBase();
        contents.cautions = inner->info.cautions;
    } else {
        const Error why = !inner ? inner.error()
                                 : inner->info.damage.value_or(inner->info.undecoded.value_or(
                                     Error{describeUnknown(packing.payload.view)}));
        const Result<SegmentPtr> bytes = asPlainBytes(packing.payload, why);
        SW_TRY(bytes);
        contents.segment = *bytes;
        contents.damage = inner ? inner->info.damage : std::nullopt;
        packing.format = format_id::unknown;
        if (first.caution)
            contents.cautions.push_back(*first.caution);
    }
    const auto verify = [limits = options.limits,
                         isPacked = first.container != nullptr](const Node& expected, const Packing& opened,
                                                                const Written& written, Progress* progress) {
        OpenOptions again{.limits = limits, .progress = progress};
        again.limits.used = {};
        return verifyStream(expected, opened, written, isPacked, again);
    };
    contents.stream =
        std::make_shared<OpenedStream>(*contents.segment, contents.bytes, std::move(packing), verify);
    return contents;
}

std::optional<Result<StreamContents>>
readTrailerContents(const Slice& trailer, const unreal::Dialect& dialect, const OpenOptions& options)
{
    const Reading reading = unreal::readInputSettings(trailer, dialect, options);
    if (!reading)
        return std::nullopt;
    SW_TRY(*reading);
    const auto verify = [dialect](const Node& expected, const Packing&, const Written& written,
                                  Progress* progress) -> Status {
        const Reading again =
            unreal::readInputSettings(written.bytes.stored, dialect, {.progress = progress});
        if (!again)
            return wouldNotOpenError({describeUnknown(written.bytes.stored.view)});
        SW_TRY(*again);
        return verifySameWithoutLayout(expected, (*again)->tree.root());
    };
    const SegmentPtr& segment = (*reading)->tree.sharedBase();
    const PackedBytes bytes{trailer, trailer};
    return StreamContents{
        segment, std::make_shared<OpenedStream>(*segment, bytes, Packing{trailer, {}, {}, {}}, verify),
        bytes};
}

} // namespace sw
