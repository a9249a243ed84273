#pragma once
#include "serialization/format/open_options.h"
