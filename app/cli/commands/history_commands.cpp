#include "app/cli/commands/commands.h"

namespace sw::cli {

void addHistoryCommands(std::vector<Command>&) {}

} // namespace sw::cli
