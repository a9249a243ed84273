#include "app/cli/commands/commands.h"

namespace sw::cli {

void addObjectCommands(std::vector<Command>&) {}

} // namespace sw::cli
