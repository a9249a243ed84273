#pragma once

#include "serialization/path/path.h"
#include "serialization/value/comparison.h"

/// What one path segment means among the children of one node.
namespace sw {

/// Whether `name` is its stored name or its label, in any letter case.
bool goesBy(const Node& node, std::string_view name);

/// In order. Not for PathSegment::Kind::AnyDepth.
std::vector<Node> matchingChildren(const Node& parent, const PathSegment& segment,
                                   ChildIndex* index = nullptr);

/// The leaf that a selector's names lead to, or a null node.
Node conditionLeaf(const Node& element, const std::vector<std::string>& names);

/// The candidate that `typed` is most likely a slip for; empty when none is near.
std::string nearestName(std::string_view typed, const std::vector<std::string>& candidates);

/// Says why none of `parents` has a child that matches.
Error noMatchError(const std::vector<Node>& parents, const PathSegment& segment);

} // namespace sw
