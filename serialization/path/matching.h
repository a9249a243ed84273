#pragma once

#include "serialization/path/path.h"
#include "serialization/value/comparison.h"

/// What one path segment means among the children of one node.
namespace sw {

/// Whether `name` is its stored name or its label, in any letter case.
bool goesBy(const Node& node, std::string_view name);

/// The same for a glob.
bool goesByGlob(const Node& node, std::string_view glob);

/// In order. Not for PathSegment::Kind::AnyDepth, nor for a segment that searches().
std::vector<Node> matchingChildren(const Node& parent, const PathSegment& segment,
                                   ChildIndex* index = nullptr);

/// Whether all the conditions of a segment hold for `element`, by the loose rules.
bool meetsConditions(const Node& element, const PathSegment& segment);

/// Whether a node of this shape is of the type that a `@struct` segment names.
bool isOfStructType(const Shape& shape, const PathSegment& segment);

/// The leaf that a selector's names lead to, or a null node.
Node conditionLeaf(const Node& element, const std::vector<std::string>& names);

/// The candidate that `typed` is most likely a slip for; empty when none is near.
std::string nearestName(std::string_view typed, const std::vector<std::string>& candidates);

/// Says why none of `parents` has a child that matches.
Error noMatchError(const std::vector<Node>& parents, const PathSegment& segment);
/// The same for a segment that searches() at and below `tops`.
Error nothingFoundError(const std::vector<Node>& tops, const PathSegment& segment,
                        const ObjectSource& objects);

} // namespace sw
