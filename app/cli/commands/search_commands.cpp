#include "app/cli/commands/commands.h"

namespace sw::cli {

void addSearchCommands(std::vector<Command>&) {}

} // namespace sw::cli
