#include "serialization/torque/script_writer.h"

#include "serialization/torque/lexer.h"
#include "serialization/torque/script_nodes.h"
#include "serialization/torque/style.h"

#include <algorithm>

namespace sw::torque {
namespace {

constexpr std::string_view endMarker = "//--- OBJECT WRITE END ---";
constexpr std::uint32_t noRow = 0xFFFF'FFFF;

/// Marks a longest run of rising numbers: the statements that count as not moved. Those with noRow never do.
std::vector<bool> longestRisingRun(const std::vector<std::uint32_t>& numbers)
{
    std::vector<std::uint32_t> runEnds;
    std::vector<std::uint32_t> previous(numbers.size(), noRow);
    for (std::uint32_t index = 0; index < numbers.size(); ++index) {
        if (numbers[index] == noRow)
            continue;
        const auto place = std::partition_point(
            runEnds.begin(), runEnds.end(), [&](std::uint32_t end) { return numbers[end] < numbers[index]; });
        if (place != runEnds.begin())
            previous[index] = *(place - 1);
        if (place == runEnds.end())
            runEnds.push_back(index);
        else
            *place = index;
    }
    std::vector<bool> inRun(numbers.size());
    for (std::uint32_t index = runEnds.empty() ? noRow : runEnds.back(); index != noRow;
         index = previous[index])
        inRun[index] = true;
    return inRun;
}

bool endsInDamage(Node block)
{
    while (block.childCount() > 0)
        block = block.child(block.childCount() - 1);
    return block.shape().broken;
}

class BlockWriter {
public:
    BlockWriter(const Node& block, TreeWriter& writer, Encoding encoding)
        : m_block(block)
        , m_writer(writer)
        , m_encoding(encoding)
        , m_base(block.tree().base())
    {
        if (block.originalOffset())
            m_opened = m_base.record(block.id());
    }

    void write()
    {
        put(m_block.head());
        const std::uint32_t firstMember = firstMemberRow(m_block);
        for (std::uint32_t row = 0; row < firstMember; ++row)
            m_writer.write(m_block.child(row));
        bool isOpen = false;
        if (firstMember > 0) {
            const ByteView opening = m_block.child(firstMember - 1).tail();
            m_inComment = endsInLineComment(Units(opening, m_encoding).text());
            isOpen = holdsToken(opening, "{");
            if (!isOpen && firstMember < m_block.childCount()) {
                putAscii(" {" + lineEndNear(m_block));
                isOpen = true;
            }
        }
        writeMembers(firstMember);
        close(isOpen);
    }

private:
    bool holdsToken(ByteView bytes, std::string_view spelling) const
    {
        const Units units(bytes, m_encoding);
        Token token = tokenAt(units.text(), 0);
        while (token.kind != Token::Kind::End && !token.is(spelling))
            token = tokenAt(units.text(), token.end());
        return token.is(spelling);
    }

    /// At the very start of the text too, after its byte order mark.
    bool endsLine(ByteView text) const
    {
        const std::size_t size = unitSize(m_encoding);
        if (text.size() <= 3 && text.size() == detectEncoding(text).markBytes)
            return true;
        return text.size() >= size && isLineBreak(Units(text.last(size), m_encoding).text()[0]);
    }

    bool beganLine(std::uint32_t offset) const { return endsLine(m_base.bytes().view.first(offset)); }

    void put(ByteView text)
    {
        if (text.empty())
            return;
        append(m_writer.out(), text);
        m_inComment = endsInLineComment(Units(text, m_encoding).text());
    }

    void putAscii(std::string_view text) { put(encodeAscii(text, m_encoding)); }

    void startLineIf(bool wanted)
    {
        if ((wanted || m_inComment) && !endsLine(m_writer.out()))
            putAscii(lineEndNear(m_block));
    }

    ByteView gapOf(ByteView tail) const
    {
        const Units units(tail, m_encoding);
        return tail.subspan(units.offsetOf(gapStart(units.text())));
    }

    ByteView openedGap(std::uint32_t row) const
    {
        const NodeRecord record = m_base.record(m_opened.firstChild + row);
        if (m_base.shape(record).pinned)
            return {};
        return gapOf(m_base.bytes().view.subspan(record.tail, record.end - record.tail));
    }

