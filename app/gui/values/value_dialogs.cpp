#include "app/gui/values/value_dialogs.h"

#include "app/gui/values/value_editor.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace sw {

QVariant askForColor(QWidget* parent, const CellValue& value)
{
    const QColor picked = QColorDialog::getColor(value.color(), parent, ValueEditor::tr("Pick a Colour"),
                                                 QColorDialog::ShowAlphaChannel);
    return picked.isValid() ? value.typedColor(picked) : QVariant();
}

QVariant askForText(QWidget* parent, const QString& text)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(ValueEditor::tr("Edit Text"));
    auto* edit = new QPlainTextEdit(text);
    edit->setAccessibleName(ValueEditor::tr("Text"));
    edit->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(edit);
    layout->addWidget(buttons);
    dialog.resize(640, 400);
    if (dialog.exec() != QDialog::Accepted)
        return {};

    if (!edit->document()->isModified())
        return text; // The widget does not keep line ends of several kinds.
    // toPlainText() would turn no-break spaces into plain ones, and CRLF into LF.
    const QString lineEnd = text.contains(u"\r\n") ? "\r\n" : "\n";
    return edit->document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, lineEnd)
        .replace(QChar::LineSeparator, lineEnd);
}

} // namespace sw
