#pragma once
#include "model/graph/record_finder.h"
