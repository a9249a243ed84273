#pragma once
#include "model/verbs/target.h"
