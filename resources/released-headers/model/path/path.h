#pragma once
#include "serialization/path/path.h"
