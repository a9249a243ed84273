#include "model/scenario/scenario.h"

#include "model/base/text.h"
#include "model/base/text_file.h"
#include "model/scenario/line_text.h"
#include "model/scenario/step_syntax.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/matching.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace sw {
namespace {

template <typename Parameters>
auto findParameter(Parameters& parameters, std::string_view name)
{
    return std::find_if(parameters.begin(), parameters.end(),
                        [name](const Parameter& one) { return one.name == name; });
}

Error atLine(Error error, const std::string& file, std::uint32_t line)
{
    if (error.line == 0) {
        if (!error.file.empty())
            error.message = Core::tr("%1: %2").arg(error.file).arg(error.message);
        error.file = file;
        error.line = line;
    }
    return error;
}

Message unknownParameter(const std::string& name, const std::vector<Parameter>& declared)
{
    std::vector<std::string> names;
    names.reserve(declared.size());
    for (const Parameter& parameter : declared)
        names.push_back(parameter.name);
    if (const std::string nearest = nearestName(name, names); !nearest.empty())
        return Core::tr("the scenario has no parameter %1; did you mean %2?").arg(name).arg(nearest);
    return Core::tr("the scenario has no parameter %1").arg(name);
}

Message missingParameter(const std::string& name)
{
    return Core::tr("the parameter %1 has no default, so it needs a value").arg(name);
}

} // namespace

/// Gathers the lines and parameters of a scenario and of all that it includes.
class ScenarioReader {
public:
    Result<Scenario> read(std::string_view text, const QString& file)
    {
        SW_TRY(readLines(text, file));
        return std::move(m_scenario);
    }

private:
    static constexpr std::size_t deepestInclude = 32;
    static constexpr std::size_t mostIncludes = 1000;

    Status readLines(std::string_view text, const QString& file)
    {
        m_open.append(QFileInfo(file).canonicalFilePath());
        const std::string name = toStdString(file);
        for (std::uint32_t number = 1; !text.empty(); ++number) {
            const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
            const std::string plain = withPlainSpaces(text.substr(0, end));
            const std::string_view line = withoutComment(plain);
            text.remove_prefix(end);
            if (line.empty())
                continue;
            if (const Status status = readLine({std::string(line), name, number}, file); !status)
                return atLine(status.error(), name, number);
        }
        m_open.removeLast();
        return {};
    }

    Status readLine(Scenario::Line line, const QString& file)
    {
        std::string_view rest = line.text;
        const std::string word = lowerCased(takeWord(rest));
        if (word == "param")
            return readParameter(rest);
        if (word == "include")
            return include(rest, file);
        if (word == "version")
            return checkVersion(rest);
        m_scenario.m_lines.push_back(std::move(line));
        return {};
    }

    static Status checkVersion(std::string_view text)
    {
        const Result<std::uint64_t> version = asUnsigned(std::string(text), 0xFFFF);
        SW_TRY(version);
        if (*version > Scenario::version)
            return Core::tr("this scenario is of version %1 and needs a newer Savewright").arg(*version);
        return {};
    }

    Status readParameter(std::string_view text)
    {
        const std::size_t equals = text.find('=');
        Parameter parameter{std::string(trimmed(text.substr(0, equals))), {}};
        if (parameter.name.empty() || parameter.name.find_first_of(" \t${}\",") != std::string::npos)
            return Core::tr("expected param NAME or param NAME = VALUE");
        if (equals != std::string_view::npos) {
            const std::string_view given = trimmed(text.substr(equals + 1));
            if (given.starts_with('[') && given.ends_with(']')) {
                Result<std::vector<std::string>> values = parseValueList(given.substr(1, given.size() - 2));
                SW_TRY(values);
                parameter.values = std::move(*values);
            } else {
                if (given.find("${") != std::string_view::npos)
                    return Core::tr("the default of a parameter cannot use another parameter");
                const Result<std::string> value = parseValue(given, {});
                SW_TRY(value);
                parameter.values = {*value};
            }
        }
        // The first default wins, so that a scenario can set a parameter of the one that it includes.
        std::vector<Parameter>& all = m_scenario.m_parameters;
        if (const auto known = findParameter(all, parameter.name); known == all.end())
            all.push_back(std::move(parameter));
        else if (known->values.empty())
            known->values = std::move(parameter.values);
        return {};
    }

    Status include(std::string_view text, const QString& from)
    {
        const bool isQuoted = text.size() >= 2 && text.starts_with('"') && text.ends_with('"');
        const QString name =
            toQString(isQuoted ? text.substr(1, text.size() - 2) : text).replace(u'\\', u'/');
        if (name.isEmpty())
            return Core::tr("expected the name of a scenario after include");
        const QString path = QDir::cleanPath(QFileInfo(from).dir().filePath(name));
        const Result<std::string> included = readTextFile(path);
        SW_TRY(included);
        if (m_open.contains(QFileInfo(path).canonicalFilePath()))
            return Core::tr("%1 includes itself").arg(toStdString(path));
        if (static_cast<std::size_t>(m_open.size()) > deepestInclude || ++m_includes > mostIncludes)
            return Core::tr("too many scenarios are included");
        return readLines(*included, path);
    }

    Scenario m_scenario;
    QStringList m_open;
    std::size_t m_includes = 0;
};

Result<Scenario> Scenario::load(const QString& path)
{
    const Result<std::string> text = readTextFile(path);
    SW_TRY(text);
    return parse(*text, path);
}

Result<Scenario> Scenario::parse(std::string_view text, const QString& file)
{
    return ScenarioReader().read(text, file);
}

Result<std::vector<Bindings>> Scenario::combinations(const std::vector<Parameter>& given) const
{
    constexpr std::size_t mostCombinations = 10'000;
    for (const Parameter& parameter : given) {
        if (findParameter(m_parameters, parameter.name) == m_parameters.end())
            return unknownParameter(parameter.name, m_parameters);
    }
    std::vector<Bindings> all(1);
    for (const Parameter& declared : m_parameters) {
        const auto replaced = findParameter(given, declared.name);
        const std::vector<std::string>& values = replaced == given.end() ? declared.values : replaced->values;
        if (values.empty())
            return missingParameter(declared.name);
        if (all.size() * values.size() > mostCombinations)
            return Core::tr("the parameters have more than %1 combinations").arg(mostCombinations);
        std::vector<Bindings> extended;
        for (const Bindings& bindings : all) {
            for (const std::string& value : values)
                extended.emplace_back(bindings)[declared.name] = value;
        }
        all = std::move(extended);
    }
    return all;
}

Result<std::vector<Step>> Scenario::steps(const Bindings& bindings) const
{
    Bindings all = bindings;
    for (const Parameter& parameter : m_parameters) {
        if (!parameter.values.empty())
            all.try_emplace(parameter.name, parameter.values.front());
        else if (!all.contains(parameter.name))
            return missingParameter(parameter.name);
    }
    std::vector<Step> parsed;
    parsed.reserve(m_lines.size());
    for (const Line& line : m_lines) {
        Result<Step> step = parseStep(line.text, all);
        if (!step)
            return atLine(step.error(), line.file, line.number);
        step->file = line.file;
        step->line = line.number;
        parsed.push_back(std::move(*step));
    }
    return parsed;
}

} // namespace sw
