#pragma once
#include "model/graph/object_graph.h"
