#pragma once

#include "serialization/path/path.h"

namespace sw {

/// What paths must know of the objects of one tree. The model, which finds the objects, implements it.
class ObjectLookup {
public:
    virtual ~ObjectLookup() = default;

    /// The records that the names of an `@object` or `@class` segment fit, in file order.
    virtual std::vector<NodeId> recordsOf(const PathSegment& segment) const = 0;
    /// Whether `node` is one of them.
    virtual bool takes(const PathSegment& segment, NodeId node) const = 0;
    /// The `@object` segment that selects this record and no other. Nothing for a node that is no record,
    /// and for an object that its names do not single out.
    virtual std::optional<PathSegment> segmentOf(NodeId record) const = 0;
    /// For a segment that fits nothing: one that does, and that it may be a slip for.
    virtual std::optional<PathSegment> nearestTo(const PathSegment& segment) const = 0;
};

} // namespace sw
