#pragma once

#include "serialization/archive/progress.h"
#include "serialization/archive/read_limits.h"
#include "serialization/tree/segment.h"

namespace sw {

/// Builds a Segment bottom-up: take a mark, add the children, then close their branch.
///
///     const auto mark = builder.mark();
///     builder.leaf(nameShape, 4, 4, 12);
///     builder.branch(recordShape, mark, 0, 4, 12, 12);
class SegmentBuilder {
public:
    struct Mark {
        std::uint32_t open, stored, owners;
        NodeId nextPackedId;
    };

    explicit SegmentBuilder(Slice bytes, const Limits& limits = {}, Progress* progress = nullptr);

    ByteView bytes() const { return m_segment->m_bytes.view; }
    const Limits& limits() const { return m_limits; }

    /// The shape lives as long as the segment. Add each one once: a reader caches them.
    /// A struct with `members` gets its packed size from theirs.
    const Shape& addShape(Shape shape);

    Mark mark() const
    {
        return {static_cast<std::uint32_t>(m_open.size()), m_segment->m_count,
                static_cast<std::uint32_t>(m_segment->m_packedOwners.size()), m_segment->m_nextPackedId};
    }
    /// Drops every node added since `mark`, after a reading that did not fit.
    void rollBack(const Mark& mark);

    void leaf(const Shape& shape, std::uint32_t begin, std::uint32_t body, std::uint32_t tail,
              std::uint32_t end)
    {
        m_open.push_back({begin, body, tail, end, shape.id, noNode, 0, 0});
    }
    void leaf(const Shape& shape, std::uint32_t begin, std::uint32_t body, std::uint32_t end)
    {
        leaf(shape, begin, body, end, end);
    }
    /// A packed struct or array, whose children fill `body` to `end`.
    void packed(const Shape& shape, std::uint32_t begin, std::uint32_t body, std::uint32_t end);
    /// Makes the nodes added since `mark` the children of a new one. They must fill `body` to `tail`.
    void branch(const Shape& shape, const Mark& mark, std::uint32_t begin, std::uint32_t body,
                std::uint32_t tail, std::uint32_t end);
    /// Makes the tail of the last node run on to `end`.
    void extendLast(std::uint32_t end) { m_open.back().end = end; }
    /// Undecoded bytes with the reason, under a shape of their own.
    void opaque(Shape shape, Error why, std::uint32_t begin, std::uint32_t body, std::uint32_t end);

    /// False past the limit on nodes, or once cancelled. Readers ask in each loop, and give up.
    bool mayContinue(std::uint32_t offset) { return (++m_polls % 1024 != 0 && !m_stop) || poll(offset); }
    /// Gives up on the whole file, as for a limit. finish() will return `why`.
    void stop(Error why);
    bool stopped() const { return m_stop.has_value(); }
    /// Stops if `depth` is past the limit.
    bool allowsDepth(std::uint32_t depth, std::uint32_t offset);

    /// Exactly one node must be left without a parent: the root.
    Result<SegmentPtr> finish();

private:
    bool poll(std::uint32_t offset);
    NodeId storeOpenNodes(std::uint32_t from);

    std::shared_ptr<Segment> m_segment;
    Segment::Page m_open; ///< Nodes whose parent is not closed yet, and so have no id.
    Limits m_limits;
    Progress* m_progress;
    std::uint32_t m_polls = 0;
    std::optional<Error> m_stop;
};

} // namespace sw
