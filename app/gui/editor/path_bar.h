#pragma once

#include "app/gui/workspace/session.h"

#include <QLineEdit>

namespace sw {

/// The path of the current row, to copy. Typing another path and pressing Enter goes there.
class PathBar : public QLineEdit {
    Q_OBJECT

public:
    explicit PathBar(Session& session, QWidget* parent = nullptr);

    /// Once the path is known: among very many siblings, spelling it takes a moment.
    void copyPath();

signals:
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void spell();
    void goToTyped();

    Session& m_session;
    Job m_spelling;
    Job m_finding;
    bool m_copyWanted = false;
};

} // namespace sw
