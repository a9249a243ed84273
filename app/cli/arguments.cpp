#include "app/cli/arguments.h"

#include "model/base/folder.h"
#include "model/base/text.h"
#include "serialization/path/matching.h"

#include <QDir>

#include <algorithm>

namespace sw::cli {
namespace {

bool looksLikeLongOption(const QString& word)
{
    return word.size() > 2 && word.startsWith(u"--") && word[2].isLetter();
}

const Option* optionNamedBy(const QString& word, const std::vector<Option>& known)
{
    const QString name = word.section(u'=', 0, 0);
    const auto found = std::find_if(known.begin(), known.end(), [&](const Option& option) {
        return name == "--" + option.name
            || (!option.letter.isNull() && word == QString(u'-') + option.letter);
    });
    return found == known.end() ? nullptr : &*found;
}

Message unknownOption(const QString& word, const std::vector<Option>& known)
{
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const Option& option : known)
        names.push_back(toStdString(option.name));
    const std::string name = toStdString(word.section(u'=', 0, 0).mid(2));
    if (const std::string nearest = nearestName(name, names); !nearest.empty())
        return Core::tr("there is no option --%1; did you mean --%2?").arg(name).arg(nearest);
    return Core::tr("there is no option --%1; put -- before a value that begins with two dashes").arg(name);
}

} // namespace

Result<Arguments> Arguments::parse(const QStringList& words, const std::vector<Option>& known)
{
    Arguments parsed;
    for (qsizetype at = 0; at < words.size(); ++at) {
        const QString& word = words[at];
        if (word == u"--") {
            parsed.positional += words.mid(at + 1);
            break;
        }
        const Option* option = optionNamedBy(word, known);
        if (option == nullptr && looksLikeLongOption(word))
            return unknownOption(word, known);
        if (option == nullptr) {
            parsed.positional += word;
            continue;
        }
        const std::string name = toStdString(option->name);
        const bool takesValue = !option->valueName.isEmpty();
        const bool joined = word.contains(u'=');
        if (joined && !takesValue)
            return Core::tr("--%1 takes no value").arg(name);
        if (takesValue && !joined && at + 1 == words.size())
            return Core::tr("--%1 needs a value").arg(name);
        if (takesValue && !option->repeats && parsed.options.contains(option->name))
            return Core::tr("--%1 can be given only once").arg(name);
        parsed.options[option->name] += takesValue && !joined ? words[++at] : word.section(u'=', 1);
    }
    return parsed;
}

qsizetype Arguments::firstPositional(const QStringList& words, const std::vector<Option>& known)
{
    qsizetype at = 0;
    for (; at < words.size(); ++at) {
        const Option* option = optionNamedBy(words[at], known);
        if (option == nullptr && !looksLikeLongOption(words[at]))
            break;
        if (option != nullptr && !option->valueName.isEmpty() && !words[at].contains(u'='))
            ++at;
    }
    return std::min(at, words.size());
}

QStringList expandWildcards(const QStringList& arguments)
{
    QStringList expanded;
    for (const QString& argument : arguments) {
        const QFileInfo given(argument);
        const QString pattern = given.fileName();
        const bool isPattern = (pattern.contains(u'*') || pattern.contains(u'?')) && !given.exists();
        const Result<QFileInfoList> entries = isPattern ? listFolder(given.path()) : QFileInfoList();
        const qsizetype before = expanded.size();
        for (const QFileInfo& entry : entries ? *entries : QFileInfoList()) {
            if ((entry.isFile() || !entry.exists()) && QDir::match(QStringList{pattern}, entry.fileName()))
                expanded += argument.chopped(pattern.size()) + entry.fileName();
        }
        if (expanded.size() == before)
            expanded += argument;
    }
    return expanded;
}

} // namespace sw::cli
