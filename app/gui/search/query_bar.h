#pragma once

#include "model/search/search.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace sw {

/// The text to find, and how and where to look for it.
class QueryBar : public QWidget {
    Q_OBJECT

public:
    QueryBar();

    SearchQuery query() const;
    QLineEdit& field() const { return *m_text; }

signals:
    void textChanged();
    void optionsChanged();
    /// By Enter or an arrow key: 1 for the next hit, -1 for the one before.
    void stepRequested(int direction);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* m_text;
    QAction* m_matchCase = nullptr;
    QAction* m_regex = nullptr;
    QAction* m_inNames = nullptr;
    QAction* m_inValues = nullptr;
    QAction* m_inTypes = nullptr;
    QAction* m_inClasses = nullptr;
};

QAction* makeSearchToggle(QObject* parent, const QString& name, const QString& text,
                          const QString& icon = {});
QToolButton* searchButtonFor(QAction* action);

} // namespace sw
