#pragma once

#include "model/graph/object_graph.h"

/// Keeps a graph up to date, by reading again only the records that edits touched.
///
/// The result is a working graph. It answers every question about an object as a new graph would, but its
/// objects keep their indices: those that went leave vacant places, and neither the objects nor an outer's
/// children are in file order.
namespace sw {

/// For another state of the same save. It changes `earlier` in place if nothing else holds that, and
/// otherwise a copy. Null if the edits may reach beyond their own records: then build a new graph.
std::shared_ptr<const ObjectGraph> workingGraph(std::shared_ptr<const ObjectGraph> earlier, const Tree& tree);

/// What ObjectGraph::build() would give. It takes a copy, unless the graph is that already or null.
std::shared_ptr<const ObjectGraph> tidyGraph(std::shared_ptr<const ObjectGraph> working);

} // namespace sw
