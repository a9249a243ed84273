#include "app/gui/workspace/question.h"

#include "model/base/text.h"

#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

namespace sw {

int ask(QWidget* parent, const Question& question)
{
    QMessageBox box(QMessageBox::Warning, question.title, question.text, QMessageBox::Cancel, parent);
    box.setInformativeText(question.details);
    for (QLabel* label : box.findChildren<QLabel*>())
        label->setTextFormat(Qt::PlainText); // QMessageBox::setTextFormat() misses the informative text.
    QList<QAbstractButton*> buttons;
    box.setDefaultButton(QMessageBox::Cancel);
    for (const Question::Answer& answer : question.answers) {
        QPushButton* button = box.addButton(answer.text, answer.role);
        if (buttons.isEmpty() && answer.role != QMessageBox::DestructiveRole)
            box.setDefaultButton(button);
        buttons << button;
    }
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

QString describeAsSentence(const Error& error)
{
    QString text = describe(error);
    const bool startsWithName = !error.file.empty() || !error.path.empty();
    if (!text.isEmpty() && !startsWithName)
        text[0] = text[0].toUpper();
    if (error.code() == ErrorCode::OverLimit)
        return QCoreApplication::translate("Advice", "%1. The limits can be raised in Preferences.")
            .arg(text);
    if (error.code() == ErrorCode::NeedsOodle)
        return QCoreApplication::translate("Advice", "%1. Choose the library in Preferences.").arg(text);
    return text;
}

} // namespace sw
