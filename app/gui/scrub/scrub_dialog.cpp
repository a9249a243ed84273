#include "app/gui/scrub/scrub_dialog.h"

#include "app/gui/theme/empty_state.h"
#include "app/gui/theme/hint.h"
#include "app/gui/workspace/banner.h"
#include "app/gui/workspace/question.h"
#include "model/base/text.h"
#include "model/document/save_file.h"
#include "model/items/node_text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sw {
namespace {

QString sentencesOf(const std::vector<Error>& errors)
{
    constexpr std::size_t mostShown = 3;
    QStringList lines;
    for (std::size_t at = 0; at < std::min(errors.size(), mostShown); ++at)
        lines << describeAsSentence(errors[at]);
    return lines.join(u'\n') + (errors.size() > mostShown ? QStringLiteral("\n…") : QString());
}

} // namespace

ScrubDialog::ScrubDialog(SnapshotPtr snapshot, QString path, QWidget* parent)
    : QDialog(parent)
    , m_snapshot(std::move(snapshot))
    , m_path(std::move(path))
    , m_texts(new QPlainTextEdit)
    , m_list(new QTreeWidget)
    , m_banners(new BannerStack)
    , m_limits(makeHint(tr("Looking…")))
{
    setWindowTitle(tr("Save a Scrubbed Copy"));
    auto* label = new QLabel(tr("Also replace these &texts, one a line:"));
    label->setBuddy(m_texts);
    m_texts->setPlaceholderText(tr("The names of players, characters, guilds or servers"));
    m_texts->setTabChangesFocus(true);
    m_texts->setFixedHeight(fontMetrics().lineSpacing() * 4 + 8);
    m_list->setAccessibleName(tr("What is replaced"));
    m_list->setHeaderLabels({tr("Found"), tr("Becomes"), tr("Kind"), tr("Times")});
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->resizeSection(0, 320);
    m_list->header()->resizeSection(1, 280);
    m_list->header()->resizeSection(2, 130);
    m_list->header()->resizeSection(3, 60);
    EmptyState::over(*m_list, tr("Nothing looks private so far."));
    m_limits->setObjectName("scrubLimits");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(tr("&Save Copy…"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName("saveScrubbed");
    m_save->setEnabled(false);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(label);
    layout->addWidget(m_texts);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_banners);
    layout->addWidget(m_limits);
    layout->addWidget(buttons);
    resize(860, 560);

    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &ScrubDialog::preview);
    connect(m_texts, &QPlainTextEdit::textChanged, this, &ScrubDialog::schedulePreview);
    connect(m_list, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const QString text = item->data(0, Qt::UserRole).toString(); !m_unticked.remove(text))
            m_unticked << text;
        schedulePreview();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ScrubDialog::chooseFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_job, &Job::failed, this, [this](const QString& reason) {
        setEnabled(true);
        present(Message::verbatim(toStdString(reason)));
    });
    m_job.start([save = m_snapshot](Progress& progress) { return findSecrets(*save, &progress); },
                [this](std::vector<Secret> found) {
                    m_found = std::move(found);
                    preview();
                });
}

void ScrubDialog::schedulePreview()
{
    if (!m_found)
        return;
    m_job.cancel();
    m_file.reset();
    m_save->setEnabled(false);
    m_limits->setText(tr("Looking…"));
    m_delay.start();
}

void ScrubDialog::preview()
{
    QStringList texts;
    for (const QString& line : m_texts->toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty())
            texts << line.trimmed();
    }
    const std::vector<Secret> all = withTexts(texts, *m_found);
    std::vector<Secret> chosen = all;
    std::erase_if(chosen,
                  [this](const Secret& secret) { return m_unticked.contains(toQString(secret.text)); });
    m_job.start([save = m_snapshot, chosen](Progress& progress) { return scrub(*save, chosen, &progress); },
                [this, all](Result<Scrubbed> result) {
                    list(all, result ? &*result : nullptr);
                    present(std::move(result));
                });
}

void ScrubDialog::list(const std::vector<Secret>& all, const Scrubbed* result)
{
    const int current = m_list->indexOfTopLevelItem(m_list->currentItem());
    QList<QTreeWidgetItem*> items;
    std::size_t next = 0;
    for (const Secret& secret : all) {
        auto* item = new QTreeWidgetItem({singleLine(secret.text), {}, describe(secret.kind)});
        items << item;
        const bool isChosen = !m_unticked.contains(toQString(secret.text));
        item->setData(0, Qt::UserRole, toQString(secret.text));
        item->setCheckState(0, isChosen ? Qt::Checked : Qt::Unchecked);
        if (!isChosen || result == nullptr)
            continue;
        const Scrubbing& done = result->scrubbings[next++];
        item->setText(1, done.count == 0 ? tr("(not found)") : singleLine(done.standIn));
        item->setText(3, QLocale().toString(static_cast<qulonglong>(done.count)));
        for (const std::string& path : done.paths)
            item->addChild(new QTreeWidgetItem({singleLine(path)}));
    }
    m_list->clear();
    m_list->addTopLevelItems(items);
    for (const QTreeWidgetItem* item : std::as_const(items)) {
        for (int row = 0; row < item->childCount(); ++row)
            item->child(row)->setFirstColumnSpanned(true);
    }
    m_list->setCurrentItem(m_list->topLevelItem(current));
}

void ScrubDialog::present(Result<Scrubbed> result)
{
    const auto post = [this](const QString& id, Tone tone, const std::vector<Error>& errors) {
        if (errors.empty())
            return m_banners->withdraw(id);
        m_banners->post({.id = id, .tone = tone, .text = sentencesOf(errors), .dismissible = false});
    };
    post("scrubError", Tone::Error, result ? result->remains : std::vector{result.error()});
    post("scrubWarning", Tone::Warning, result ? result->warnings : std::vector<Error>());
    m_limits->setText(result ? result->limits() : QString());
    if (result && result->remains.empty())
        m_file = std::move(result->file);
    m_save->setEnabled(m_file.has_value());
}

void ScrubDialog::chooseFile()
{
    // Not beside the save, where the game would load it, nor under its name, which is often an account id.
    const QString suffix = QFileInfo(m_path).suffix();
    const QString suggestion = QDir::home().filePath("scrubbed." + (suffix.isEmpty() ? "sav" : suffix));
    if (const QString path = QFileDialog::getSaveFileName(this, windowTitle(), suggestion); !path.isEmpty())
        writeTo(path);
}

void ScrubDialog::writeTo(const QString& path)
{
    if (!m_file)
        return;
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_path))
        return m_banners->post({"scrubError", Tone::Error, tr("Choose another file than the save itself.")});
    setEnabled(false);
    m_job.start(
        [file = *m_file, path](Progress&) { return replaceFile(path, file.view); },
        [this, path](const Result<SavedFile>& saved) {
            setEnabled(true);
            if (!saved)
                return m_banners->post({"scrubError", Tone::Error, describeAsSentence(saved.error())});
            emit written(path);
            accept();
        });
}

} // namespace sw
