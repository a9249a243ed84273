#pragma once
#include "serialization/path/child_index.h"
