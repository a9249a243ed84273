#pragma once

#include "app/cli/invocation.h"
#include "model/diff/selection.h"

namespace sw::cli {

/// What `diff` prints for two files, in the form that was asked for.
using DiffWording = Result<std::string> (*)(const Invocation&, const Diff&, const BySide<QString>& titles,
                                            const ChangeSelection&, const ChangeFilter&);

/// `diff A B` where both are folders.
Result<Exit> diffFolders(const Invocation& call, const NoiseRules& noise, const ChangeFilter& filter,
                         DiffWording wording);

} // namespace sw::cli
