#include "serialization/layout/branch_codecs.h"

#include "serialization/layout/field_encoder.h"
#include "serialization/layout/field_reader.h"
#include "serialization/tree/tree_writer.h"
#include "serialization/unreal/attributes.h"

#include <algorithm>

namespace sw::layout {
namespace {

/// Works out written sizes after an edit, and gives up where that would make many edits slow.
/// Writing always works them out.
class Measure {
public:
    /// Of the children from `first` up to `end`.
    std::optional<std::uint64_t> ofRows(const Node& parent, std::uint32_t first, std::uint32_t end)
    {
        m_budget -= std::int64_t{end} - first;
        std::uint64_t size = 0;
        for (std::uint32_t row = first; row < end && m_budget >= 0; ++row) {
            const Node child = parent.child(row);
            size += child.isLeaf() || child.isIntact() ? child.bytes().size()
                                                       : child.head().size()
                    + ofRows(child, 0, child.childCount()).value_or(0) + child.tail().size();
        }
        return m_budget >= 0 ? std::optional(size) : std::nullopt;
    }

private:
    std::int64_t m_budget = 2000;
};

/// A sequence's elements, or a byte array's bytes, even where those hold properties.
Result<std::uint64_t> lengthOfNode(const Node& node)
{
    if (node.shape().isSequence())
        return node.childCount();
    if (node.isLeaf() && node.isIntact())
        return node.body().size();
    const Result<Bytes> bytes = TreeWriter::bytesOf(node);
    SW_TRY(bytes);
    const std::vector<HeadField>& prefixes = node.shape().headFields;
    const bool isOwnPrefix =
        !prefixes.empty() && !node.shape().attributes.contains(unreal::attribute::lengthPrefix);
    return bytes->size() - (isOwnPrefix || prefixes.size() > 1 ? prefixes[0].from : 0);
}

class SequenceCodec final : public BranchCodec {
public:
    SequenceCodec(Circumstances circumstances, const Field& element)
        : m_circumstances(std::move(circumstances))
        , m_element(element)
    {
    }

    Result<SegmentPtr> makeChild(const Node&, std::uint32_t, const Value& value) const override
    {
        return m_circumstances.make(m_element, value, m_circumstances.environment());
    }

private:
    Circumstances m_circumstances;
    const Field& m_element;
};

/// Follows a record's steps over the values that its node holds now.
class Retest final : public Walker {
public:
    Retest(const Program& program, Environment& environment, const Node& node,
           std::span<const Field* const> taken)
        : Walker(program, environment)
        , m_values(environment.values)
        , m_node(node)
        , m_taken(taken)
    {
    }

    Status run(const Record& record)
    {
        if (follow(record) && m_row == m_taken.size())
            return {};
        return m_rejection.value_or(Core::tr("this value would change which fields the file holds"));
    }

private:
    bool visit(const Field& field) override
    {
        if (m_row == m_taken.size() || m_taken[m_row] != &field)
            return false;
        const Node child = m_node.child(m_row++);
        if (field.slot == noSlot)
            return true;
        if (child.kind() == Kind::ByteArray || !child.isLeaf())
            m_values[field.slot] =
                static_cast<std::int64_t>(child.isLeaf() ? child.body().size() : child.childCount());
        else
            m_values[field.slot] = datumOf(field, *child.shape().codec, child.body());
        return true;
    }

    bool isAtEnd() const override { return m_row == m_node.childCount(); }
    void reject(Message why) override { m_rejection = std::move(why); }

    std::vector<Datum>& m_values;
    const Node& m_node;
    std::span<const Field* const> m_taken;
    std::uint32_t m_row = 0;
    std::optional<Message> m_rejection;
};

class RecordCodec final : public BranchCodec {
public:
    RecordCodec(Circumstances circumstances, const Record& record, std::vector<const Field*> taken)
        : m_circumstances(std::move(circumstances))
        , m_record(record)
        , m_taken(std::move(taken))
    {
        for (std::uint32_t row = 0; row < m_taken.size(); ++row) {
            const Field& field = *m_taken[row];
            if (program().hasDerivedCount(field))
                m_counted.push_back(row);
            const auto target = std::find_if(m_taken.begin() + row, m_taken.end(), [&](const Field* later) {
                return !field.measures.empty() && later->name == field.measures;
            });
            const auto targetRow = static_cast<std::uint32_t>(target - m_taken.begin());
            if (field.measuresToEnd())
                m_sizes.push_back({row, field.measures == "all" ? 0 : row + 1, UINT32_MAX});
            else if (target != m_taken.end())
                m_sizes.push_back({row, targetRow, targetRow + 1});
        }
    }

    Result<SegmentPtr> makeChild(const Node& parent, std::uint32_t row, const Value& value) const override
    {
        if (row >= m_taken.size() || parent.child(row).shape().derived)
            return BranchCodec::makeChild(parent, row, value);
        Environment environment = m_circumstances.environment();
        SW_TRY(Retest(program(), environment, parent, m_taken).run(m_record));
        return m_circumstances.make(*m_taken[row], value, std::move(environment));
    }

    Status settle(Tree& tree, NodeId id) const override
    {
        const Node node = tree.node(id);
        SW_TRY(settleCounts(tree, node));
        for (const Size& size : m_sizes) {
            if (const auto bytes = Measure().ofRows(node, size.first, std::min(size.end, node.childCount())))
                SW_TRY(tree.setValue(node.child(size.row).id(), *bytes));
        }
        if (!m_record.isConditional)
            return {};
        Environment environment = m_circumstances.environment();
        return Retest(program(), environment, node, m_taken).run(m_record);
    }

