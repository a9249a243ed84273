#pragma once
#include "model/base/text_file.h"
