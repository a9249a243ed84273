#include "serialization/wrapper/length_words.h"

#include "serialization/tree/basic_codecs.h"
#include "serialization/tree/tree_writer.h"

#include <algorithm>

namespace sw {
namespace {

/// Where each of the lists begins, once they are written up to `end`.
std::vector<std::size_t> writtenBegins(const Node& lists, std::size_t end)
{
    std::vector<std::size_t> begins(lists.childCount());
    for (std::uint32_t row = lists.childCount(); row-- > 0;) {
        const Result<Bytes> bytes = TreeWriter::bytesOf(lists.child(row));
        end -= bytes ? bytes->size() : 0;
        begins[row] = end;
    }
    return begins;
}

class PrefixedRootCodec final : public BranchCodec {
public:
    PrefixedRootCodec(std::vector<Prefix::LengthWord> words, Checksums checksums,
                      std::shared_ptr<const BranchCodec> inner)
        : m_words(std::move(words))
        , m_checksums(std::move(checksums))
        , m_inner(std::move(inner))
    {
    }

    Result<SegmentPtr> makeChild(const Node& parent, std::uint32_t row, const Value& value) const override
    {
        return m_inner ? m_inner->makeChild(parent, row, value) : BranchCodec::makeChild(parent, row, value);
    }

    Status settle(Tree& tree, NodeId node) const override
    {
        return m_inner ? m_inner->settle(tree, node) : Status();
    }

