#pragma once
#include "model/graph/profile.h"
