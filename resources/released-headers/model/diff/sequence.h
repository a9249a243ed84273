#pragma once
#include "model/base/sequence.h"
