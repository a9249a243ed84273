#pragma once
#include "model/verbs/verbs.h"
