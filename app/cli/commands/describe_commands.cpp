#include "app/cli/commands/commands.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "model/base/text.h"
#include "model/json/export.h"
#include "model/json/json.h"
#include "model/verbs/defaults.h"
#include "model/verbs/known_paths.h"
#include "model/verbs/target.h"
#include "model/verbs/verbs.h"
#include "serialization/value/engine_rules.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class DescribeCommands {
    Q_DECLARE_TR_FUNCTIONS(DescribeCommands)
};

struct Description {
    std::string path;
    KnownProperty known;
    std::string defaultText{}, defaultJson{}; ///< The latter is empty where it is not known.
    Choices choices{};
    std::vector<KnownProperty> members{};
};

/// The leaf that a value, or an element of it, is chosen by. An empty container gets an element for that.
Node leafToChoose(Editor& scratch, Node node)
{
    while (node && !(node.primaryLeaf() && !verbs::isEmptyEnumArray(scratch, node))) {
        if (node.kind() != Kind::Struct && node.childCount() == 0)
            (void)scratch.appendBlank(node.id(), [](NodeId) { return Status(); });
        if (node.kind() != Kind::Struct || node.role() == Role::MapEntry) {
            const bool goesByValue = node.role() == Role::MapEntry && node.child(0U).role() != Role::Enum
                && node.child(1U).role() == Role::Enum;
            node = node.childCount() == 0 ? Node() : node.child(goesByValue ? 1U : 0U);
        } else {
            const Node holder = node;
            for (const char* name : {"TagName", "GameplayTags", "RowName"}) {
                if (node = holder.child(name); node)
                    break;
            }
        }
    }
    const Node leaf = node ? node.primaryLeaf() : Node();
    return leaf && (leaf.role() == Role::Enum || leaf.role() == Role::Name || holdsObjectPath(leaf)) ? leaf
                                                                                                     : Node();
}

Description descriptionOf(const SnapshotPtr& filled, const Knowledge& knowledge, const Node& node,
                          bool isAbsent)
{
    Description about{pathOf(node), knowledge.about(node)};
    about.known.isAbsent = isAbsent;
    about.members = knowledge.membersOf(node);
    Editor scratch(filled);
    scratch.setForced(true);
    if (const Node leaf = leafToChoose(scratch, scratch.node(node.id())))
        about.choices = scratch.knowledge().choicesFor(leaf);
    if (about.known.defaultValue) {
        const SnapshotPtr usual = isAbsent ? filled : withDefaultAt(filled, node.id());
        const Node value = usual->node(node.id());
        const Node leaf = value.primaryLeaf();
        const std::string label = Knowledge(*usual).labelOf(value);
        about.defaultText = label.empty() ? Target{value}.text() : label;
        about.defaultJson = leaf ? toJson(leaf.value()) : plainJson(value);
    }
    return about;
}

std::string memberLabel(const KnownProperty& member)
{
    const std::string label(blueprintLabel(member.name));
    return member.isIndexed ? label + '[' + std::to_string(member.arrayIndex) + ']' : label;
}

template <typename Item, typename Spell>
std::string jsonListOf(const std::vector<Item>& items, Spell spell)
{
    std::string list;
    for (const Item& item : items)
        list += (list.empty() ? "" : ",") + spell(item).finish();
    return '[' + list + ']';
}

void printDescriptionAsJson(const Description& about)
{
    const KnownProperty& known = about.known;
    JsonLine line;
    line.text("path", about.path).text("type", known.type.label()).scalar("absent", known.isAbsent);
    if (!about.defaultJson.empty())
        line.raw("default", about.defaultJson);
    if (!about.choices.list.empty()) {
        line.raw("choices", jsonListOf(about.choices.list, [](const ValueChoice& choice) {
                     return JsonLine().text("value", choice.value).text("label", choice.label);
                 }));
        line.scalar("choicesAreCertain", about.choices.areCertain);
    }
    if (!about.members.empty())
        line.raw("members", jsonListOf(about.members, [](const KnownProperty& member) {
                     return JsonLine().text("name", memberLabel(member)).text("type", member.type.label());
                 }));
    for (const auto& [key, text] : {std::pair{"displayName", known.displayName},
                                    {"category", known.category},
                                    {"tooltip", known.tooltip}}) {
        if (!text.empty())
            line.text(key, text);
    }
    if (known.minimum)
        line.scalar("minimum", *known.minimum);
    if (known.maximum)
        line.scalar("maximum", *known.maximum);
    printLine(line.finish());
}

