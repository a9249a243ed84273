#pragma once
#include "serialization/unreal/embedded_properties.h"
