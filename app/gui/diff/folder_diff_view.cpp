#include "app/gui/diff/folder_diff_view.h"

#include "app/gui/diff/comparisons.h"
#include "app/gui/diff/noise_dialog.h"
#include "app/gui/theme/hint.h"
#include "app/gui/workspace/question.h"
#include "model/base/file_error.h"
#include "model/diff/report.h"
#include "model/diff/summary_report.h"
#include "model/items/node_text.h"

#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace sw {
namespace {

struct PairRow {
    FileState state;
    QString text;
    QStringList summary{};
};

PairRow rowOfPair(const FilePair& pair, LoadSettings settings, const NoiseRules& noise, Progress& progress)
{
    settings.options.progress = &progress;
    const FileComparison compared =
        compareFiles(pair, [&settings](const QString& path) { return loadFile(path, settings); },
                     {.noise = noise, .progress = &progress});
    PairRow row{compared.state, compared.text()};
    if (!compared.diff)
        return row;
    for (const Side side : bothSides) {
        if (const std::optional<Error>& damage = compared.diff->snapshot(side)->save().info.damage)
            row.summary << "! " + describe(inFile(pair.path[side], *damage));
    }
    for (const SummaryLine& line :
         summarize(*compared.diff, compared.selection, {.progress = &progress}).lines)
        row.summary << describe(line);
    return row;
}

QIcon iconOfState(FileState state)
{
    constexpr std::array<std::pair<const char*, Tone>, 5> looks{{{"check", Tone::Muted},
                                                                 {"edit", Tone::Changed},
                                                                 {"add", Tone::Added},
                                                                 {"minus", Tone::Removed},
                                                                 {"error", Tone::Error}}};
    const auto& [name, tone] = looks[static_cast<std::size_t>(state)];
    return themedIcon(name, tone);
}

} // namespace

void FolderDiffView::open(Workspace& workspace, const BySide<QString>& folders)
{
    auto* view = new FolderDiffView(
        workspace, {QDir(folders.before).absolutePath(), QDir(folders.after).absolutePath()});
    workspace.addTab(view, view->windowTitle(), themedIcon("folder"));
    view->setFocus();
}

FolderDiffView::FolderDiffView(Workspace& workspace, BySide<QString> folders)
    : m_workspace(workspace)
    , m_folders(std::move(folders))
    , m_noise(rememberedNoiseRules())
    , m_banners(new BannerStack)
    , m_counts(makeHint())
    , m_list(new QTreeWidget)
{
    const BySide<QString> titles = distinctTitles(m_folders);
    setWindowTitle(titles.before + QStringLiteral(" → ") + titles.after);
    m_counts->setObjectName("folderCounts");
    m_list->setObjectName("folderPairs");
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("File"), tr("Changes")});
    m_list->header()->resizeSection(0, 380);
    m_list->setUniformRowHeights(true);
    m_list->setExpandsOnDoubleClick(false);
    setFocusProxy(m_list);
    auto* noise = new QPushButton(themedIcon("filter"), tr("Ignore…"));
    auto* again = new QPushButton(themedIcon("refresh"), tr("Compare Again"));

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 4);
    bar->setSpacing(6);
    bar->addWidget(m_counts, 1);
    bar->addWidget(noise);
    bar->addWidget(again);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banners);
    layout->addLayout(bar);
    layout->addWidget(m_list, 1);

    connect(again, &QPushButton::clicked, this, &FolderDiffView::refresh);
    connect(noise, &QPushButton::clicked, this, [this] {
        if (NoiseDialog dialog(m_noise, this); dialog.exec() == QDialog::Accepted) {
            m_noise = *dialog.rules();
            refresh();
        }
    });
    connect(m_list, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        openPair(m_list->indexOfTopLevelItem(item->parent() != nullptr ? item->parent() : item));
    });
    connect(&m_job, &Job::failed, this, [this](const QString& reason) {
        m_banners->post({"folderError", Tone::Error, reason});
    });
    refresh();
}

void FolderDiffView::refresh()
{
    m_list->clear();
    m_states.clear();
    m_counts->clear();
    m_banners->withdraw("folderError");
    m_job.start(
        [folders = m_folders](Progress&) {
            std::vector<Error> skipped;
            Result<std::vector<FilePair>> pairs = pairFolders(folders, skipped);
            return std::pair(std::move(pairs), skipped);
        },
        [this](const auto& listed) {
            const auto& [pairs, skipped] = listed;
            if (!pairs)
                return m_banners->post({"folderError", Tone::Error, describeAsSentence(pairs.error())});
            if (!skipped.empty())
                m_banners->post({"folderError", Tone::Warning, describeAsSentence(skipped.front())});
            m_pairs = *pairs;
            for (const FilePair& pair : m_pairs)
                m_list->addTopLevelItem(
                    new QTreeWidgetItem({singleLine(toStdString(pair.name)), QStringLiteral("…")}));
            compareNext();
        });
}

void FolderDiffView::compareNext()
{
    showCounts();
    if (m_states.size() == m_pairs.size())
        return;
    const FilePair& pair = m_pairs[m_states.size()];
    m_job.start([pair, noise = m_noise,
                 settings = m_workspace.loadSettingsFor(pair.path.after.isEmpty() ? pair.path.before
                                                                                  : pair.path.after)](
                    Progress& progress) { return rowOfPair(pair, settings, noise, progress); },
                [this](const PairRow& row) {
                    QTreeWidgetItem* item = m_list->topLevelItem(static_cast<int>(m_states.size()));
                    m_states.push_back(row.state);
                    item->setIcon(0, iconOfState(row.state));
                    item->setText(1, row.text);
                    item->setToolTip(1, plainToolTip(row.text));
                    for (const QString& line : row.summary) {
                        auto* child = new QTreeWidgetItem(item, {line});
                        child->setFirstColumnSpanned(true);
                        child->setToolTip(0, plainToolTip(line));
                    }
                    constexpr qsizetype mostLinesOpen = 8;
                    item->setExpanded(row.summary.size() <= mostLinesOpen || m_pairs.size() == 1);
                    compareNext();
                });
}

void FolderDiffView::showCounts()
{
    const auto countOf = [this](FileState state) {
        return std::count(m_states.begin(), m_states.end(), state);
    };
    if (m_states.size() < m_pairs.size())
        return m_counts->setText(tr("Comparing %1 of %2…").arg(m_states.size() + 1).arg(m_pairs.size()));
    m_counts->setText(tr("Changed: %1   Equal: %2   In one folder only: %3   Unreadable: %4")
                          .arg(countOf(FileState::Changed))
                          .arg(countOf(FileState::Equal))
                          .arg(countOf(FileState::Added) + countOf(FileState::Removed))
                          .arg(countOf(FileState::Unreadable)));
}

void FolderDiffView::openPair(int row)
{
    const BySide<QString> paths = m_pairs[static_cast<std::size_t>(row)].path;
    if (paths.before.isEmpty() || paths.after.isEmpty())
        return m_workspace.open(paths.before + paths.after);
    Comparisons::of(m_workspace).openFiles(paths.before, paths.after, m_noise);
}

} // namespace sw