    /// Writes the gaps that followed the opened file's rows before `row`, unless that has been done.
    void writeGapsBefore(std::uint32_t row)
    {
        for (; m_nextGap < std::min(row, m_opened.childCount); ++m_nextGap) {
            const ByteView gap = openedGap(m_nextGap);
            if (gap.empty())
                continue;
            startLineIf(beganLine(static_cast<std::uint32_t>(gap.data() - m_base.bytes().view.data())));
            put(gap);
        }
    }

    /// A new statement keeps close to the one before it, unless the gap parts it from the kind it is not:
    /// the engine puts a blank line before the first object, and rewrites all up to its end marker.
    bool belongsAfterGap(const Node& statement) const
    {
        if (m_nextGap >= m_opened.childCount || statement.row() == 0)
            return false;
        const bool followsObject = isObject(m_block.child(statement.row() - 1));
        if (isObject(statement))
            return !followsObject;
        return followsObject
            && Units(openedGap(m_nextGap), m_encoding).text().find(endMarker) != std::string_view::npos;
    }

    void writeMembers(std::uint32_t firstMember)
    {
        std::vector<std::uint32_t> openedRows;
        for (std::uint32_t row = firstMember; row < m_block.childCount(); ++row) {
            const std::uint32_t openedRow = m_block.child(row).id() - m_opened.firstChild;
            openedRows.push_back(openedRow < m_opened.childCount ? openedRow : noRow);
        }
        const std::vector<bool> stays = longestRisingRun(openedRows);
        for (std::uint32_t index = 0; index < openedRows.size(); ++index) {
            const Node member = m_block.child(firstMember + index);
            if (stays[index])
                writeGapsBefore(openedRows[index]);
            else if (belongsAfterGap(member))
                writeGapsBefore(m_nextGap + 1);
            writeMember(member);
        }
        writeGapsBefore(m_opened.childCount);
    }

    void writeMember(const Node& member)
    {
        // A block that was added since has no gaps to go back to, and so its members keep theirs.
        const ByteView gap = m_opened.childCount > 0 ? gapOf(member.tail()) : ByteView();
        const ByteView closing = member.tail().first(member.tail().size() - gap.size());
        const std::optional<std::uint32_t> offset = member.originalOffset();
        if (!member.shape().broken)
            startLineIf(offset ? beganLine(*offset)
                               : !isObject(m_block) || (!closing.empty() && endsLine(closing)));
        m_writer.write(member);
        m_writer.out().resize(m_writer.out().size() - gap.size());
        m_inComment = endsInLineComment(Units(closing, m_encoding).text());
    }

    void close(bool isOpen)
    {
        if (isOpen && !endsInDamage(m_block)) {
            if (holdsToken(m_block.tail(), "}")) {
                startLineIf(m_opened.childCount > 0 && beganLine(m_opened.tail));
            } else {
                // It had no body, or it was salvaged from a file that breaks off inside it.
                startLineIf(true);
                putAscii(indentOf(m_block) + (m_block.tail().empty() ? "};" + lineEndNear(m_block) : "}"));
            }
        }
        append(m_writer.out(), m_block.tail());
    }

    Node m_block;
    TreeWriter& m_writer;
    Encoding m_encoding;
    const Segment& m_base;
    NodeRecord m_opened{}; ///< The block in the opened file; without children if it was added since.
    std::uint32_t m_nextGap = 0;
    bool m_inComment = false;
};

} // namespace

void writeBlock(const Node& block, TreeWriter& writer, Encoding encoding)
{
    BlockWriter(block, writer, encoding).write();
}

void writeCall(const Node& call, TreeWriter& writer, Encoding encoding)
{
    append(writer.out(), call.head());
    for (std::uint32_t row = 0; row < call.childCount(); ++row) {
        // An argument's tail is the comma after it, or empty for the last one that was read or any new one.
        const Node argument = call.child(row);
        writer.write(argument);
        if (row + 1 == call.childCount())
            writer.out().resize(writer.out().size() - argument.tail().size());
        else if (argument.tail().empty())
            append(writer.out(), encodeAscii(commaOf(call), encoding));
    }
    append(writer.out(), call.tail());
}

} // namespace sw::torque
