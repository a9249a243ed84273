#pragma once
#include "serialization/path/identity.h"
