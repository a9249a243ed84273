#include "app/gui/source/source_text.h"

#include "model/base/text.h"
#include "serialization/torque/lexer.h"
#include "serialization/torque/parser.h"
#include "serialization/torque/script_nodes.h"
#include "serialization/tree/tree_writer.h"

#include <algorithm>

namespace sw {
namespace {

/// In this encoding a node's offset is twice its position in the QString.
constexpr torque::Encoding indexEncoding = torque::Encoding::Utf16LittleEndian;

int positionOf(const Node& indexed)
{
    return static_cast<int>(*indexed.originalOffset() / 2);
}

int lengthOf(ByteView bytes)
{
    return static_cast<int>(bytes.size() / 2);
}

bool isStatement(const Node& node)
{
    return !node.shape().pinned && node.parent().role() != Role::ScriptCall;
}

/// A statement's reaches from its indent to the end of its line.
SourceRange ownRangeOf(const Node& indexed)
{
    const int begin = positionOf(indexed);
    const int tail = begin + lengthOf(indexed.bytes()) - lengthOf(indexed.tail());
    if (!isStatement(indexed))
        return {begin, tail};
    return {begin,
            tail + static_cast<int>(torque::gapStart(torque::Units(indexed.tail(), indexEncoding).text()))};
}

/// The last child that begins at or before `position`.
Node childAround(const Node& indexed, int position)
{
    std::uint32_t low = 0;
    for (std::uint32_t high = indexed.childCount(); low < high;) {
        const std::uint32_t middle = low + (high - low) / 2;
        if (positionOf(indexed.child(middle)) <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low == 0 ? Node() : indexed.child(low - 1);
}

Node sameRowsIn(const Tree& index, const Node& node)
{
    if (!node.parent())
        return index.root();
    const Node parent = sameRowsIn(index, node.parent());
    return parent ? parent.child(node.row()) : Node();
}

std::vector<SourceRun> runsOf(std::string_view text)
{
    using Kind = torque::Token::Kind;
    std::vector<SourceRun> runs;
    const auto add = [&runs](std::size_t begin, std::size_t end, SourceRun::Kind kind) {
        runs.push_back({{static_cast<int>(begin), static_cast<int>(end)}, kind});
    };
    for (std::size_t at = 0; at < text.size();) {
        const torque::Token token = torque::tokenAt(text, at);
        if (text.substr(at, token.begin - at).find('/') != std::string_view::npos)
            add(at, token.begin, SourceRun::Kind::Comment);
        if (token.kind == Kind::OpenComment)
            break;
        if (token.kind == Kind::String || token.kind == Kind::Number)
            add(token.begin, token.end(), SourceRun::Kind::Literal);
        else if (token.kind == Kind::Word && torque::isKeyword(token.text))
            add(token.begin, token.end(), SourceRun::Kind::Keyword);
        at = token.end();
    }
    return runs;
}

/// One character for one, so that positions stay.
void makeControlsVisible(QString& text)
{
    constexpr char16_t firstControlPicture = 0x2400;
    for (QChar& letter : text) {
        if (letter == u'\n' || letter == u'\t')
            continue;
        if (letter.unicode() < 0x20)
            letter = QChar(firstControlPicture + letter.unicode());
        else if (!letter.isPrint() && !letter.isSurrogate())
            letter = QChar::ReplacementCharacter;
        else if (letter == QChar::LineSeparator || letter == QChar::ParagraphSeparator)
            letter = QChar(firstControlPicture + '\n');
    }
}

} // namespace

SourceText::SourceText(SnapshotPtr snapshot, QString text, Tree index)
    : m_snapshot(std::move(snapshot))
    , m_text(std::move(text))
    , m_index(std::move(index))
{
    m_runs = runsOf(torque::Units(m_index.base().bytes().view, indexEncoding).text());
    makeControlsVisible(m_text);
}

Result<SourceText> SourceText::of(SnapshotPtr snapshot, Progress* progress)
{
    const Result<Bytes> written = TreeWriter::bytesOf(snapshot->root());
    SW_TRY(written);
    const ByteView unmarked = ByteView(*written).subspan(torque::detectEncoding(*written).markBytes);
    QString text = toQString(torque::decodeText(unmarked, torque::encodingOf(snapshot->root())));
    text.replace(QLatin1String("\r\n"), QLatin1String("\n")).replace(u'\r', u'\n');

    const Slice units(toBytes(
        {reinterpret_cast<const Byte*>(text.constData()), static_cast<std::size_t>(text.size()) * 2}));
    const Result<torque::ParsedScript> parsed = torque::parseScript(
        units, {indexEncoding}, {.limits = snapshot->save().options.limits, .progress = progress});
    SW_TRY(parsed);
    SourceText source(std::move(snapshot), std::move(text), Tree(parsed->segment));
    source.m_damagedLine = parsed->damage ? static_cast<int>(parsed->damage->line) : 0;
    return source;
}

std::span<const SourceRun> SourceText::runsIn(SourceRange range) const
{
    const auto first = std::partition_point(
        m_runs.begin(), m_runs.end(), [range](const SourceRun& run) { return run.range.end <= range.begin; });
    return {first, std::partition_point(first, m_runs.end(), [range](const SourceRun& run) {
                return run.range.begin < range.end;
            })};
}

SourceRange SourceText::rangeOf(NodeId id) const
{
    const Node indexed = m_snapshot->tree().contains(id) ? sameRowsIn(m_index, m_snapshot->node(id)) : Node();
    if (!indexed || !indexed.parent())
        return {};
    SourceRange range = ownRangeOf(indexed);
    while (range.begin < range.end && m_text[range.begin].isSpace())
        ++range.begin;
    while (range.begin < range.end && m_text[range.end - 1].isSpace())
        --range.end;
    return range;
}

NodeId SourceText::nodeAt(int position) const
{
    Node node = m_snapshot->root();
    for (Node indexed = childAround(m_index.root(), position); indexed;
         indexed = childAround(indexed, position)) {
        // The place right behind a word still counts as in it.
        const bool isInside = position < ownRangeOf(indexed).end + (isStatement(indexed) ? 0 : 1);
        if (!isInside || indexed.row() >= node.childCount())
            break;
        node = node.child(indexed.row());
    }
    return node.id();
}

} // namespace sw
