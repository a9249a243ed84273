#pragma once
#include "model/graph/torque_statements.h"
