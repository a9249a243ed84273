#include "app/cli/commands/commands.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "model/base/text.h"
#include "model/json/export.h"
#include "model/json/json.h"
#include "model/knowledge/knowledge.h"
#include "model/unread/byte_arrays.h"
#include "model/unread/unread.h"
#include "model/verbs/known_paths.h"
#include "model/verbs/target.h"
#include "serialization/path/quoting.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class ReadCommands {
    Q_DECLARE_TR_FUNCTIONS(ReadCommands)
};

struct Facts {
    std::vector<std::string> containers;
    std::uint64_t fileBytes, payloadBytes, opaqueBytes, values;
    Unread unread;

    Facts(const Save& save, Unread measured)
        : fileBytes(save.file.view.size())
        , payloadBytes(save.unpacked().size())
        , opaqueBytes(sw::opaqueBytes(save.tree))
        , values(std::uint64_t{save.tree.base().storedCount()} + save.tree.base().packedCount())
        , unread(std::move(measured))
    {
        for (const std::shared_ptr<const Container>& container : save.containers)
            containers.push_back(container->name());
    }
};

void printInfoAsJson(const SaveInfo& info, const Facts& facts)
{
    const auto orNull = [](const std::string& text) { return text.empty() ? Scalar() : Scalar(text); };
    std::vector<std::string> cautions;
    cautions.reserve(info.cautions.size());
    for (const Error& caution : info.cautions)
        cautions.push_back(caution.text());
    printLine(JsonLine()
                  .text("format", info.format)
                  .texts("containers", facts.containers)
                  .scalar("engine", orNull(info.engine))
                  .scalar("class", orNull(info.saveClass))
                  .number("fileBytes", facts.fileBytes)
                  .number("payloadBytes", facts.payloadBytes)
                  .number("opaqueBytes", facts.opaqueBytes)
                  .number("unreadBytes", facts.unread.bytes)
                  .number("nodes", facts.values)
                  .scalar("damage", orNull(info.damage ? info.damage->text() : ""))
                  .scalar("undecoded", orNull(info.undecoded ? info.undecoded->text() : ""))
                  .texts("cautions", cautions)
                  .finish());
}

void printInfo(const SaveInfo& info, const Facts& facts)
{
    const auto row = [](const QString& label, const QString& text) {
        if (!text.isEmpty())
            printLine(toStdString(label.leftJustified(15)) + ' ' + oneLine(toStdString(text)));
    };
    QStringList containers;
    for (const std::string& name : facts.containers)
        containers += toQString(name);
    row(ReadCommands::tr("Format:"), toQString(info.format));
    row(ReadCommands::tr("Containers:"),
        containers.isEmpty() ? ReadCommands::tr("none") : containers.join(", "));
    row(ReadCommands::tr("Engine:"), toQString(info.engine));
    row(ReadCommands::tr("Class:"), toQString(info.saveClass));
    row(ReadCommands::tr("File bytes:"), QString::number(facts.fileBytes));
    row(ReadCommands::tr("Payload bytes:"), QString::number(facts.payloadBytes));
    row(ReadCommands::tr("Opaque bytes:"), QString::number(facts.opaqueBytes));
    row(ReadCommands::tr("Unread bytes:"),
        QStringLiteral("%1 (%2)").arg(facts.unread.bytes).arg(facts.unread.share()));
    row(ReadCommands::tr("Nodes:"), QString::number(facts.values));
    row(ReadCommands::tr("Damaged:"), info.damage ? describe(*info.damage) : QString());
    row(ReadCommands::tr("Not decoded:"), info.undecoded ? describe(*info.undecoded) : QString());
    for (const Error& caution : info.cautions)
        row(ReadCommands::tr("Caution:"), describe(caution));
}

Result<Exit> runInfo(const Invocation& call)
{
    const Result<LoadedFile> file = call.load(call.arguments().front());
    SW_TRY(file);
    const Save& save = file->snapshot->save();
    (call.has("json") ? printInfoAsJson : printInfo)(save.info, Facts(save, unreadOf(*file->snapshot)));
    return Exit::Done;
}

