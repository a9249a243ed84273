#pragma once

#include <QScrollArea>

class QTreeWidget;
class QVBoxLayout;

namespace sw {

/// The first tab: Open, recent files, the samples, and the sections that features add.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    void addSection(const QString& title, QWidget* content);

signals:
    void openRequested();
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeading();
    QTreeWidget* makeFileList(const QString& name, const QString& title);
    void listRecentFiles();
    void listSamples();

    QVBoxLayout* m_sections;
    QTreeWidget* m_recent;
    QTreeWidget* m_samples;
};

} // namespace sw
