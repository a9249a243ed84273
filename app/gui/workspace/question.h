#pragma once

#include "serialization/archive/result.h"

#include <QMessageBox>

namespace sw {

/// A modal question in plain text. Cancel is added to the answers.
struct Question {
    struct Answer {
        QString text;
        QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    };

    QString title;
    QString text;
    QString details{};
    QList<Answer> answers{}; ///< Enter picks the first, unless it is destructive.
};

/// The number of the answer, or -1 for Cancel.
int ask(QWidget* parent, const Question& question);

/// describe(), made fit to follow another sentence, with the window's advice.
QString describeAsSentence(const Error& error);

} // namespace sw
