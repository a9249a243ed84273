#include "app/cli/help.h"

#include "model/base/text.h"
#include "model/json/json.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

QString helpRow(const QString& term, const QString& text, int width)
{
    return "  " + term.leftJustified(width) + "  " + text + u'\n';
}

QString optionRows(const std::vector<Option>& options)
{
    QString rows;
    for (const Option& option : options) {
        const QString letter = option.letter.isNull() ? QString() : QString("-%1, ").arg(option.letter);
        rows += helpRow((letter + "--" + option.name + u' ' + option.valueName).trimmed(), option.help, 20);
    }
    return rows;
}

QString commonSection()
{
    return QCoreApplication::translate("Help", "Options of every command:") + u'\n'
        + optionRows(commonOptions());
}

} // namespace

std::vector<Option> optionsOf(const Command& command)
{
    std::vector<Option> options = command.options;
    if (!listsJsonOption(command))
        options.push_back(jsonOption());
    if (command.writesSave) {
        options.push_back(
            outputOption(QCoreApplication::translate("Options", "Write the result to this file")));
        options.push_back(inPlaceOption());
        options.push_back(forceOption());
    }
    return options;
}

QString usageOf(const Command& command)
{
    const QString output = command.writesSave ? " (-o OUT | --in-place)" : "";
    return QCoreApplication::translate("Help", "Usage: %1")
        .arg("savewright-cli " + command.name + u' ' + command.arguments + output);
}

QString helpFor(const Command& command)
{
    QString text = usageOf(command) + "\n\n" + command.summary + "\n\n";
    if (const std::vector<Option> options = optionsOf(command); !options.empty())
        text += QCoreApplication::translate("Help", "Options:") + u'\n' + optionRows(options) + u'\n';
    text += commonSection();
    if (!command.example.isEmpty())
        text += u'\n' + QCoreApplication::translate("Help", "Example:") + "\n  savewright-cli " + command.name
            + u' ' + command.example + u'\n';
    return text;
}

QString overview(std::span<const Command> commands)
{
    QString text = QCoreApplication::translate("Help", "Usage: %1").arg("savewright-cli COMMAND ARGUMENTS...")
        + "\n\n" + QCoreApplication::translate("Help", "Commands:") + u'\n';
    for (const Command& command : commands)
        text += helpRow(command.name, command.summary, 10);
    return text + u'\n' + commonSection() + u'\n'
        + QCoreApplication::translate("Help", "A path joins names, indexes and selectors with /, as in %1")
              .arg("SavedActors/[ActorName=Hero]/ActorData/Health")
        + u'\n'
        + QCoreApplication::translate("Help",
                                      "Exit status: 0 done, 1 differences, problems or no match, 2 an error.")
        + u'\n';
}

std::string helpAsJson(const Command& command)
{
    std::vector<std::string> spellings;
    for (const std::vector<Option>& group : {optionsOf(command), commonOptions()}) {
        for (const Option& option : group) {
            spellings.push_back("--" + toStdString(option.name));
            if (!option.letter.isNull())
                spellings.push_back('-' + toStdString(option.letter));
        }
    }
    return JsonLine()
        .text("name", toStdString(command.name))
        .text("arguments", toStdString(command.arguments))
        .text("summary", toStdString(command.summary))
        .texts("options", spellings)
        .finish();
}

} // namespace sw::cli
