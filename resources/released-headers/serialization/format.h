#pragma once
#include "serialization/format/format.h"
