#include "app/gui/project/project_keeper.h"

#include "model/base/text.h"
#include "model/base/user_folders.h"
#include "model/project/project_memory.h"
#include "model/project/save_schema.h"
#include "serialization/path/path.h"

#include <QApplication>
#include <QDirIterator>
#include <QTimer>

namespace sw {
namespace {

constexpr auto projectBannerId = "project";

/// The samples' project is built into the program, and projects are read from disk.
QString pathOnDisk(const QString& path)
{
    if (!path.startsWith(u':'))
        return path;
    const QDir from = QFileInfo(path).dir();
    const QDir to(userFolder(QStandardPaths::CacheLocation) + "/samples-" SAVEWRIGHT_VERSION);
    for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString copy = to.filePath(from.relativeFilePath(files.next()));
        to.mkpath(QFileInfo(copy).path());
        QFile::copy(files.filePath(), copy);
    }
    return to.filePath(QFileInfo(path).fileName());
}

/// Without a project, saves are taken for one game's when they lie in one folder or have one class.
bool areOfOneGame(const Session& a, const Session& b)
{
    const SaveInfo& info = a.snapshot()->save().info;
    return QFileInfo(a.path()).path() == QFileInfo(b.path()).path()
        || (!info.saveClass.empty() && info.saveClass == b.snapshot()->save().info.saveClass);
}

bool hasGuesses(const Snapshot& snapshot)
{
    const std::deque<Shape>& shapes = snapshot.tree().base().shapes();
    return std::any_of(shapes.begin(), shapes.end(), [](const Shape& shape) { return shape.guessed; });
}

/// Only the reader can put a declared type in place of a guess. Reading again would cost the undo steps.
void readAgainIfThatHelps(Session& session)
{
    const Snapshot& snapshot = *session.snapshot();
    if (session.undoStack().count() != 0 || session.isBusy() || snapshot.save().options.schema
        || !hasGuesses(snapshot))
        return;
    const Error place{.message = {}, .path = pathOf(snapshot.node(session.currentNode()))};
    session.reopen(session.settings(), [&session, place](bool) { session.revealPlace(place); });
}

} // namespace

ProjectKeeper::ProjectKeeper(Workspace& workspace)
    : QObject(&workspace)
    , m_workspace(workspace)
{
    connect(&workspace, &Workspace::sessionOpened, this, [this] { regroup(); });
    connect(&workspace, &Workspace::sessionClosing, this,
            [this](const Session* session) { regroup(session); });
    // A project is changed in another program, so coming back to this one is the time to look.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            lookForChanges();
    });
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &ProjectKeeper::lookForChanges);
    timer->start(std::chrono::seconds(15));
}

const ProjectKeeper::Game* ProjectKeeper::gameOf(const Session& session) const
{
    for (const auto& [key, game] : m_games) {
        if (std::find(game.sessions.begin(), game.sessions.end(), &session) != game.sessions.end())
            return &game;
    }
    return nullptr;
}

QStringList ProjectKeeper::pathsOf(const Session& session) const
{
    const Game* game = gameOf(session);
    return game != nullptr ? game->paths : QStringList();
}

const Project* ProjectKeeper::projectOf(const Session& session) const
{
    const Game* game = gameOf(session);
    return game != nullptr && game->project ? &*game->project : nullptr;
}

void ProjectKeeper::choose(const Session& session, const QStringList& paths)
{
    rememberProject(session.path(), session.snapshot()->save().info, paths);
    regroup();
}

void ProjectKeeper::regroup(const Session* leaving)
{
    std::map<QString, std::pair<QStringList, std::vector<Session*>>> groups;
    for (Session* session : m_workspace.sessions()) {
        const SaveInfo& info = session->snapshot()->save().info;
        if (session == leaving || info.traits.hasFreeMembers)
            continue;
        const QStringList paths = projectPathsFor(session->path(), info);
        const auto alike = std::find_if(groups.begin(), groups.end(), [&](const auto& group) {
            const auto& [itsPaths, sessions] = group.second;
            return itsPaths == paths && (!paths.isEmpty() || areOfOneGame(*session, *sessions.front()));
        });
        auto& group = alike != groups.end() ? alike->second
                                            : groups[paths.isEmpty() ? session->path() : paths.join(u'\n')];
        group.first = paths;
        group.second.push_back(session);
    }
    std::erase_if(m_games, [&groups](const auto& game) { return !groups.contains(game.first); });
    for (auto& [key, group] : groups) {
        Game& game = m_games[key];
        game.paths = group.first;
        if (std::exchange(game.sessions, group.second) != game.sessions)
            load(game);
    }
    emit changed();
}

void ProjectKeeper::load(Game& game)
{
    // A save alone teaches nothing that its own rows do not show already.
    std::vector<std::pair<SnapshotPtr, std::string>> teachers;
    for (Session* session : game.sessions) {
        if (game.sessions.size() > 1)
            teachers.emplace_back(session->snapshot(), toStdString(session->title()));
    }
    if (game.paths.isEmpty() && teachers.empty()) {
        game.job.cancel();
        game.project.reset();
        return game.sessions.front()->setSchema(nullptr);
    }
    game.job.start(
        [paths = game.paths, teachers](Progress& progress) mutable {
            schema::Facts learned;
            for (const auto& [snapshot, name] : teachers)
                learned.add(learnFromSave(*snapshot, name));
            std::transform(paths.begin(), paths.end(), paths.begin(), pathOnDisk);
            return loadProject(paths, &progress, std::move(learned));
        },
        [this, &game](Result<Project> project) { handOut(game, std::move(project)); });
    if (!game.paths.isEmpty())
        m_workspace.showProgress(game.job, tr("Reading the project"));
}

void ProjectKeeper::handOut(Game& game, Result<Project> project)
{
    game.project = project ? std::move(*project) : Project{.unusable = project.error()};
    for (Session* session : game.sessions) {
        session->hideBanner(projectBannerId);
        if (game.project->unusable)
            session->showBanner(
                {projectBannerId, Tone::Warning,
                 tr("The project could not be read: %1").arg(describe(*game.project->unusable))});
        session->setSchema(game.project->schema);
        if (game.project->schema && !game.paths.isEmpty())
            readAgainIfThatHelps(*session);
    }
    emit changed();
}

void ProjectKeeper::lookForChanges()
{
    for (auto& [key, each] : m_games) {
        Game& game = each;
        if (game.paths.isEmpty() || !game.project || !game.project->schema || game.job.isRunning())
            continue;
        game.job.start(
            [project = *game.project](Progress& progress) { return hasChanged(project, &progress); },
            [this, &game](bool isStale) {
                if (isStale)
                    load(game);
            });
    }
}

} // namespace sw
