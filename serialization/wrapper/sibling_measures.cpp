#include "serialization/wrapper/sibling_measures.h"

#include "serialization/wrapper/stream_frame.h"

#include <algorithm>
#include <array>

namespace sw {
namespace {

/// No other number is likely to equal a size or a checksum from here up.
constexpr std::uint32_t unmistakable = 1 << 16;

/// 0 for a member that cannot be a measure.
std::uint32_t wordIn(const Node& member)
{
    const ByteView body = member.body();
    const bool isWord = member.kind() == Kind::Integer && member.role() == Role::None
        && !member.shape().derived
        && (body.size() == 4 || (body.size() == 8 && load<std::uint32_t>(body.data() + 4) == 0));
    return isWord ? load<std::uint32_t>(body.data()) : 0;
}

bool isNamedLikeSize(const Node& member)
{
    std::string name(member.shape().label());
    std::transform(name.begin(), name.end(), name.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter;
    });
    constexpr std::array words{"size", "len", "byte", "compress", "packed", "raw", "orig"};
    return std::any_of(words.begin(), words.end(),
                       [&](const char* word) { return name.find(word) != std::string::npos; });
}

Scalar measureFor(StreamMeasure::Of of, const PackedBytes& bytes, const Shape& leaf)
{
    const std::uint32_t word = measureOf(of, bytes);
    const bool isSigned = leaf.codec->range().value_or(IntegerRange()).highest < word;
    return isSigned ? std::int64_t{static_cast<std::int32_t>(word)} : std::int64_t{word};
}

} // namespace

std::vector<std::size_t> sizesAmong(const Node& parent)
{
    constexpr std::size_t most = 32;
    std::vector<std::size_t> sizes;
    if (!parent || parent.kind() != Kind::Struct)
        return sizes;
    for (const Node& member : parent.children()) {
        if (sizes.size() < most && wordIn(member) != 0 && isNamedLikeSize(member))
            sizes.push_back(wordIn(member));
    }
    return sizes;
}

std::vector<NodeId> linkMeasures(SegmentJoiner& joiner, const Node& parent,
                                 std::span<const MeasuredStream> streams)
{
    using Of = StreamMeasure::Of;
    if (!parent || parent.kind() != Kind::Struct || streams.empty())
        return {};
    std::map<std::uint32_t, std::vector<Node>> members;
    for (const Node& member : parent.children()) {
        if (const std::uint32_t word = wordIn(member))
            members[word].push_back(member);
    }
    const bool mayHoldCrc = !members.empty() && members.rbegin()->first >= unmistakable;
    std::map<std::uint32_t, std::vector<std::pair<Node, Of>>> meanings;
    for (const MeasuredStream& stream : streams) {
        for (const Of of : {Of::PlainSize, Of::StoredSize, Of::PlainCrc, Of::StoredCrc}) {
            if (of < Of::PlainCrc || mayHoldCrc)
                meanings[measureOf(of, stream.bytes)].emplace_back(stream.node, of);
        }
    }

    std::vector<NodeId> doubtful;
    for (const auto& [word, candidates] : meanings) {
        std::vector<Node> sure;
        for (const Node& member : members[word]) {
            if (word >= unmistakable || isNamedLikeSize(member))
                sure.push_back(member);
            else
                doubtful.push_back(member.id());
        }
        // Streams of one size each have their own member, in their order.
        const bool pairsUp = sure.size() == candidates.size();
        for (std::size_t index = 0; index < sure.size(); ++index) {
            if (!pairsUp && candidates.size() > 1) {
                doubtful.push_back(sure[index].id());
                continue;
            }
            const auto& [stream, of] = candidates[pairsUp ? index : 0];
            Shape shape = sure[index].shape();
            shape.derived = true;
            shape.note = Error{Core::tr("Matches %1, and is kept so on saving.").arg(stream.shape().label())};
            shape.measure = std::make_shared<StreamMeasure>(
                StreamMeasure{of, stream.name(), stream.shape().arrayIndex, measureFor});
            joiner.reshape(sure[index].id(), std::move(shape));
        }
    }
    return doubtful;
}

} // namespace sw
