#pragma once
#include "model/verbs/clip.h"
