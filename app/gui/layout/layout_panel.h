#pragma once

#include "app/gui/workspace/workspace.h"

#include <QPointer>

class QLabel;
class QProgressBar;
class QPushButton;
class QTextDocument;

namespace sw {

class LayoutDraft;
class LayoutEdit;

/// The current save's layout, and how well it fits.
class LayoutPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayoutPanel(Workspace& workspace);

    void chooseFile();
    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildWidgets();
    void follow(Session* session);
    void saveToFile();
    void showOutcome();
    QString outcomeText() const;
    void showProblem();

    Workspace& m_workspace;
    QPointer<LayoutDraft> m_draft;
    QTextDocument* m_blank;
    LayoutEdit* m_edit;
    QLabel* m_fileName;
    QProgressBar* m_progress;
    QLabel* m_status;
    QPushButton* m_show;
    QPushButton* m_apply;
};

} // namespace sw
