#pragma once
#include "model/import/import.h"