    void write(const Node& node, TreeWriter& writer) const override
    {
        std::size_t prefixAt = 0;
        std::vector<std::size_t> laterLists;
        append(writer.out(), node.head());
        for (const Node& child : node.children()) {
            if (child.shape().detached)
                continue;
            if (child.shape().pinned && child.name() == prefixName)
                prefixAt = writer.out().size();
            writer.write(child);
            if (child.shape().pinned && child.name() == laterListsName)
                laterLists = writtenBegins(child, writer.out().size());
        }
        append(writer.out(), node.tail());
        for (const Prefix::LengthWord& word : m_words) {
            const std::size_t end = word.laterList ? laterLists.at(*word.laterList) : writer.out().size();
            writer.patch(prefixAt + word.at, 4,
                         end - word.beforeEnd - (word.from ? prefixAt + *word.from : 0));
        }
        m_checksums.refresh(writer.out(), prefixAt);
    }

private:
    std::vector<Prefix::LengthWord> m_words;
    Checksums m_checksums;
    std::shared_ptr<const BranchCodec> m_inner;
};

/// What the word at `at` measures, in a prefix that runs from `begin` to `end`.
std::optional<Prefix::LengthWord> lengthWordAt(ByteView payload, std::uint32_t at, std::uint32_t begin,
                                               std::uint32_t end, const Landmarks& landmarks)
{
    const auto size = static_cast<std::uint32_t>(payload.size());
    const auto length = load<std::uint32_t>(payload.data() + at);
    // A small number also reads as a multiple of 256 from the byte before it.
    if (length == 0
        || (length % 256 == 0 && (at - begin) % 4 != 0 && (end - at) % 4 != 0
            && landmarks.laterLists.empty()))
        return std::nullopt;
    const std::vector<std::uint32_t>& later = landmarks.laterLists;
    if (const auto list = std::lower_bound(later.begin(), later.end(), length);
        list != later.end() && *list == length)
        return Prefix::LengthWord{at - begin, std::nullopt, 0,
                                  static_cast<std::uint32_t>(list - later.begin())};
    if (landmarks.cutShort && at + 4 == end && length > size - end && length < Limits::largestPayload / 16)
        return Prefix::LengthWord{at - begin, end - begin, 0};

    const bool isWide = at + 8 <= end && load<std::uint32_t>(payload.data() + at + 4) == 0;
    for (const std::uint32_t to : landmarks.ends) {
        if (length > to)
            continue;
        const std::uint32_t from = to - length;
        const bool isStart = from == at || from == at + 4 || (from == at + 8 && isWide) || from == end
            || std::find(landmarks.starts.begin(), landmarks.starts.end(), from) != landmarks.starts.end();
        if (!isStart && from != 0)
            continue;
        const auto start = isStart ? std::optional(from - begin) : std::nullopt;
        if (!later.empty() && to <= later.front())
            return Prefix::LengthWord{at - begin, start, later.front() - to, 0};
        return Prefix::LengthWord{at - begin, start, size - to};
    }
    return std::nullopt;
}

} // namespace

std::size_t countedTextSize(ByteView bytes)
{
    const std::size_t length = bytes.size() < 4 ? 0 : load<std::uint32_t>(bytes.data());
    if (length < 4 || length > bytes.size() - 4)
        return 0;
    const ByteView text = bytes.subspan(4, length - (bytes[3 + length] == 0 ? 1 : 0));
    const auto isText = [](Byte byte) {
        return (byte >= ' ' && byte < 0x7F) || byte == '\t' || byte == '\n' || byte == '\r';
    };
    return std::all_of(text.begin(), text.end(), isText) ? 4 + length : 0;
}

Node plainHeaderOf(const Node& root)
{
    const Node prefix = root.child(0U);
    const bool isPlain = prefix && prefix.name() == prefixName && prefix.childCount() == 1
        && prefix.child(0U).kind() == Kind::Opaque;
    return isPlain ? prefix.child(0U) : Node();
}

Prefix::Prefix(ByteView payload, std::uint32_t begin, std::uint32_t end, const Landmarks& landmarks)
    : m_begin(begin)
    , m_end(end)
    , m_checksums(payload, begin, end)
{
    for (const std::size_t at : m_checksums.inHeader())
        m_names.emplace(static_cast<std::uint32_t>(begin + at), "Checksum");
    Landmarks all = landmarks;
    const auto size = static_cast<std::uint32_t>(payload.size());
    all.ends.insert(all.ends.begin(), size);
    if (hasFinalChecksum())
        all.ends.push_back(size - 4);
    for (std::uint32_t at = begin; at + 4 <= end; ++at) {
        if (const auto next = m_names.lower_bound(at); next != m_names.end() && next->first < at + 4) {
            at = next->first + 3;
        } else if (const std::size_t text = countedTextSize(payload.subspan(at, end - at))) {
            at += static_cast<std::uint32_t>(text - 1);
        } else if (const std::optional<LengthWord> word = lengthWordAt(payload, at, begin, end, all)) {
            m_words.push_back(*word);
            m_names.emplace(at, word->laterList && !word->from ? "Offset" : "Length");
            at += 3;
        }
    }
}

void Prefix::addTo(SegmentBuilder& builder, std::uint32_t tailEnd) const
{
    if (m_begin == m_end)
        return;
    const SegmentBuilder::Mark mark = builder.mark();
    const Shape& unknown = builder.addShape({.name = "Unknown",
                                             .type = {"Bytes"},
                                             .kind = Kind::Opaque,
                                             .codec = &opaqueCodec(),
                                             .note = Error{Core::tr("the game's own header")}});
    std::map<std::string_view, const Shape*> shapes;
    std::uint32_t at = m_begin;
    for (const auto& [wordAt, name] : m_names) {
        const Shape*& shape = shapes[name];
        if (shape == nullptr) {
            Shape word = primitiveShape(Primitive::Int32, name);
            word.derived = true;
            word.guessed = true;
            word.note = Error{word.name == "Length"
                                  ? Core::tr("Equals the length of what follows, and is kept so on saving.")
                                  : Core::tr("Matches what follows, and is kept so on saving.")};
            shape = &builder.addShape(std::move(word));
        }
        if (at < wordAt)
            builder.leaf(unknown, at, at, wordAt);
        at = wordAt + 4;
        builder.leaf(*shape, wordAt, wordAt, at);
    }
    if (at < m_end)
        builder.leaf(unknown, at, at, m_end);
    builder.branch(builder.addShape(headerShape(prefixName)), mark, m_begin, m_begin, m_end, tailEnd);
}

std::shared_ptr<const BranchCodec> Prefix::codec(std::shared_ptr<const BranchCodec> inner) const
{
    if (m_names.empty() && !hasFinalChecksum())
        return inner;
    return std::make_shared<PrefixedRootCodec>(m_words, m_checksums, std::move(inner));
}

} // namespace sw
