#pragma once

#include <vector>

namespace sw {

class Workspace;
using InstallFeature = void (*)(Workspace&);

/// Every feature, in the order in which their actions appear in the menus.
std::vector<InstallFeature> features();

} // namespace sw
