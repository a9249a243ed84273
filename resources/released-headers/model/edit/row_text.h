#pragma once
#include "serialization/value/row_text.h"
