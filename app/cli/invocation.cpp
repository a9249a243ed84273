#include "app/cli/invocation.h"

#include "app/cli/console.h"
#include "model/base/text.h"
#include "model/document/oodle_library.h"
#include "model/edit/editor.h"
#include "model/graph/profile.h"
#include "model/layout/layout_file.h"
#include "model/objects/check.h"
#include "model/unread/cautions.h"
#include "serialization/archive/parallel.h"

#include <QFileInfo>

#include <limits>

namespace sw::cli {
namespace {

template <typename Number>
Status readLimit(const Invocation& call, const QString& option, std::uint64_t highest, Number& limit)
{
    if (!call.has(option))
        return {};
    const Result<std::uint64_t> number = asUnsigned(toStdString(call.value(option)), highest);
    if (!number)
        return Core::tr("--%1: %2").arg(toStdString(option)).arg(number.error().message);
    limit = static_cast<Number>(*number);
    return {};
}

Status readLimits(const Invocation& call, Limits& limits)
{
    constexpr std::uint64_t deepestForTheStack = 512;
    SW_TRY(readLimit(call, "max-payload", Limits::largestPayload, limits.payloadBytes));
    SW_TRY(readLimit(call, "max-depth", deepestForTheStack, limits.depth));
    SW_TRY(readLimit(call, "max-nodes", firstPackedId / 2, limits.nodes));
    return readLimit(call, "max-layout-steps", std::numeric_limits<std::int64_t>::max(), limits.layoutSteps);
}

/// A project that was cloned without Git LFS has thousands.
void warnOfSkipped(const std::vector<Error>& skipped)
{
    constexpr std::size_t mostShown = 5;
    for (std::size_t index = 0; index < std::min(skipped.size(), mostShown); ++index)
        printWarning(skipped[index]);
    if (skipped.size() > mostShown)
        printWarning(
            {Core::tr("more of the project's files were skipped, %1 in all; the command schema lists them")
                 .arg(skipped.size())});
}

bool isSameFile(const QString& a, const QString& b)
{
    return QFileInfo(a).isFile() && QFileInfo(a) == QFileInfo(b);
}

SaveSettings settingsForWriting(const LoadedFile& source, const QString& target, const WriteOptions& options)
{
    SaveSettings settings{.options = options, .source = source.path};
    // Git gives a merge driver temporary copies of versions that it keeps itself.
    settings.keepsBackup = !QFileInfo(target).fileName().startsWith(".merge_file_");
    if (isSameFile(source.path, target))
        settings.expected = source.stamp;
    return settings;
}

} // namespace

Result<Invocation> Invocation::prepare(Arguments arguments, bool listsSkippedFiles)
{
    Invocation call;
    call.m_arguments = std::move(arguments);
    SW_TRY(readLimits(call, call.m_settings.options.limits));
    if (call.has("oodle"))
        SW_TRY(checkOodleLibrary(call.value("oodle")));
    useOodleLibrary(call.value("oodle"));
    if (call.has("project")) {
        Result<Project> project = loadProject(call.values("project"));
        SW_TRY(project);
        call.m_project = std::move(*project);
        call.m_settings.options.schema = call.m_project.schema;
        if (!listsSkippedFiles)
            warnOfSkipped(call.m_project.skipped);
    }
    if (call.has("layout")) {
        const auto layout = loadLayout(call.value("layout"));
        SW_TRY(layout);
        call.m_settings.options.layout = *layout;
    }
    if (call.has("profile")) {
        const auto profiles = loadProfiles(call.value("profile"));
        SW_TRY(profiles);
        call.m_settings.profiles = *profiles;
    }
    return call;
}

std::optional<std::string> Invocation::argument(qsizetype index) const
{
    return index < arguments().size() ? std::optional(toStdString(arguments()[index])) : std::nullopt;
}

QStringList Invocation::values(const QString& option) const
{
    const auto found = m_arguments.options.find(option);
    return found == m_arguments.options.end() ? QStringList() : found->second;
}

Result<LoadedFile> Invocation::load(const QString& path) const
{
    Result<LoadedFile> loaded = loadFile(path, m_settings);
    // What a wrong layout read before it stopped may be wrong too, and a script would not notice a warning.
    if (const SaveInfo* info = loaded ? &loaded->snapshot->save().info : nullptr;
        info != nullptr && info->format == format_id::layout && info->undecoded)
        loaded = Error(*info->undecoded);
    // An error in a layout names the layout's file and line.
    if (!loaded && (loaded.error().line == 0 || loaded.error().file.empty()))
        loaded.error().file = toStdString(path);
    return loaded;
}

Status Invocation::save(const LoadedFile& source, const Snapshot& result, const WriteOptions& options) const
{
    if (result.tree().stamp() != result.save().tree.stamp()) {
        for (const Error& caution : cautionsAboutEdits(result))
            printWarning(caution);
    }
    return saveAs(source, result, targetFor(source), options);
}

Status Invocation::saveAs(const LoadedFile& source, const Snapshot& result, const QString& target,
                          const WriteOptions& options) const
{
    if (target == u"-") {
        const Result<Slice> bytes = writeSave(result.save(), result.tree(), options);
        return bytes ? printSave(source, bytes->view) : inFile(source.path, bytes.error());
    }
    SW_TRY(saveFile(result, target, settingsForWriting(source, target, options)));
    return {};
}

Status Invocation::saveAs(const LoadedFile& source, ByteView file, const QString& target) const
{
    if (target == u"-")
        return printSave(source, file);
    SW_TRY(replaceFile(target, file, settingsForWriting(source, target, {})));
    return {};
}

Status Invocation::printSave(const LoadedFile& source, ByteView file) const
{
    if (has("in-place") && source.path == u"-")
        return Core::tr("standard input cannot be changed in place; give -o OUT, or -o -");
    print(asText(file));
    return {};
}

Status Invocation::save(const LoadedFile& source, Editor& editor) const
{
    std::ranges::for_each(editor.warnings(), printWarning);
    const std::size_t told = editor.warnings().size();
    const SnapshotPtr result = editor.finish();
    // The check only warns, and takes as long as the saving.
    Status saved;
    parallelFor(2, [&](std::size_t task) {
        if (task == 0)
            saved = save(source, *result);
        else
            warnOfBrokenObjects(editor);
    });
    std::ranges::for_each(std::span(editor.warnings()).subspan(told), printWarning);
    return saved;
}

Status Invocation::writeOutput(std::string_view bytes) const
{
    return writeReport(writesToStdout() ? "-" : value("output"), bytes);
}

Status Invocation::writeReport(const QString& path, std::string_view bytes) const
{
    if (path == u"-") {
        print(bytes);
        return {};
    }
    for (const QString& input : expandWildcards(arguments()) + values("project")) {
        if (isSameFile(input, path))
            return inFile(input, {Core::tr("the output would replace this input; give it another name")});
    }
    return writeFile(path, asBytes(bytes));
}

void warnIfIncomplete(const QString& path, const Snapshot& snapshot)
{
    for (const std::optional<Error>& gap : {snapshot.save().info.damage, snapshot.save().info.undecoded}) {
        if (gap)
            printWarning(inFile(path, *gap));
    }
    if (snapshot.save().info.format == format_id::layout) {
        for (const Error& leftOver : snapshot.save().info.cautions)
            printWarning(inFile(path, leftOver));
    }
}

} // namespace sw::cli