    void write(const Node& node, TreeWriter& writer) const override
    {
        if (m_sizes.empty()) {
            writer.writeInOrder(node);
            return;
        }
        Bytes& out = writer.out();
        const std::size_t begin = out.size();
        append(out, node.head());
        std::vector<std::size_t> offsets{out.size()};
        for (const Node& child : node.children()) {
            writer.write(child);
            offsets.push_back(out.size());
        }
        append(out, node.tail());
        for (const Size& size : m_sizes) {
            writer.patch(offsets[size.row],
                         static_cast<std::uint8_t>(offsets[size.row + 1] - offsets[size.row]),
                         offsets[std::min(size.end, node.childCount())] - offsets[size.first]);
        }
        for (const HeadField& field : node.shape().headFields)
            writer.patch(begin + field.at, field.width, out.size() - begin - field.from);
    }

private:
    /// The field in `row` holds the size of the rows from `first` up to `end`.
    struct Size {
        std::uint32_t row, first, end;
    };

    const Program& program() const { return *m_circumstances.spelling().program; }

    Node countOf(const Node& node, std::uint32_t row) const
    {
        const std::vector<std::string>& path = m_taken[row]->countPath;
        while (row > 0 && m_taken[row - 1]->name != path[0])
            --row;
        Node count = row > 0 ? node.child(row - 1) : Node();
        for (std::size_t at = 1; at < path.size(); ++at)
            count = count.child(path[at]);
        return count;
    }

    Status settleCounts(Tree& tree, const Node& node) const
    {
        std::map<NodeId, std::uint64_t> lengths;
        for (const std::uint32_t row : m_counted) {
            const Result<std::uint64_t> length = lengthOfNode(node.child(row));
            SW_TRY(length);
            const Node count = countOf(node, row);
            const std::string& name = m_taken[row]->countPath.back();
            if (!count
                && !sameDatum(static_cast<std::int64_t>(*length),
                              program().slotTable[m_taken[row]->countSlot].initial))
                return Core::tr("the length of %1 cannot change, as this file has no %2")
                    .arg(m_taken[row]->name)
                    .arg(name);
            if (count && lengths.emplace(count.id(), *length).first->second != *length)
                return Core::tr("%1 counts several arrays, which must stay equally long").arg(name);
        }
        for (const auto& [id, length] : lengths) {
            const Stamp before = tree.stamp();
            if (const Status stored = tree.setValue(id, length); !stored)
                return Core::tr("%1 cannot hold the new length: %2")
                    .arg(tree.node(id).name())
                    .arg(stored.error().message);
            for (Node at = tree.node(id).parent(); tree.stamp() != before && at != node; at = at.parent())
                SW_TRY(at.shape().branch->settle(tree, at.id()));
        }
        return {};
    }

    Circumstances m_circumstances;
    const Record& m_record;
    std::vector<const Field*> m_taken;
    std::vector<std::uint32_t> m_counted;
    std::vector<Size> m_sizes;
};

class SealedCodec final : public BranchCodec {
public:
    explicit SealedCodec(std::uint32_t size)
        : m_size(size)
    {
    }

    Status settle(Tree& tree, NodeId id) const override
    {
        const Node node = tree.node(id);
        return Measure().ofRows(node, 0, node.childCount()).value_or(m_size) == m_size ? Status() : refusal();
    }

    void write(const Node& node, TreeWriter& writer) const override
    {
        const std::size_t begin = writer.out().size();
        writer.writeInOrder(node);
        if (writer.out().size() - begin != node.head().size() + m_size + node.tail().size())
            writer.fail(refusal());
    }

private:
    static Error refusal()
    {
        return {Core::tr("the layout does not fit this file, so an edit may not change its length")};
    }

    std::uint32_t m_size;
};

} // namespace

Circumstances::Circumstances(std::shared_ptr<const Spelling> spelling,
                             const std::vector<std::uint32_t>& inputs, const Environment& environment)
    : m_spelling(std::move(spelling))
{
    for (const std::uint32_t slot : inputs)
        m_inputs.emplace_back(slot, environment.values[slot]);
}

Environment Circumstances::environment() const
{
    Environment environment = m_spelling->environment();
    for (const auto& [slot, value] : m_inputs)
        environment.values[slot] = value;
    return environment;
}

Result<SegmentPtr> Circumstances::make(const Field& field, const Value& value, Environment environment) const
{
    Result<Bytes> bytes = encodeField(field, value, *m_spelling, environment);
    SW_TRY(bytes);
    for (const auto& [index, before] : m_inputs) {
        const Slot& slot = m_spelling->program->slotTable[index];
        if (slot.isFixed && !sameDatum(environment.values[index], before))
            return Core::tr("%1 cannot be changed, because the layout of other bytes depends on it")
                .arg(slot.name);
    }
    std::uint64_t steps = 0;
    const Result<Fit> fit =
        readField(field, Slice(std::move(*bytes)), *m_spelling, std::move(environment), steps, nullptr);
    SW_TRY(fit);
    if (fit->misfit)
        return Core::tr("the value does not fit the layout: %1").arg(fit->misfit->message);
    return fit->segment;
}

std::shared_ptr<const BranchCodec> sequenceCodec(Circumstances circumstances, const Field& element)
{
    return std::make_shared<const SequenceCodec>(std::move(circumstances), element);
}

std::shared_ptr<const BranchCodec> recordCodec(Circumstances circumstances, const Record& record,
                                               std::vector<const Field*> taken)
{
    return std::make_shared<const RecordCodec>(std::move(circumstances), record, std::move(taken));
}

std::shared_ptr<const BranchCodec> sealedCodec(std::uint32_t size)
{
    return std::make_shared<const SealedCodec>(size);
}

} // namespace sw::layout
