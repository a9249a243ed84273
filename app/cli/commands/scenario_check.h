#pragma once

#include "app/cli/command.h"

/// `check --scenario`: a scenario's expectations over many saves.
namespace sw::cli {

/// `--scenario`, `--param` and `--junit`, for the `check` command to declare.
std::vector<Option> scenarioCheckOptions();

/// All of `check` when it has `--scenario`. It heeds `--json`.
Result<Exit> checkScenario(const Invocation& call);

} // namespace sw::cli
