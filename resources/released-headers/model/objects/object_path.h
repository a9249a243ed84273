#pragma once
#include "model/graph/object_path.h"
