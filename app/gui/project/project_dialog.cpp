#include "app/gui/project/project_dialog.h"

#include "app/gui/project/project_keeper.h"
#include "app/gui/theme/empty_state.h"
#include "app/gui/theme/hint.h"
#include "model/base/text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace sw {
namespace {

QString summaryOf(const schema::Facts& facts)
{
    const auto count = [&facts](schema::TypeKind kind) {
        return std::count_if(facts.types.begin(), facts.types.end(), [kind](const schema::Type& type) {
            return type.kind == kind && type.origin.source != schema::Source::Engine;
        });
    };
    return ProjectDialog::tr("Classes: %L1   Structs: %L2   Enums: %L3   Tags: %L4   Assets: %L5")
        .arg(count(schema::TypeKind::Class))
        .arg(count(schema::TypeKind::Struct))
        .arg(count(schema::TypeKind::Enum))
        .arg(facts.tags.size())
        .arg(facts.assets.size());
}

QListWidget* makePathList(const char* name, const QString& accessibleName)
{
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(accessibleName);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace

ProjectDialog::ProjectDialog(ProjectKeeper& keeper, Session& session, QWidget* parent)
    : QDialog(parent)
    , m_keeper(keeper)
    , m_session(session)
    , m_sources(makePathList("projectSources", tr("Sources")))
    , m_remove(new QPushButton(tr("&Remove")))
    , m_summary(new QLabel)
    , m_skipped(makePathList("projectSkipped", tr("Skipped files")))
{
    setWindowTitle(tr("Project of %1").arg(session.title()));
    resize(720, 360);
    EmptyState::over(*m_sources, tr("None. Open saves of the same game still teach each other."));
    m_summary->setObjectName("projectSummary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_skipped->setWordWrap(true);

    auto* addFile = new QPushButton(tr("Add &File…"));
    auto* addFolder = new QPushButton(tr("Add F&older…"));
    connect(addFile, &QPushButton::clicked, this, [this] {
        addSource(QFileDialog::getOpenFileName(
            this, tr("Choose a Project"), {},
            tr("Projects, mappings and schemas (*.uproject *.uplugin *.usmap *.json);;All files (*)")));
    });
    connect(addFolder, &QPushButton::clicked, this, [this] {
        addSource(QFileDialog::getExistingDirectory(this, tr("Choose a Project or a Folder of Saves")));
    });
    connect(m_remove, &QPushButton::clicked, this, &ProjectDialog::removeSource);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* side = new QVBoxLayout;
    for (QPushButton* button : {addFile, addFolder, m_remove})
        side->addWidget(button);
    side->addStretch();
    auto* sources = new QHBoxLayout;
    sources->addWidget(m_sources);
    sources->addLayout(side);
    auto* layout = new QVBoxLayout(this);
    QLabel* hint = makeHint(
        tr("A project, a .usmap, a schema file or a folder of saves gives this game's types and defaults. "
           "The choice also holds for other saves of this class or folder."));
    hint->setWordWrap(true);
    layout->addWidget(hint);
    layout->addLayout(sources, 1);
    layout->addWidget(m_summary);
    layout->addWidget(m_skipped, 2);
    layout->addWidget(buttons);

    connect(&keeper, &ProjectKeeper::changed, this, &ProjectDialog::refresh);
    connect(&session, &QObject::destroyed, this, [this] {
        m_keeper.disconnect(this);
        reject();
    });
    refresh();
}

void ProjectDialog::addSource(const QString& path)
{
    if (const QStringList paths = m_keeper.pathsOf(m_session); !path.isEmpty() && !paths.contains(path))
        m_keeper.choose(m_session, paths + QStringList{path});
}

void ProjectDialog::removeSource()
{
    QStringList paths = m_keeper.pathsOf(m_session);
    paths.removeAt(std::max(m_sources->currentRow(), 0));
    m_keeper.choose(m_session, paths);
}

void ProjectDialog::refresh()
{
    const QStringList paths = m_keeper.pathsOf(m_session);
    m_sources->clear();
    for (const QString& path : paths)
        m_sources->addItem(QDir::toNativeSeparators(path));
    m_sources->setCurrentRow(0);
    m_remove->setEnabled(!paths.isEmpty());

    const Project* project = m_keeper.projectOf(m_session);
    m_skipped->clear();
    if (project == nullptr) {
        m_summary->setText(paths.isEmpty() ? QString() : tr("Reading…"));
    } else {
        for (const Error& skipped : project->skipped)
            m_skipped->addItem(describe(skipped));
        QStringList lines{project->unusable ? describe(*project->unusable)
                                            : summaryOf(project->schema->facts())};
        if (!project->skipped.empty())
            lines << tr("Files that were skipped: %L1").arg(project->skipped.size());
        m_summary->setText(lines.join(u'\n'));
    }
    m_skipped->setVisible(m_skipped->count() > 0);
}

} // namespace sw
