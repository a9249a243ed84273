#include "model/diff/noise_rules.h"

#include "model/base/text.h"
#include "model/base/text_file.h"
#include "model/document/save_file.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

constexpr std::uint64_t noiseRulesVersion = 1;

Status readNoiseRule(NoiseRules& rules, std::string_view line)
{
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const std::string_view rest = trimmed(line.substr(word.size()));
    if (equalsIgnoringCase(word, "ignore") && !rest.empty()) {
        Result<Path> pattern = Path::parse(rest);
        SW_TRY(pattern);
        rules.ignore(std::move(*pattern));
    } else if (equalsIgnoringCase(word, "tolerance")) {
        const Result<double> tolerance = NoiseRules::parseTolerance(rest);
        SW_TRY(tolerance);
        rules.tolerance = *tolerance;
    } else if (equalsIgnoringCase(line, "ignore-moves")) {
        rules.ignoreMoves = true;
    } else if (equalsIgnoringCase(word, "version")) {
        if (!asUnsigned(std::string(rest), noiseRulesVersion))
            return Core::tr("these rules are of version %1, and this Savewright reads version %2")
                .arg(quotedExcerpt(std::string(rest)))
                .arg(noiseRulesVersion);
    } else {
        return Core::tr("expected \"ignore PATH\", \"tolerance NUMBER\" or \"ignore-moves\", found %1")
            .arg(quotedExcerpt(std::string(line)));
    }
    return {};
}

} // namespace

Result<NoiseRules> NoiseRules::parse(std::string_view text)
{
    NoiseRules rules;
    for (std::uint32_t number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (line.empty() || line.starts_with('#'))
            continue;
        if (const Status read = readNoiseRule(rules, line); !read)
            return Error{.message = read.error().message, .line = number};
    }
    return rules;
}

Result<NoiseRules> NoiseRules::load(const QString& path)
{
    const Result<std::string> text = readTextFile(path);
    SW_TRY(text);
    Result<NoiseRules> rules = parse(*text);
    if (!rules)
        rules.error().file = toStdString(path);
    return rules;
}

Result<double> NoiseRules::parseTolerance(std::string_view typed)
{
    const Result<double> number = asDouble(std::string(typed));
    if (number && std::isfinite(*number) && *number >= 0)
        return *number;
    if (!number && typed.find(',') != std::string_view::npos)
        return number.error();
    return Core::tr("a tolerance is a number from 0 up, not %1").arg(quotedExcerpt(std::string(typed)));
}

std::string NoiseRules::text() const
{
    std::string text = "version " + std::to_string(noiseRulesVersion) + '\n';
    if (tolerance != 0)
        text += "tolerance " + toText(tolerance) + '\n';
    if (ignoreMoves)
        text += "ignore-moves\n";
    for (const Path& pattern : ignored)
        text += "ignore " + pattern.text() + '\n';
    return text;
}

Status NoiseRules::save(const QString& path) const
{
    return writeFile(path, asBytes(text()));
}

void NoiseRules::ignore(Path pattern)
{
    const std::string spelled = pattern.text();
    if (std::none_of(ignored.begin(), ignored.end(),
                     [&](const Path& known) { return known.text() == spelled; }))
        ignored.push_back(std::move(pattern));
}

bool NoiseRules::ignores(const Node& node) const
{
    return std::any_of(ignored.begin(), ignored.end(),
                       [&](const Path& pattern) { return covers(pattern, node); });
}

} // namespace sw