/// Calls `show` for each match of the command's PATH, which may be a default that the file leaves out.
Result<Exit>
showMatches(const Invocation& call, bool withDefaults,
            const std::function<void(const Target&, const Snapshot& file, const Knowledge&)>& show)
{
    const Result<Path> typed = Path::parse(call.argument(1).value_or(""));
    SW_TRY(typed);
    const QString& name = call.arguments().front();
    const Result<LoadedFile> file = call.load(name);
    SW_TRY(file);
    warnIfIncomplete(name, *file->snapshot);
    Editor reader(file->snapshot);
    const Path path = withStoredEntries(reader, *typed);
    SnapshotPtr shown = file->snapshot->schema() ? withDefaultsAlong(reader, path) : file->snapshot;
    if (withDefaults && shown->schema())
        shown = withDefaultsBelow(shown, path);
    const Result<std::vector<Target>> targets = selectTargets(*shown, path);
    if (!targets) {
        printError(inFile(name, withAdviceOnAbsence(reader, path, targets.error())));
        return Exit::Negative;
    }
    const Knowledge knowledge(*shown);
    for (const Target& target : *targets)
        show(target, *file->snapshot, knowledge);
    return Exit::Done;
}

Result<Exit> runGet(const Invocation& call)
{
    PathSpeller speller;
    return showMatches(call, true, [&](const Target& target, const Snapshot&, const Knowledge&) {
        if (!call.has("json"))
            return printLine(target.text());
        const Node& node = target.node;
        printLine(JsonLine()
                      .text("path", target.byte ? target.path() : speller.pathOf(node))
                      .text("type", target.byte ? "Byte" : node.shape().type.label())
                      .raw("value", node.primaryLeaf() ? toJson(target.value()) : plainJson(node))
                      .finish());
    });
}

class TreeLister {
public:
    explicit TreeLister(bool asJson)
        : m_asJson(asJson)
    {
    }

    void list(const Target& target, const Snapshot& file, const Knowledge& knowledge)
    {
        m_traits = file.save().info.traits;
        m_stored = file.schema() ? &file.tree() : nullptr;
        m_knowledge = &knowledge;
        const Node& node = target.node;
        if (target.byte && m_asJson)
            printLine(leafAsJson(target.path(), "Byte", target.value()).finish());
        else if (target.byte)
            printLine(target.path() + ": Byte = " + target.text());
        else if (m_asJson)
            listLeaves(node, m_speller.pathOf(node));
        else if (node.parent() || node.isLeaf())
            listIndented(node, node.parent() ? m_speller.pathOf(node) : "/", 0);
        else
            listChildrenIndented(node, 0);
    }

private:
    static JsonLine leafAsJson(std::string_view path, std::string_view type, const Scalar& value)
    {
        return JsonLine().text("path", path).text("type", type).scalar("value", value);
    }

    bool isDefault(const Node& node) const { return m_stored != nullptr && !m_stored->contains(node.id()); }

    void listLeaves(const Node& node, const std::string& path)
    {
        if (node.isLeaf()) {
            JsonLine line = leafAsJson(path, node.shape().type.label(), node.value());
            if (const std::string label = m_knowledge->labelOf(node); !label.empty())
                line.text("label", label);
            if (isDefault(node))
                line.scalar("absent", true);
            printLine(line.finish());
        }
        for (const Node& child : node.children())
            listLeaves(child, (path.empty() ? path : path + '/') + m_speller.segmentOf(child));
    }

    std::string shownValue(const Node& leaf) const
    {
        constexpr std::size_t mostBytes = 32;
        if (leaf.kind() == Kind::String)
            return quoteText(leaf.text());
        if (leaf.kind() == Kind::Opaque && leaf.shape().type.name == "Code" && m_traits.sourceOf != nullptr)
            return quotedExcerpt(m_traits.sourceOf(leaf));
        if (leaf.kind() != Kind::ByteArray && leaf.kind() != Kind::Opaque)
            return leaf.text();
        const ByteView bytes = leaf.body();
        const std::string hex =
            bytes.size() > mostBytes ? toHex(bytes.first(mostBytes)) + "..." : toHex(bytes);
        return hex + (hex.empty() ? "" : " ")
            + toStdString(ReadCommands::tr("(bytes: %1)").arg(bytes.size()));
    }

