#pragma once
#include "model/graph/object_graph.h"
#include "model/objects/scheme.h" // Defines ObjectGraph::scheme().
