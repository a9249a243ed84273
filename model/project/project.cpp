#include "model/project/project.h"

#include "model/base/file_error.h"
#include "model/project/fact_cache.h"
#include "model/project/file_facts.h"
#include "model/project/schema_file.h"
#include "serialization/archive/parallel.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace sw {
namespace {

using FileOutcomes = std::vector<FileFacts>;

/// Takes each file's facts from the cache or else from the file, and brings the cache up to date.
Result<FileOutcomes> readThroughCache(const ProjectListing& listing, Progress* progress)
{
    const std::vector<ProjectFile>& files = listing.files;
    const FactCache cache(listing.folder);
    FileOutcomes outcomes(files.size());
    std::atomic<std::size_t> done = 0;
    std::atomic<std::size_t> cached = 0;
    parallelFor(files.size(), [&](std::size_t index) {
        if (isCancelled(progress))
            return;
        FileFacts& outcome = outcomes[index];
        outcome.facts = cache.find(files[index]);
        if (outcome.facts)
            ++cached;
        else
            outcome = readFileFacts(listing, files[index]);
        if (outcome.facts)
            outcome.facts->setOrigin(originOf(files[index]));
        if (progress != nullptr)
            progress->report(++done, files.size());
    });
    if (isCancelled(progress))
        return cancelledError();

    std::vector<const schema::Facts*> facts;
    facts.reserve(files.size());
    // A file with a fault is read each time, so that the fault is named each time.
    for (const FileFacts& outcome : outcomes)
        facts.push_back(outcome.facts && outcome.skipped.empty() ? &*outcome.facts : nullptr);
    const auto failed = static_cast<std::size_t>(std::count(facts.begin(), facts.end(), nullptr));
    if (cached + failed != files.size() || cached != cache.size())
        cache.write(files, facts);
    return outcomes;
}

/// What a file that cannot be read declares is unknown, not gone.
void allowForUnread(const ProjectFile& file, schema::Facts& facts, std::vector<std::string>& roots)
{
    if (file.kind == ProjectFile::Kind::Package)
        facts.assets.push_back({.path = file.scope + '.' + file.scope.substr(file.scope.rfind('/') + 1),
                                .origin = originOf(file)});
    else if (file.kind == ProjectFile::Kind::Cpp)
        std::erase(roots, "/Script/" + file.scope);
}

Status loadListed(const QString& path, ProjectListing listing, schema::Facts& all, Project& project,
                  Progress* progress)
{
    Result<FileOutcomes> outcomes = FileOutcomes();
    if (listing.files.size() == 1 && listing.files.front().kind == ProjectFile::Kind::Named)
        outcomes->emplace_back(readFileFacts(listing, listing.files.front()));
    else
        outcomes = readThroughCache(listing, progress);
    SW_TRY(outcomes);

    const std::size_t skippedBefore = project.skipped.size();
    project.skipped.insert(project.skipped.end(), listing.unlisted.begin(), listing.unlisted.end());
    all.assets.reserve(all.assets.size() + listing.files.size());
    bool gaveAnything = false;
    for (std::size_t index = 0; index < listing.files.size(); ++index) {
        auto& [facts, skipped] = (*outcomes)[index];
        std::move(skipped.begin(), skipped.end(), std::back_inserter(project.skipped));
        if (facts) {
            gaveAnything =
                gaveAnything || listing.files[index].kind != ProjectFile::Kind::Save || !facts->types.empty();
            all.add(std::move(*facts));
        } else {
            allowForUnread(listing.files[index], all, listing.roots);
        }
    }
    all.add(
        {.roots = std::move(listing.roots), .folder = listing.isProject ? toStdString(listing.folder) : ""});

    if (!gaveAnything && project.skipped.size() == skippedBefore)
        project.skipped.push_back(fileError(
            path,
            listing.isProject
                ? Core::tr("the project has no assets, sources or config files")
                : Core::tr("this folder holds no .uproject, and no saves with Unreal's properties")));
    if (!gaveAnything && !project.unusable)
        project.unusable = project.skipped[skippedBefore];
    return {};
}

/// A project may be given with its own schema file. An asset that could be read wins over one that could not.
void dropRepeats(schema::Facts& facts)
{
    std::stable_partition(facts.assets.begin(), facts.assets.end(),
                          [](const schema::Asset& asset) { return !asset.className.empty(); });
    std::unordered_set<std::string> paths;
    std::erase_if(facts.assets, [&](const schema::Asset& asset) { return !paths.insert(asset.path).second; });
    std::set<std::tuple<schema::Redirect::Kind, std::string, std::string>> oldNames;
    std::erase_if(facts.redirects, [&](const schema::Redirect& redirect) {
        return !oldNames.emplace(redirect.kind, redirect.owner, redirect.from).second;
    });
}

} // namespace

Result<Project> loadProject(const QStringList& paths, Progress* progress, schema::Facts more)
{
    Project project{.paths = paths};
    schema::Facts all = engineFacts();
    for (const QString& path : paths) {
        Result<ProjectListing> listing = listProject(path, progress);
        SW_TRY(listing);
        project.fingerprint = qHashMulti(project.fingerprint, listing->fingerprint());
        schema::Facts own;
        SW_TRY(loadListed(path, std::move(*listing), own, project, progress));
        // Joined first, so that one project's constructors cannot reach the types of another path.
        all.add(paths.size() > 1 ? schema::joined(std::move(own)) : std::move(own));
    }
    if (paths.size() > 1)
        dropRepeats(all);
    all.add(std::move(more));
    project.schema = std::make_shared<const schema::Schema>(std::move(all));
    return project;
}

bool hasChanged(const Project& project, Progress* progress)
{
    std::size_t fingerprint = 0;
    for (const QString& path : project.paths) {
        const Result<ProjectListing> listing = listProject(path, progress);
        if (!listing)
            return !isCancelled(progress);
        fingerprint = qHashMulti(fingerprint, listing->fingerprint());
    }
    return fingerprint != project.fingerprint;
}

} // namespace sw
