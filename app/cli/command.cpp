#include "app/cli/command.h"

#include "serialization/archive/read_limits.h"

#include <QCoreApplication>

#include <algorithm>

namespace sw::cli {

Option jsonOption()
{
    return {"json", {}, QCoreApplication::translate("Options", "Print JSON, one object a line")};
}

Option outputOption(const QString& help)
{
    return {"output", "OUT", help, false, u'o'};
}

Option inPlaceOption()
{
    return {
        "in-place", {}, QCoreApplication::translate("Options", "Replace the save, and keep a backup of it")};
}

Option forceOption()
{
    return {"force", {}, QCoreApplication::translate("Options", "Write even what the game would reject")};
}

bool listsJsonOption(const Command& command)
{
    return std::any_of(command.options.begin(), command.options.end(),
                       [](const Option& option) { return option.name == u"json"; });
}

const std::vector<Option>& commonOptions()
{
    const Limits limits;
    static const std::vector<Option> options{
        {"layout", "FILE", QCoreApplication::translate("Options", "Read the save by this C++ layout")},
        {"project", "PATH",
         QCoreApplication::translate(
             "Options", "Take types from a project, a .usmap, a schema file or a folder of saves"),
         true},
        {"profile", "FILE",
         QCoreApplication::translate("Options", "Recognise object records by this profile")},
        {"oodle", "LIBRARY",
         QCoreApplication::translate("Options",
                                     "Read Oodle data with this library, or the one in this engine")},
        {"max-payload", "BYTES",
         QCoreApplication::translate("Options", "Refuse a larger payload (default %1)")
             .arg(limits.payloadBytes)},
        {"max-depth", "N",
         QCoreApplication::translate("Options", "Decode no deeper (default %1)").arg(limits.depth)},
        {"max-nodes", "N",
         QCoreApplication::translate("Options", "Refuse more values (default %1)").arg(limits.nodes)},
        {"max-layout-steps", "N",
         QCoreApplication::translate("Options", "Give up a layout after this many steps (default %1)")
             .arg(limits.layoutSteps)},
        {"help", {}, QCoreApplication::translate("Options", "Describe the command"), false, u'h'},
    };
    return options;
}

} // namespace sw::cli
