#include "serialization/wrapper/length_words.h"

#include "serialization/tree/basic_codecs.h"
#include "serialization/tree/tree_writer.h"

#include <algorithm>

namespace sw {
namespace {

constexpr const char* prefixName = "@prefix";

class PrefixedRootCodec final : public BranchCodec {
public:
    PrefixedRootCodec(std::vector<Prefix::LengthWord> words, std::shared_ptr<const BranchCodec> inner)
        : m_words(std::move(words))
        , m_inner(std::move(inner))
    {
    }

    Result<SegmentPtr> makeChild(const Node& parent, std::uint32_t row, const Value& value) const override
    {
        return m_inner ? m_inner->makeChild(parent, row, value) : BranchCodec::makeChild(parent, row, value);
    }

    void write(const Node& node, TreeWriter& writer) const override
    {
        std::size_t prefixAt = 0;
        append(writer.out(), node.head());
        for (const Node& child : node.children()) {
            if (child.shape().pinned && child.name() == prefixName)
                prefixAt = writer.out().size();
            writer.write(child);
        }
        append(writer.out(), node.tail());
        for (const Prefix::LengthWord& word : m_words)
            writer.patch(prefixAt + word.at, 4,
                         writer.out().size() - word.beforeEnd - (word.from ? prefixAt + *word.from : 0));
    }

private:
    std::vector<Prefix::LengthWord> m_words;
    std::shared_ptr<const BranchCodec> m_inner;
};

} // namespace

Prefix::Prefix(ByteView payload, std::uint32_t begin, std::uint32_t end,
               std::span<const std::uint32_t> starts, std::span<const std::uint32_t> ends)
    : m_begin(begin)
    , m_end(end)
{
    const auto size = static_cast<std::uint32_t>(payload.size());
    std::vector<std::uint32_t> allEnds{size};
    allEnds.insert(allEnds.end(), ends.begin(), ends.end());
    const auto wordAt = [&](std::uint32_t at) -> std::optional<LengthWord> {
        const auto length = load<std::uint32_t>(payload.data() + at);
        for (const std::uint32_t to : allEnds) {
            if (length == 0 || length > to)
                continue;
            const std::uint32_t from = to - length;
            const bool isWide = at + 8 <= end && load<std::uint32_t>(payload.data() + at + 4) == 0;
            if (from == at || from == at + 4 || (from == at + 8 && isWide) || from == end
                || std::find(starts.begin(), starts.end(), from) != starts.end())
                return LengthWord{at - begin, from - begin, size - to};
            if (from == 0)
                return LengthWord{at - begin, std::nullopt, size - to};
        }
        return std::nullopt;
    };
    for (std::uint32_t at = begin; at + 4 <= end; ++at) {
        if (const std::optional<LengthWord> word = wordAt(at)) {
            m_words.push_back(*word);
            at += 3;
        }
    }
}

void Prefix::addTo(SegmentBuilder& builder, std::uint32_t tailEnd) const
{
    if (m_begin == m_end)
        return;
    const SegmentBuilder::Mark mark = builder.mark();
    Shape length = primitiveShape(Primitive::Int32, "Length");
    length.derived = true;
    length.guessed = true;
    length.note = Error{Core::tr("Equals the length of what follows, and is kept so on saving.")};
    const Shape& lengthShape = builder.addShape(std::move(length));

    std::uint32_t at = m_begin;
    const auto addUnknown = [&](std::uint32_t until) {
        if (at < until)
            builder.opaque({.name = "Unknown", .type = {"Bytes"}}, {Core::tr("the game's own header")}, at,
                           at, until);
    };
    for (const LengthWord& word : m_words) {
        addUnknown(m_begin + word.at);
        at = m_begin + word.at + 4;
        builder.leaf(lengthShape, at - 4, at - 4, at);
    }
    addUnknown(m_end);
    builder.branch(builder.addShape(headerShape(prefixName)), mark, m_begin, m_begin, m_end, tailEnd);
}

std::shared_ptr<const BranchCodec> Prefix::codec(std::shared_ptr<const BranchCodec> inner) const
{
    return std::make_shared<PrefixedRootCodec>(m_words, std::move(inner));
}

} // namespace sw