    void listIndented(const Node& node, const std::string& name, std::size_t depth)
    {
        const Shape& shape = node.shape();
        std::string line = std::string(depth * 2, ' ') + name;
        if (const std::string type = shape.type.label(); !type.empty())
            line += ": " + type;
        if (shape.isLeaf())
            line += " = " + shownValue(node);
        else if (shape.isSequence())
            line += " [" + std::to_string(node.childCount()) + ']';
        if (const std::string label = m_knowledge->labelOf(node); !label.empty())
            line += " (" + label + ')';
        std::optional<Error> note = shape.note;
        if (const Message what = holdsRawBytes(node) ? whatBytesAre(node) : Message(); !what.empty())
            (note ? *note : note.emplace()).message = what;
        if (isDefault(node))
            line += "  # " + toStdString(ReadCommands::tr("default"));
        else if (note)
            line += "  # " + toStdString(describe(*note));
        printLine(oneLine(line));
        listChildrenIndented(node, depth + 1);
    }

    void listChildrenIndented(const Node& node, std::size_t depth)
    {
        for (const Node& child : node.children())
            listIndented(child, m_speller.segmentOf(child), depth);
    }

    bool m_asJson;
    FormatTraits m_traits;
    const Tree* m_stored = nullptr; ///< Null where nothing else is shown.
    const Knowledge* m_knowledge = nullptr;
    PathSpeller m_speller;
};

/// Git gives up when its text converter fails, and shows only stdout. Its file names differ from run to run.
Result<Exit> listForGit(const Invocation& call)
{
    if (call.arguments().size() > 1 || call.has("json"))
        return Core::tr("--textconv takes no PATH and no --json");
    const auto printReason = [](Error reason) {
        reason.file.clear();
        printLine("# " + oneLine(toStdString(describe(reason))));
    };
    const Result<LoadedFile> file = call.load(call.arguments().front());
    if (!file) {
        printReason(file.error());
        return Exit::Done;
    }
    const SaveInfo& info = file->snapshot->save().info;
    for (const std::optional<Error>& gap : {info.damage, info.undecoded}) {
        if (gap)
            printReason(*gap);
    }
    TreeLister(false).list({file->snapshot->root()}, *file->snapshot, Knowledge(*file->snapshot));
    return Exit::Done;
}

Result<Exit> runList(const Invocation& call)
{
    if (call.has("textconv"))
        return listForGit(call);
    if (call.has("defaults") && !call.project().schema)
        return Core::tr("--defaults needs --project");
    TreeLister lister(call.has("json"));
    return showMatches(call, call.has("defaults"),
                       [&lister](const Target& target, const Snapshot& file, const Knowledge& knowledge) {
                           lister.list(target, file, knowledge);
                       });
}

} // namespace

void addReadCommands(std::vector<Command>& commands)
{
    commands.push_back({.name = "info",
                        .arguments = "FILE",
                        .summary = ReadCommands::tr("Show the format, containers, engine, class and sizes"),
                        .run = runInfo,
                        .options = {jsonOption()}});
    commands.push_back(
        {.name = "list",
         .arguments = "FILE [PATH]",
         .summary = ReadCommands::tr("Show the tree, or a part of it"),
         .run = runList,
         .options = {jsonOption(),
                     {"defaults", {}, ReadCommands::tr("Also what is absent, with the project's default")},
                     {"textconv",
                      {},
                      ReadCommands::tr("For Git: print why a save is unreadable, and exit 0")}},
         .example = "slot.sav SavedActors/0"});
    commands.push_back({.name = "get",
                        .arguments = "FILE PATH",
                        .summary = ReadCommands::tr("Print a value; for several matches, one a line"),
                        .run = runGet,
                        .example = "slot.sav 'SavedActors/*/ActorName'"});
}

} // namespace sw::cli
