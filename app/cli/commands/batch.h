#pragma once

#include "app/cli/invocation.h"
#include "model/scenario/scenario.h"

/// What the commands that take many saves share.
namespace sw::cli {

struct BatchFile {
    QString path;
    QString name; ///< Relative to the folder that it was found in; otherwise its file name.
};

/// Wildcards are expanded. A folder stands for the saves in and below it, in the order of their names.
Result<std::vector<BatchFile>> expandFolders(const QStringList& arguments);

/// A scenario's steps for one combination of parameters.
struct Variant {
    QString label; ///< `health=5,mode=hard`: the parameters that vary; empty when none does.
    std::vector<Step> steps;
};

Option paramOption();
/// Reads the scenario, and `--param`.
Result<std::vector<Variant>> loadVariants(const QString& path, const Invocation& call);
/// The same for a scenario that is only checked, and so must expect something.
Result<std::vector<Variant>> loadExpectations(const QString& path, const Invocation& call);

/// Why a save is no fair test of a scenario: it is damaged, or of no known format.
std::optional<Error> whyUnread(const SaveInfo& info);

/// `error` has the scenario's file and line; this puts the save before it.
Error aboutSave(const QString& save, const Error& error);

} // namespace sw::cli
