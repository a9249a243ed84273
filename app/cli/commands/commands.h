#pragma once

#include "app/cli/command.h"

/// Each adds the commands of one file to the table.
namespace sw::cli {

void addReadCommands(std::vector<Command>& commands);
void addDescribeCommands(std::vector<Command>& commands);
void addSearchCommands(std::vector<Command>& commands);
void addTableCommands(std::vector<Command>& commands);
void addObjectCommands(std::vector<Command>& commands);
void addEditCommands(std::vector<Command>& commands);
void addFileCommands(std::vector<Command>& commands);
void addDiffCommands(std::vector<Command>& commands);
void addScenarioCommands(std::vector<Command>& commands);
void addHistoryCommands(std::vector<Command>& commands);
void addProjectCommands(std::vector<Command>& commands);
void addAuditCommands(std::vector<Command>& commands);
void addByteCommands(std::vector<Command>& commands);
void addScrubCommand(std::vector<Command>& commands);
void addSlotCommands(std::vector<Command>& commands);
void addWatchCommand(std::vector<Command>& commands);

} // namespace sw::cli
