#include "serialization/streams.h"

#include "serialization/container/damage.h"
#include "serialization/opened_stream.h"
#include "serialization/path/path.h"
#include "serialization/tree/basic_codecs.h"
#include "serialization/tree/tree_writer.h"
#include "serialization/unreal/attributes.h"
#include "serialization/unreal/file_reading.h"
#include "serialization/unreal/gvas.h"
#include "serialization/wrapper/hidden_stream.h"
#include "serialization/wrapper/length_words.h"
#include "serialization/wrapper/sibling_measures.h"
#include "serialization/wrapper/stream_finder.h"

#include <algorithm>

namespace sw {
namespace {

/// The byte arrays that their reader took for streams, by their parent.
std::map<NodeId, std::vector<NodeId>> packedArraysIn(const Segment& segment)
{
    std::map<NodeId, std::vector<NodeId>> arrays;
    if (std::none_of(segment.shapes().begin(), segment.shapes().end(),
                     [](const Shape& shape) { return shape.mayBePacked; }))
        return arrays;
    for (NodeId id = 0; id < segment.storedCount(); ++id) {
        if (const NodeRecord record = segment.record(id); segment.shape(record).mayBePacked)
            arrays[record.parent].push_back(id);
    }
    return arrays;
}

/// What a game writes in place of its properties, before them or after them. No size lies around it.
std::vector<NodeId> ownDataOf(const Decoded& decoded)
{
    const Node root = decoded.tree.root();
    const Node last = root.child(root.childCount() - 1);
    const std::string& format = decoded.info.format;
    std::vector<NodeId> leaves;
    if (decoded.info.damage || (format != format_id::gvas && format != format_id::properties))
        return leaves;
    if (const Node header = plainHeaderOf(root))
        leaves.push_back(header.id());
    if (last && last.kind() == Kind::Opaque
        && (last.name() == unreal::trailerName || last.name() == unreal::bodyName))
        leaves.push_back(last.id());
    return leaves;
}

/// The save no longer needs to say that it does not understand a leaf that was opened.
void withdrawDoubts(SaveInfo& info, const Node& own)
{
    if (own.name() == unreal::bodyName && own.shape().stream)
        info.undecoded.reset();
    else if (own.name() == unreal::bodyName && info.undecoded)
        info.undecoded->message = own.shape().note->message;
    const std::string stale = unreal::unknownBytesCaution(own.body().size()).text();
    if (own.shape().stream)
        std::erase_if(info.cautions, [&stale](const Error& caution) { return caution.text() == stale; });
}

/// Opens the streams of one segment that is not shared yet.
class StreamOpener {
public:
    StreamOpener(const SegmentPtr& segment, OpenOptions& options)
        : m_tree(segment)
        , m_joiner(segment)
        , m_options(options)
    {
    }

    Status openOthers(const Slice& file, std::span<const OtherStream> others, std::optional<Error>& damage)
    {
        std::vector<ByteView> parts;
        for (const OtherStream& other : others)
            parts.push_back(other.stored.view);
        Shape element = primitiveShape(Primitive::ByteArray);
        element.type = {"Stream"};
        NodeId id =
            m_joiner.addDetached({.name = otherStreamsName,
                                  .type = {"Array", {element.type}},
                                  .kind = Kind::Array,
                                  .pinned = true,
                                  .note = Error{Core::tr("The file's other streams, in their order.")}},
                                 element, file, parts);
        for (const OtherStream& other : others) {
            const Node leaf = m_tree.node(id++);
            Result<StreamContents> contents =
                within(leaf, [&] { return readStreamContents(other.stored, *other.unpacked, m_options); });
            SW_TRY(contents);
            // What follows the last stream uncompressed is the file's end, and so is its damage.
            if (contents->damage && contents->packing.empty() && !damage)
                damage = breaksOffError(file.view);
            SW_TRY(mount(leaf, *contents, other.label));
        }
        return {};
    }

