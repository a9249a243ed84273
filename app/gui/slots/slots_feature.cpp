#include "app/gui/slots/slots_feature.h"

#include "app/gui/editor/document_page.h"
#include "app/gui/slots/backups_panel.h"
#include "app/gui/slots/save_list.h"
#include "app/gui/slots/slot_dialog.h"
#include "app/gui/timeline/timeline_feature.h"
#include "app/gui/versions/version_actions.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFileDialog>
#include <QPointer>
#include <QPushButton>

namespace sw {
namespace {

constexpr auto backupsDockId = "backups";

class SavesSection : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SavesSection)

public:
    SavesSection(Workspace& workspace, BackupsPanel& backups)
    {
        m_list->setObjectName("usualSaves");
        m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_list, 1);
        layout->addLayout(m_buttons);

        addButton(tr("Add Folder…"), "add", [this] {
            const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Add a Folder of Saves, or a Project"));
            if (!folder.isEmpty())
                m_list->addFolder(folder);
        });
        auto* remove = addButton(tr("Forget Folder"), "minus",
                                 [this] { m_list->removeFolder(m_list->currentFolder()); });
        auto* watch = addButton(tr("Watch"), "timeline",
                                [this, &workspace] { watchFolder(workspace, m_list->currentFolder()); });
        auto* showBackups = addButton(tr("Backups"), "history", [this, &workspace, &backups] {
            backups.showBackupsOf(m_list->currentSave());
            workspace.showDock(backupsDockId);
        });
        m_buttons->addStretch();
        watch->setToolTip(tr("Keep each save that the game writes to this folder, as a timeline"));

        const auto enable = [=, this] {
            remove->setVisible(m_list->isAdded(m_list->currentFolder()));
            watch->setEnabled(!m_list->currentFolder().isEmpty());
            showBackups->setEnabled(!m_list->currentSave().isEmpty());
        };
        connect(m_list, &SaveList::currentItemChanged, this, enable);
        enable();
        connect(m_list, &SaveList::saveActivated, this,
                [&workspace](const QString& path) { workspace.open(path); });
        connect(&VersionActions::of(workspace), &VersionActions::fileChanged, m_list, &SaveList::refresh);
    }

private:
    QPushButton* addButton(const QString& text, const QString& icon, const std::function<void()>& pressed)
    {
        auto* button = new QPushButton(themedIcon(icon), text);
        connect(button, &QPushButton::clicked, this, pressed);
        m_buttons->addWidget(button);
        return button;
    }

    SaveList* m_list = new SaveList;
    QHBoxLayout* m_buttons = new QHBoxLayout;
};

void askForSlot(Workspace& workspace)
{
    const QPointer<Session> session = workspace.current();
    DocumentPage::of(session)->commitOpenEditor();
    SlotDialog dialog(session->title(), &workspace);
    if (dialog.exec() == QDialog::Accepted && session)
        session->whenIdle([&workspace, session, slot = dialog.slot()] {
            VersionActions::of(workspace).putInSlot(*session, slot);
        });
}

} // namespace

void installSlots(Workspace& workspace)
{
    auto* backups = new BackupsPanel(workspace);
    workspace.addDock(backupsDockId, QCoreApplication::translate("Slots", "Backups"), themedIcon("history"),
                      backups, Qt::RightDockWidgetArea, Qt::CTRL | Qt::Key_8);
    workspace.addStartSection(QCoreApplication::translate("Slots", "Saves on this computer"),
                              new SavesSection(workspace, *backups));

    QAction* put = makeAction(&workspace,
                              {"putInSlot",
                               QCoreApplication::translate("Slots", "Put in a &Game's Slot…"),
                               "play",
                               {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
                              [&workspace] { askForSlot(workspace); });
    enableOnSaves(*put, workspace);
    workspace.addMenuAction(Workspace::Menu::File, put);

    VersionActions::of(workspace).remindOfLentSlots();
}

} // namespace sw
