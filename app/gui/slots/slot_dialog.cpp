#include "app/gui/slots/slot_dialog.h"

#include "app/gui/slots/save_list.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace sw {

SlotDialog::SlotDialog(const QString& testSaveName, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Put in a Game's Slot"));
    auto* explanation =
        new QLabel(tr("Choose the save that the game should load %1 in place of. Your own is put "
                      "aside, and one click brings it back.")
                       .arg(testSaveName));
    explanation->setTextFormat(Qt::PlainText);
    explanation->setWordWrap(true);
    auto* list = new SaveList;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* put = buttons->addButton(tr("&Put in Slot"), QDialogButtonBox::AcceptRole);
    const QPushButton* other = buttons->addButton(tr("&Other File…"), QDialogButtonBox::ResetRole);
    put->setEnabled(false);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(explanation);
    layout->addWidget(list);
    layout->addWidget(buttons);
    resize(560, 400);

    connect(list, &SaveList::currentItemChanged, put,
            [=] { put->setEnabled(!list->currentSave().isEmpty()); });
    connect(list, &SaveList::saveActivated, this, &SlotDialog::choose);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, list] { choose(list->currentSave()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(other, &QPushButton::clicked, this, [this, list] {
        choose(QFileDialog::getSaveFileName(this, windowTitle(), list->currentFolder(), {}, nullptr,
                                            QFileDialog::DontConfirmOverwrite));
    });
}

void SlotDialog::choose(const QString& slot)
{
    m_slot = slot;
    if (!slot.isEmpty())
        accept();
}

} // namespace sw
