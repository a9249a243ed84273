#pragma once
#include "model/base/file_error.h"
