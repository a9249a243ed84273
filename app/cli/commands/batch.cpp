#include "app/cli/commands/batch.h"

#include "app/cli/console.h"
#include "model/base/folder.h"
#include "model/base/text.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace sw::cli {
namespace {

Result<std::vector<Parameter>> givenParameters(const Invocation& call)
{
    std::vector<Parameter> given;
    for (const QString& argument : call.values("param")) {
        if (!argument.contains(u'='))
            return Core::tr("expected --param NAME=VALUE, found \"%1\"").arg(toStdString(argument));
        const std::string name = toStdString(argument.section(u'=', 0, 0).trimmed());
        const Result<std::vector<std::string>> values =
            parseValueList(toStdString(argument.section(u'=', 1)));
        SW_TRY(values);
        const auto known = std::find_if(given.begin(), given.end(),
                                        [&name](const Parameter& one) { return one.name == name; });
        std::vector<std::string>& all =
            (known == given.end() ? given.emplace_back(Parameter{name, {}}) : *known).values;
        for (const std::string& value : *values) {
            if (std::find(all.begin(), all.end(), value) == all.end())
                all.push_back(value);
        }
    }
    return given;
}

QString labelOf(const Bindings& bindings, const std::vector<Bindings>& all)
{
    // The first and the last combination differ in every parameter that varies.
    QStringList parts;
    for (const auto& [name, value] : bindings) {
        if (all.front().at(name) != all.back().at(name))
            parts += toQString(name) + u'=' + toQString(value);
    }
    return parts.join(u',');
}

} // namespace

Result<std::vector<BatchFile>> expandFolders(const QStringList& arguments)
{
    std::vector<BatchFile> files;
    for (const QString& argument : expandWildcards(arguments)) {
        if (!QFileInfo(argument).isDir()) {
            files.push_back({argument, argument == u"-" ? "stdin.sav" : QFileInfo(argument).fileName()});
            continue;
        }
        std::vector<Error> skipped;
        QStringList found = savesUnder(argument, skipped);
        std::for_each(skipped.begin(), skipped.end(), printWarning);
        if (found.isEmpty())
            return inFile(argument, {Core::tr("this folder holds no saves")});
        found.sort();
        for (const QString& path : found)
            files.push_back({path, QDir(argument).relativeFilePath(QFileInfo(path).absoluteFilePath())});
    }
    return files;
}

Option paramOption()
{
    return {"param", "NAME=VALUE",
            QCoreApplication::translate("Options", "Set a parameter; A,B,C runs the scenario once for each"),
            true};
}

Result<std::vector<Variant>> loadVariants(const QString& path, const Invocation& call)
{
    const Result<Scenario> scenario = Scenario::load(path);
    SW_TRY(scenario);
    const Result<std::vector<Parameter>> given = givenParameters(call);
    SW_TRY(given);
    const Result<std::vector<Bindings>> combinations = scenario->combinations(*given);
    if (!combinations)
        return inFile(path, combinations.error());
    std::vector<Variant> variants;
    for (const Bindings& bindings : *combinations) {
        Result<std::vector<Step>> steps = scenario->steps(bindings);
        SW_TRY(steps);
        variants.push_back({labelOf(bindings, *combinations), std::move(*steps)});
    }
    return variants;
}

Result<std::vector<Variant>> loadExpectations(const QString& path, const Invocation& call)
{
    Result<std::vector<Variant>> variants = loadVariants(path, call);
    SW_TRY(variants);
    const std::vector<Step>& steps = variants->front().steps;
    if (std::none_of(steps.begin(), steps.end(), [](const Step& step) { return step.verb == Verb::Expect; }))
        return inFile(path, {Core::tr("this scenario has no expect line, so there is nothing to check")});
    return variants;
}

std::optional<Error> whyUnread(const SaveInfo& info)
{
    if (info.damage || info.format != format_id::unknown)
        return info.damage;
    return info.undecoded.value_or(Error{Core::tr("the format of this file is not known")});
}

Error aboutSave(const QString& save, const Error& error)
{
    return {Message::verbatim(toStdString(describe(error))).as(error.code()), toStdString(save)};
}

} // namespace sw::cli
