#include "app/cli/commands/commands.h"

namespace sw::cli {

void addDiffCommands(std::vector<Command>&) {}

} // namespace sw::cli
