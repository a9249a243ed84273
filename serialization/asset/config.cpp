#include "serialization/asset/config.h"

#include "serialization/archive/unicode.h"
#include "serialization/asset/value_text.h"

#include <algorithm>

namespace sw::asset {
namespace {

using schema::Facts;
using schema::Redirect;

/// The engine ignores the case of keys.
const Value* settingOf(const Value& entry, std::string_view key)
{
    const auto found = std::find_if(entry.children.begin(), entry.children.end(),
                                    [&](const Value& child) { return equalsIgnoringCase(child.name, key); });
    return found == entry.children.end() ? nullptr : &*found;
}

std::string settingText(const Value& entry, std::string_view key)
{
    const Value* setting = settingOf(entry, key);
    return setting != nullptr ? toText(setting->scalar) : std::string();
}

/// Nothing for an entry that changes no name.
std::optional<Redirect> coreRedirect(const Value& entry, Redirect::Kind kind)
{
    Redirect redirect{
        .kind = kind, .from = settingText(entry, "OldName"), .to = settingText(entry, "NewName")};
    const bool removed = equalsIgnoringCase(settingText(entry, "Removed"), "true");
    if (redirect.from.empty() || (redirect.to.empty() && !removed))
        return std::nullopt;
    if (removed)
        redirect.to.clear();
    redirect.substring =
        kind == Redirect::Kind::Package && equalsIgnoringCase(settingText(entry, "MatchSubstring"), "true");
    return redirect;
}

void addRedirect(Facts& facts, Redirect redirect)
{
    if (!redirect.from.empty() && !redirect.to.empty())
        facts.redirects.push_back(std::move(redirect));
}

void addPackageRedirect(const Value& entry, Facts& facts)
{
    if (std::optional<Redirect> redirect = coreRedirect(entry, Redirect::Kind::Package))
        facts.redirects.push_back(std::move(*redirect));
}

void addObjectRedirect(const Value& entry, Facts& facts)
{
    if (std::optional<Redirect> redirect = coreRedirect(entry, Redirect::Kind::Object))
        facts.redirects.push_back(std::move(*redirect));
    const Value* changes = settingOf(entry, "ValueChanges");
    for (const Value& change : changes != nullptr ? std::span(changes->children) : std::span<const Value>()) {
        if (change.children.size() == 2)
            addRedirect(facts,
                        {Redirect::Kind::EnumEntry, settingText(entry, "OldName"),
                         std::string(schema::withoutEnumName(toText(change.children[0].scalar))),
                         std::string(schema::withoutEnumName(toText(change.children[1].scalar)))});
    }
}

/// The key is older than the core redirects, and then renamed one entry.
void addEnumRedirect(const Value& entry, Facts& facts)
{
    addObjectRedirect(entry, facts);
    addRedirect(facts,
                {Redirect::Kind::EnumEntry, settingText(entry, "EnumName"),
                 std::string(schema::withoutEnumName(settingText(entry, "OldEnumEntry"))),
                 std::string(schema::withoutEnumName(settingText(entry, "NewEnumEntry")))});
}

void addMemberRedirect(const Value& entry, Facts& facts)
{
    if (std::optional<Redirect> redirect = coreRedirect(entry, Redirect::Kind::Member)) {
        if (const std::size_t dot = redirect->from.find_last_of(".:"); dot != std::string::npos) {
            redirect->owner = redirect->from.substr(0, dot);
            redirect->from.erase(0, dot + 1);
        }
        redirect->to.erase(0, redirect->to.find_last_of(".:") + 1);
        facts.redirects.push_back(std::move(*redirect));
    }
}

std::string modulePackage(const std::string& name)
{
    return name.empty() || name.starts_with('/') ? name : "/Script/" + name;
}

using EntryReader = void (*)(const Value&, Facts&);

/// By lower-case key. The keys are unique enough that the section does not matter.
const std::map<std::string_view, EntryReader>& entryReaders()
{
    static const std::map<std::string_view, EntryReader> readers{
        {"gameplaytaglist",
         [](const Value& entry, Facts& facts) {
             if (std::string tag = settingText(entry, "Tag"); !tag.empty())
                 facts.tags.push_back({std::move(tag), settingText(entry, "DevComment")});
         }},
        {"gameplaytagtablelist",
         [](const Value& entry, Facts& facts) { facts.tagTables.push_back(toText(entry.scalar)); }},
        {"gameplaytagredirects",
         [](const Value& entry, Facts& facts) {
             addRedirect(facts,
                         {Redirect::Kind::Tag,
                          {},
                          settingText(entry, "OldTagName"),
                          settingText(entry, "NewTagName")});
         }},
        {"packageredirects", addPackageRedirect},
        {"classredirects", addObjectRedirect},
        {"structredirects", addObjectRedirect},
        {"enumredirects", addEnumRedirect},
        {"objectredirects", addObjectRedirect},
        {"propertyredirects", addMemberRedirect},
        // The forms from before 4.16, which the project templates still write.
        {"activegamenameredirects",
         [](const Value& entry, Facts& facts) {
             addRedirect(facts,
                         {Redirect::Kind::Package,
                          {},
                          modulePackage(settingText(entry, "OldGameName")),
                          modulePackage(settingText(entry, "NewGameName"))});
         }},
        {"activeclassredirects",
         [](const Value& entry, Facts& facts) {
             addRedirect(
                 facts,
                 {.from = settingText(entry, "OldClassName"), .to = settingText(entry, "NewClassName")});
         }},
        {"activestructredirects",
         [](const Value& entry, Facts& facts) {
             addRedirect(
                 facts,
                 {.from = settingText(entry, "OldStructName"), .to = settingText(entry, "NewStructName")});
         }},
        {"taggedpropertyredirects",
         [](const Value& entry, Facts& facts) {
             addRedirect(facts,
                         {Redirect::Kind::Member, settingText(entry, "ClassName"),
                          settingText(entry, "OldPropertyName"), settingText(entry, "NewPropertyName")});
         }},
    };
    return readers;
}

struct ConfigLine {
    EntryReader read;
    std::string_view value;
    std::uint32_t number;
};

/// The lines about tags and redirects that are left once `-` and `!` have removed theirs.
std::vector<ConfigLine> linesInEffect(std::string_view text)
{
    std::vector<ConfigLine> lines;
    for (std::uint32_t number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        const char operation = line.empty() ? ' ' : line.front();
        line.remove_prefix(std::string_view("+-!.").find(operation) != std::string_view::npos ? 1 : 0);
        const std::size_t equals = line.find('=');
        const auto reader = entryReaders().find(lowerCased(trimmed(line.substr(0, equals))));
        if (equals == std::string_view::npos || reader == entryReaders().end())
            continue;
        const ConfigLine entry{reader->second, trimmed(line.substr(equals + 1)), number};
        if (operation != '-' && operation != '!')
            lines.push_back(entry);
        else
            std::erase_if(lines, [&](const ConfigLine& earlier) {
                return earlier.read == entry.read && (operation == '!' || earlier.value == entry.value);
            });
    }
    return lines;
}

} // namespace

Facts readConfig(std::string_view text, std::vector<Error>& skipped)
{
    Facts facts;
    for (const ConfigLine& line : linesInEffect(text)) {
        // The engine stops at the closing bracket, so people put comments after it.
        const std::size_t close =
            line.value.starts_with('(') ? line.value.rfind(')') : std::string_view::npos;
        Value entry = parseValueText(line.value);
        if (schema::isUnknown(entry) && close != std::string_view::npos)
            entry = parseValueText(line.value.substr(0, close + 1));
        if (schema::isUnknown(entry))
            skipped.push_back({.message = Core::tr("expected a list such as (Key=\"Value\",Other=1)"),
                               .line = line.number});
        else
            line.read(entry, facts);
    }
    return facts;
}

} // namespace sw::asset
