#include "app/gui/search/search_results.h"

#include "model/document/snapshot_paths.h"
#include "model/search/word_search.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/path.h"

namespace sw {
namespace {

/// What a pasted path selects; nothing for text that is no path of this save.
std::vector<SearchHit> hitsOfPath(const Snapshot& snapshot, std::string_view text)
{
    std::vector<SearchHit> hits;
    const Result<Path> path = Path::parse(trimmed(text));
    if (!path || path->segments.empty() || (path->segments.size() == 1 && !path->segments.front().searches()))
        return hits;
    if (const Result<std::vector<Node>> nodes = select(snapshot, *path)) {
        for (const Node& node : *nodes)
            hits.push_back({node.id()});
    }
    return hits;
}

} // namespace

Result<SearchResults> runSearch(const SnapshotPtr& snapshot, const KeepersPtr& keepers,
                                const SearchQuery& query, const std::optional<std::string>& replacement,
                                Progress& progress)
{
    keepers->prepare();
    SearchResults results{snapshot, keepers};
    if (!query.pattern.regex && !replacement)
        results.hits = hitsOfPath(*snapshot, query.pattern.text);
    if (!results.hits.empty())
        return results;
    Result<std::vector<SearchHit>> hits = replacement ? search(*snapshot, query, &progress)
                                                      : searchWords(*snapshot, query, *keepers, &progress);
    SW_TRY(hits);
    results.hits = *std::move(hits);
    if (replacement) {
        auto planned = planReplacements(*snapshot, results.hits, query.pattern, *replacement, &progress);
        SW_TRY(planned);
        results.replacements = *std::move(planned);
    }
    return results;
}

} // namespace sw
