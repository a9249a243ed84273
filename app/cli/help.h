#pragma once

#include "app/cli/command.h"

#include <span>

namespace sw::cli {

/// Its own options, then those for writing a save, without the common ones.
std::vector<Option> optionsOf(const Command& command);

QString usageOf(const Command& command);
QString helpFor(const Command& command);
QString overview(std::span<const Command> commands);

/// `{"name", "arguments", "summary", "options": ["--json", "-o", ...]}`, the common options included.
std::string helpAsJson(const Command& command);

} // namespace sw::cli
