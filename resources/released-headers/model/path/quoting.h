#pragma once
#include "serialization/path/quoting.h"