void printDescription(const Description& about)
{
    const KnownProperty& known = about.known;
    const auto row = [](const QString& label, const std::string& text) {
        if (!text.empty())
            printLine(toStdString(label.leftJustified(15)) + ' ' + oneLine(text));
    };
    row(DescribeCommands::tr("Path:"), about.path.empty() ? "/" : about.path);
    row(DescribeCommands::tr("Type:"), known.type.label());
    row(DescribeCommands::tr("Saved:"),
        toStdString(known.isAbsent ? DescribeCommands::tr("no, so it has its default")
                                   : DescribeCommands::tr("yes")));
    if (!about.defaultJson.empty())
        row(DescribeCommands::tr("Default:"), about.defaultText.empty() ? "\"\"" : about.defaultText);
    row(DescribeCommands::tr("Display name:"), known.displayName);
    row(DescribeCommands::tr("Category:"), known.category);
    row(DescribeCommands::tr("Tooltip:"), known.tooltip);
    row(DescribeCommands::tr("Minimum:"), known.minimum ? toText(*known.minimum) : "");
    row(DescribeCommands::tr("Maximum:"), known.maximum ? toText(*known.maximum) : "");
    QString label =
        about.choices.areCertain ? DescribeCommands::tr("Choices:") : DescribeCommands::tr("Suggestions:");
    for (const ValueChoice& choice : about.choices.list)
        row(std::exchange(label, {}),
            choice.label == choice.value ? choice.value : choice.label + " (" + choice.value + ')');
    label = DescribeCommands::tr("Members:");
    for (const KnownProperty& member : about.members) {
        row(std::exchange(label, {}),
            memberLabel(member) + ": " + member.type.label()
                + (member.isAbsent ? "  # " + toStdString(DescribeCommands::tr("absent")) : ""));
    }
}

Result<Exit> runDescribe(const Invocation& call)
{
    const Result<Path> typed = Path::parse(call.argument(1).value_or(""));
    SW_TRY(typed);
    const QString& name = call.arguments().front();
    const Result<LoadedFile> file = call.load(name);
    SW_TRY(file);
    warnIfIncomplete(name, *file->snapshot);
    Editor reader(file->snapshot);
    const Path path = withStoredEntries(reader, *typed);
    const SnapshotPtr filled = withDefaultsAlong(reader, path, true);
    const Result<std::vector<Target>> targets = selectTargets(*filled, path);
    if (!targets) {
        printError(inFile(name, withAdviceOnAbsence(reader, path, targets.error())));
        return Exit::Negative;
    }
    const Knowledge knowledge(*filled);
    const auto print = call.has("json") ? printDescriptionAsJson : printDescription;
    for (const Target& target : *targets) {
        const bool isAbsent = !file->snapshot->tree().contains(target.node.id());
        print(target.byte ? Description{target.path(), {.type = {"Byte"}, .isAbsent = isAbsent}}
                          : descriptionOf(filled, knowledge, target.node, isAbsent));
    }
    return Exit::Done;
}

} // namespace

void addDescribeCommands(std::vector<Command>& commands)
{
    commands.push_back(
        {.name = "describe",
         .arguments = "FILE PATH",
         .summary = DescribeCommands::tr("Show what is known of a property, present or absent"),
         .run = runDescribe,
         .options = {jsonOption()},
         .example = "slot.sav Difficulty --project Game.uproject"});
}

} // namespace sw::cli
