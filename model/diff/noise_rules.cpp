#include "model/diff/noise_rules.h"

#include "model/base/text.h"
#include "model/base/text_file.h"
#include "model/document/save_file.h"
#include "model/document/snapshot_paths.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sw {
namespace {

constexpr std::uint64_t noiseRulesVersion = 1;

Result<PairingRule> readPairingRule(std::string_view paths, bool same)
{
    PairingRule rule{{}, {}, same};
    for (Path* path : {&rule.first, &rule.second}) {
        Result<Path> read = paths.empty() ? Path() : Path::parsePrefix(paths);
        SW_TRY(read);
        *path = std::move(*read);
        paths = trimmed(paths);
    }
    if (!paths.empty() || rule.first.segments.empty() || rule.second.segments.empty())
        return Core::tr("expected the paths of two objects, with a space between them");
    return rule;
}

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
    } else if (equalsIgnoringCase(word, "pair") || equalsIgnoringCase(word, "part")) {
        Result<PairingRule> rule = readPairingRule(rest, equalsIgnoringCase(word, "pair"));
        SW_TRY(rule);
        rules.addPairing(std::move(*rule));
    } else if (equalsIgnoringCase(word, "version")) {
        if (!asUnsigned(std::string(rest), noiseRulesVersion))
            return Core::tr("these rules are of version %1, and this Savewright reads version %2")
                .arg(quotedExcerpt(std::string(rest)))
                .arg(noiseRulesVersion);
    } else {
        return Core::tr(
                   "expected \"ignore PATH\", \"tolerance NUMBER\", \"ignore-moves\", \"pair PATH PATH\" "
                   "or \"part PATH PATH\", found %1")
            .arg(quotedExcerpt(std::string(line)));
    }
    return {};
}

std::vector<std::string_view> noiseFileLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

std::vector<std::string> spelledRules(const NoiseRules& rules)
{
    std::vector<std::string> lines;
    if (rules.tolerance != 0)
        lines.push_back("tolerance " + toText(rules.tolerance));
    if (rules.ignoreMoves)
        lines.emplace_back("ignore-moves");
    for (const Path& pattern : rules.ignored)
        lines.push_back("ignore " + pattern.text());
    for (const PairingRule& rule : rules.pairings)
        lines.push_back(rule.text());
    return lines;
}

/// Empty for a comment, a blank line or the version.
std::string spelledRuleOn(std::string_view line)
{
    const Result<NoiseRules> alone = NoiseRules::parse(line);
    return alone && !alone->empty() ? spelledRules(*alone).front() : std::string();
}

} // namespace

std::string PairingRule::text() const
{
    return (same ? "pair " : "part ") + first.text() + ' ' + second.text();
}

Result<NoiseRules> NoiseRules::parse(std::string_view text)
{
    NoiseRules rules{.source = std::string(text)};
    std::uint32_t number = 0;
    for (const std::string_view typed : noiseFileLines(text)) {
        ++number;
        const std::string_view line = trimmed(typed);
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
    for (const std::string& rule : spelledRules(*this))
        text += rule + '\n';
    return text;
}

std::string NoiseRules::fileText() const
{
    // Where nobody has arranged the lines, they keep the usual order.
    if (const Result<NoiseRules> read = parse(source);
        trimmed(source).empty() || (read && read->text() == source))
        return text();
    std::vector<std::string> unwritten = spelledRules(*this);
    std::string text;
    for (const std::string_view line : noiseFileLines(source)) {
        const std::string rule = spelledRuleOn(line);
        // A new tolerance takes the place of the old one, below the comment that explains it.
        const auto kept = std::find_if(unwritten.begin(), unwritten.end(), [&](const std::string& other) {
            return other == rule || (other.starts_with("tolerance") && rule.starts_with("tolerance"));
        });
        if (rule.empty()) {
            text += std::string(line) + '\n';
        } else if (kept != unwritten.end()) {
            text += (*kept == rule ? std::string(line) : *kept) + '\n';
            unwritten.erase(kept);
        }
    }
    for (const std::string& rule : unwritten)
        text += rule + '\n';
    return text;
}

Status NoiseRules::save(const QString& path) const
{
    return writeFile(path, asBytes(fileText()));
}

void NoiseRules::ignore(Path pattern)
{
    const std::string spelled = pattern.text();
    if (std::none_of(ignored.begin(), ignored.end(),
                     [&](const Path& known) { return known.text() == spelled; }))
        ignored.push_back(std::move(pattern));
}

void NoiseRules::addPairing(PairingRule rule)
{
    const std::array paths{rule.first.text(), rule.second.text()};
    std::erase_if(pairings, [&](const PairingRule& known) {
        return std::is_permutation(paths.begin(), paths.end(),
                                   std::array{known.first.text(), known.second.text()}.begin());
    });
    pairings.push_back(std::move(rule));
}

std::size_t NoiseRules::count() const
{
    return ignored.size() + pairings.size() + (tolerance != 0 ? 1 : 0) + (ignoreMoves ? 1 : 0);
}

std::uint32_t NoiseRules::lineOf(std::string_view rule) const
{
    const std::vector<std::string_view> lines = noiseFileLines(source);
    const auto found = std::find_if(lines.begin(), lines.end(),
                                    [&](std::string_view line) { return spelledRuleOn(line) == rule; });
    return found == lines.end() ? 0 : static_cast<std::uint32_t>(found - lines.begin() + 1);
}

bool NoiseRules::ignores(const Node& node) const
{
    return std::any_of(ignored.begin(), ignored.end(),
                       [&](const Path& pattern) { return covers(pattern, node); });
}

bool NoiseRules::ignores(const Snapshot& save, const Node& node, ChildIndex* index) const
{
    return std::any_of(ignored.begin(), ignored.end(),
                       [&](const Path& pattern) { return covers(save, pattern, node, index); });
}

} // namespace sw
