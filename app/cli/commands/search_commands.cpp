#include "app/cli/commands/commands.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "model/base/text.h"
#include "model/json/json.h"
#include "model/search/search.h"
#include "serialization/path/path.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class SearchCommands {
    Q_DECLARE_TR_FUNCTIONS(SearchCommands)
};

Result<SearchQuery> searchQueryOf(const Invocation& call)
{
    SearchQuery query{{call.argument(1).value_or(""), call.has("regex"), call.has("match-case")}};
    SW_TRY(TextMatcher::make(query.pattern));
    if (!call.has("in"))
        return query;
    QStringList places = call.value("in").split(u',');
    query.names = places.removeAll("names") > 0;
    query.values = places.removeAll("values") > 0;
    query.types = places.removeAll("types") > 0;
    query.classes = places.removeAll("classes") > 0;
    if (!places.isEmpty())
        return Core::tr("--in takes names, values, types or classes, not \"%1\"")
            .arg(toStdString(places.front()));
    return query;
}

Result<Exit> runFind(const Invocation& call)
{
    const Result<SearchQuery> query = searchQueryOf(call);
    SW_TRY(query);
    const QString& name = call.arguments().front();
    const Result<LoadedFile> file = call.load(name);
    SW_TRY(file);
    warnIfIncomplete(name, *file->snapshot);
    const Result<std::vector<SearchHit>> hits = search(*file->snapshot, *query);
    SW_TRY(hits);

    const bool asJson = call.has("json");
    PathSpeller speller;
    for (const SearchHit& hit : *hits) {
        const Node node = file->snapshot->node(hit.node);
        const std::string path = speller.pathOf(node);
        printLine(!asJson ? path
                          : JsonLine()
                                .text("path", path)
                                .text("type", node.shape().type.label())
                                .scalar("value", node.value())
                                .finish());
    }
    return hits->empty() ? Exit::Negative : Exit::Done;
}

} // namespace

void addSearchCommands(std::vector<Command>& commands)
{
    commands.push_back(
        {.name = "find",
         .arguments = "FILE TEXT",
         .summary = SearchCommands::tr("Print the paths whose name or value contains TEXT"),
         .run = runFind,
         .options = {{"regex", {}, SearchCommands::tr("TEXT is a Perl-style regular expression")},
                     {"match-case", {}, SearchCommands::tr("Tell upper case from lower")},
                     {"in", "PLACES",
                      SearchCommands::tr("Where to look, with commas: names, values, types, classes")},
                     jsonOption()},
         .example = "slot.sav gold"});
}

} // namespace sw::cli
