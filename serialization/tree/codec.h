#pragma once

#include "serialization/tree/segment.h"
#include "serialization/tree/value.h"

namespace sw {

class Tree;
class TreeWriter;

struct LeafView {
    ByteView head, body, tail;
};

struct LeafBytes {
    Bytes head, body, tail;
};

struct IntegerRange {
    std::int64_t lowest = 0;
    std::uint64_t highest = 0;
};

/// Turns a leaf's bytes into its value and back.
class ValueCodec {
public:
    virtual ~ValueCodec() = default;

    /// The reader has checked the bytes, so this cannot fail.
    virtual Scalar decode(const LeafView& leaf) const = 0;

    /// `leaf` comes holding the old bytes, whose style is kept, or empty for a new leaf.
    /// An empty `value` means the type's zero. A refusal says what is allowed.
    virtual Status encode(const Scalar& value, LeafBytes& leaf) const = 0;

    /// A string's text in place, when it needs no conversion.
    virtual std::optional<std::string_view> peekText(const LeafView&) const { return std::nullopt; }
    virtual std::optional<IntegerRange> range() const { return std::nullopt; }
};

/// What a format knows about one kind of branch.
class BranchCodec {
public:
    virtual ~BranchCodec() = default;

    /// Encodes `value` as a child that would fit `parent` at `row`, and reads it back as a segment.
    virtual Result<SegmentPtr> makeChild(const Node& parent, std::uint32_t row, const Value& value) const;

    /// Writes a branch that cannot just be copied. The default is TreeWriter::writeInOrder().
    virtual void write(const Node& node, TreeWriter& writer) const;

    /// Brings what depends on `node`'s contents up to date after an edit at or below it: derived leaves,
    /// separators in text. Called from the edit's place up to the root. A failure refuses the edit.
    virtual Status settle(Tree& tree, NodeId node) const;

    /// Gives a child another name, where names are the user's to choose.
    virtual Status rename(Tree& tree, NodeId child, std::string_view name) const;
};

} // namespace sw
