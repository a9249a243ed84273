#pragma once
#include "model/graph/shape_cache.h"
