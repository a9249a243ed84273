#pragma once

#include "app/gui/workspace/session.h"

class QMenu;

namespace sw {

/// The tab of one session.
class DocumentPage : public QWidget {
    Q_OBJECT

public:
    explicit DocumentPage(std::unique_ptr<Session> session);

    Session& session() const { return *m_session; }
    void commitOpenEditor() { setFocus(); }

signals:
    void menuAboutToShow(QMenu* menu);

private:
    std::unique_ptr<Session> m_session;
};

} // namespace sw
