#pragma once
#include "serialization/path/matching.h"
