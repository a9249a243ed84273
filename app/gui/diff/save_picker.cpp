#include "app/gui/diff/save_picker.h"

#include "app/gui/workspace/workspace.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace sw {

SavePicker::SavePicker(Workspace& workspace, const QString& title, const QString& verb,
                       const QList<Field>& fields, Picks picks)
    : QDialog(&workspace)
    , m_picks(picks)
{
    setWindowTitle(title);
    auto* form = new QFormLayout(this);
    for (const Field& field : fields) {
        auto* label = new QLabel(field.label);
        form->addRow(label, makeRow(workspace, field));
        label->setBuddy(m_boxes.last());
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto enable = [this, go] {
        const QStringList chosen = paths();
        go->setEnabled(std::all_of(chosen.begin(), chosen.end(), [this](const QString& path) {
            return m_picks == Picks::Saves ? QFileInfo(path).isFile() : QFileInfo(path).isDir();
        }));
    };
    for (const QComboBox* box : std::as_const(m_boxes))
        connect(box, &QComboBox::currentTextChanged, this, enable);
    enable();
    if (const qsizetype firstEmpty = paths().indexOf(QString()); firstEmpty >= 0)
        m_boxes[firstEmpty]->setFocus();
    resize(720, sizeHint().height());
}

QLayout* SavePicker::makeRow(const Workspace& workspace, const Field& field)
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->lineEdit()->setPlaceholderText(m_picks == Picks::Saves ? tr("An open save, or any file")
                                                                : tr("A folder of saves"));
    for (const Session* session : workspace.sessions()) {
        const QString path = QDir::toNativeSeparators(
            m_picks == Picks::Saves ? session->path() : QFileInfo(session->path()).path());
        if (box->findText(path) < 0)
            box->addItem(path);
    }
    box->setCurrentText(QDir::toNativeSeparators(field.path));
    m_boxes << box;

    auto* button = new QPushButton(tr("Browse…"));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, box] { browse(*box); });
    auto* row = new QHBoxLayout;
    row->addWidget(box, 1);
    row->addWidget(button);
    return row;
}

void SavePicker::browse(QComboBox& box)
{
    QStringList known = QStringList{box.currentText()} + paths();
    known.removeAll(QString());
    const QString folder = known.isEmpty() ? QString() : QFileInfo(known.first()).path();
    const QString path = m_picks == Picks::Saves
        ? QFileDialog::getOpenFileName(this, windowTitle(), folder)
        : QFileDialog::getExistingDirectory(this, windowTitle(), folder);
    if (!path.isEmpty())
        box.setCurrentText(QDir::toNativeSeparators(path));
}

QStringList SavePicker::paths() const
{
    QStringList paths;
    for (const QComboBox* box : m_boxes)
        paths << QDir::fromNativeSeparators(box->currentText());
    return paths;
}

} // namespace sw