    /// These leaves are siblings.
    Status open(std::span<const NodeId> leaves, std::size_t searched)
    {
        const Node parent = m_tree.node(leaves.front()).parent();
        const std::vector<std::size_t> sizes = sizesAmong(parent);
        std::vector<MeasuredStream> opened;
        for (const NodeId id : leaves) {
            const Node leaf = m_tree.node(id);
            std::optional<Result<StreamContents>> contents =
                within(leaf, [&] { return read(leaf, searched, sizes); });
            if (contents && *contents) {
                SW_TRY(mount(leaf, **contents, {}));
                if (!(*contents)->packing.empty())
                    opened.push_back({leaf, (*contents)->bytes});
            } else if (contents && endsOpening(contents->error())) {
                return Error{contents->error().message, {}, pathOf(leaf)};
            } else if (contents
                       && (leaf.kind() != Kind::Opaque
                           || contents->error().code() == ErrorCode::NeedsOodle)) {
                Shape noted = leaf.shape();
                noted.note = Error{contents->error().message};
                m_joiner.reshape(id, std::move(noted));
            }
        }
        for (const NodeId id : linkMeasures(m_joiner, parent, opened))
            caution(id,
                    {Core::tr("This equals a size of the compressed data beside it, perhaps by chance, and "
                              "does not follow an edit.")});
        return {};
    }

    /// With their paths, so only once all is open.
    std::vector<Error> cautions() const
    {
        std::vector<Error> all;
        for (auto [id, error] : m_cautions) {
            error.path = pathOf(m_tree.node(id)) + (error.path.empty() ? "" : "/") + error.path;
            all.push_back(std::move(error));
        }
        return all;
    }

private:
    /// Runs `work` with the limits that are left inside this leaf.
    template <typename Work>
    std::invoke_result_t<Work> within(const Node& leaf, Work work)
    {
        Limits::Used& used = m_options.limits.used;
        const Limits::Used outside = used;
        for (Node above = leaf.parent(); above; above = above.parent())
            ++used.depth;
        used.nodes += m_tree.base().storedCount();
        ++used.streamLevels;
        auto result = work();
        used = {used.bytes, outside.depth, outside.nodes, outside.streamLevels};
        return result;
    }

    std::optional<Result<StreamContents>> read(const Node& leaf, std::size_t searched,
                                               std::span<const std::size_t> sizes)
    {
        const Slice stored(m_tree.base().bytes().owner, leaf.body());
        if (const std::string* key =
                unreal::attribute::find(leaf.shape().attributes, unreal::attribute::dialect)) {
            if (auto contents = readTrailerContents(
                    stored, unreal::Dialect().withKey(*key).value_or(unreal::Dialect()), m_options))
                return contents;
        }
        const Unpacking first = unpackHiddenStream(stored, searched, m_options, sizes);
        if (!first)
            return std::nullopt;
        SW_TRY(*first);
        if ((*first)->damage)
            return *(*first)->damage;
        return readStreamContents(stored, **first, m_options);
    }

    Status mount(const Node& leaf, StreamContents& contents, const std::string& label)
    {
        Shape shape = leaf.shape();
        contents.stream->closed = shape;
        const Shape& root = contents.stream->rootShape;
        shape.kind = root.kind;
        shape.role = root.role;
        shape.resizable = root.resizable;
        shape.codec = nullptr;
        shape.branch = root.branch;
        shape.mayBePacked = false;
        shape.stream = contents.stream;
        shape.note.reset();
        if (!contents.packing.empty())
            shape.note = Error{
                label.empty()
                    ? Core::tr("Unpacked from %1.").arg(contents.packing)
                    : Core::tr("Unpacked from %1, after the text: %2").arg(contents.packing).arg(label)};
        for (Error& error : contents.cautions)
            caution(leaf.id(), std::move(error));
        return m_joiner.mount(leaf.id(), std::move(shape), contents.segment);
    }

    void caution(NodeId id, Error error)
    {
        constexpr std::size_t most = 8;
        if (m_cautions.size() < most)
            m_cautions.emplace_back(id, std::move(error));
    }

