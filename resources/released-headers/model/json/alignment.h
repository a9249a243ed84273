#pragma once
#include "model/import/alignment.h"
