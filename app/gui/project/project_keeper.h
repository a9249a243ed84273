#pragma once

#include "app/gui/workspace/workspace.h"
#include "model/project/project.h"

#include <map>

namespace sw {

/// Gives each tab its schema: from its project, and from the other open saves of the same game. It loads in
/// the background, and again when the project's files change.
class ProjectKeeper : public QObject {
    Q_OBJECT

public:
    explicit ProjectKeeper(Workspace& workspace);

    QStringList pathsOf(const Session& session) const;
    /// Null until it has loaded.
    const Project* projectOf(const Session& session) const;
    /// Remembers the choice, and applies it to every tab that it concerns.
    void choose(const Session& session, const QStringList& paths);
    void lookForChanges();

signals:
    void changed();

private:
    /// The tabs that share one schema.
    struct Game {
        QStringList paths;
        std::vector<Session*> sessions;
        std::optional<Project> project;
        Job job;
    };

    const Game* gameOf(const Session& session) const;
    void regroup(const Session* leaving = nullptr);
    void load(Game& game);
    void handOut(Game& game, Result<Project> project);

    Workspace& m_workspace;
    std::map<QString, Game> m_games;
};

} // namespace sw