    Tree m_tree; ///< Only to read the segment by.
    SegmentJoiner m_joiner;
    OpenOptions& m_options;
    std::vector<std::pair<NodeId, Error>> m_cautions;
};

constexpr std::size_t longestOwnHeader = 1 << 16;

OpenOptions optionsForNewValue(const Save& save)
{
    OpenOptions options = save.options;
    options.limits.used = {};
    return options;
}

} // namespace

Status openStreams(Decoded& decoded, const Slice& file, std::span<const OtherStream> others,
                   OpenOptions& options)
{
    constexpr std::uint32_t mostLevels = 8; // A stream can unpack to itself.
    SaveInfo& info = decoded.info;
    if (!options.route.empty() || options.limits.used.streamLevels >= mostLevels
        || info.format == format_id::layout || decoded.tree.root().editStamp() != 0)
        return {};
    const SegmentPtr segment = decoded.tree.sharedBase();
    const auto arrays = packedArraysIn(*segment);
    const bool hasPlainRoot = info.format == format_id::gvas || info.format == format_id::properties
        || info.format == format_id::actors || info.format == format_id::unknown;
    // Where a layout is given, it describes the game's own data.
    const std::vector<NodeId> own = options.layout ? std::vector<NodeId>() : ownDataOf(decoded);

    StreamOpener opener(segment, options);
    if (hasPlainRoot && !others.empty())
        SW_TRY(opener.openOthers(file, others, info.damage));
    for (const auto& [parent, leaves] : arrays)
        SW_TRY(opener.open(leaves, longestArrayHeader));
    for (const NodeId id : own)
        SW_TRY(opener.open({&id, 1}, longestOwnHeader));
    decoded.tree = Tree(segment);

    for (const NodeId id : own)
        withdrawDoubts(info, decoded.tree.node(id));
    const std::vector<Error> cautions = opener.cautions();
    info.cautions.insert(info.cautions.end(), cautions.begin(), cautions.end());
    return {};
}

Result<SegmentPtr> withStreamsOpened(Result<SegmentPtr> made, const Save& save)
{
    if (!made || save.info.format == format_id::layout)
        return made;
    const auto arrays = packedArraysIn(**made);
    if (arrays.empty())
        return made;
    OpenOptions options = optionsForNewValue(save);
    StreamOpener opener(*made, options);
    for (const auto& [parent, leaves] : arrays)
        SW_TRY(opener.open(leaves, longestArrayHeader));
    return made;
}

Status setStoredBytes(Tree& tree, NodeId id, const Scalar& bytes, const Save& save)
{
    const Result<Slice> before = storedBytes(tree.node(id));
    SW_TRY(before);
    Tree closed = tree;
    closed.close(id, before->view);
    const Stamp unchanged = closed.stamp();
    SW_TRY(closed.setValue(id, bytes));
    if (closed.stamp() == unchanged)
        return {};

    const Node leaf = closed.node(id);
    Result<Bytes> written = TreeWriter::bytesOf(leaf);
    SW_TRY(written);
    const auto end = static_cast<std::uint32_t>(written->size());
    SegmentBuilder builder{Slice(std::move(*written))};
    builder.leaf(builder.addShape(leaf.shape()), 0, static_cast<std::uint32_t>(leaf.head().size()),
                 end - static_cast<std::uint32_t>(leaf.tail().size()), end);
    const Result<SegmentPtr> made = builder.finish();
    SW_TRY(made);
    OpenOptions options = optionsForNewValue(save);
    const NodeId root = (*made)->root();
    SW_TRY(StreamOpener(*made, options)
               .open({&root, 1}, leaf.kind() == Kind::Opaque ? longestOwnHeader : longestArrayHeader));
    if (!(*made)->hasStreams() && leaf.parent().name() == otherStreamsName)
        return Core::tr("these bytes are not a compressed stream");
    tree.replace(id, *made);
    return {};
}

} // namespace sw
