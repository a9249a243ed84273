#include "app/gui/editor/path_bar.h"

#include "model/base/text.h"
#include "model/document/snapshot_paths.h"
#include "serialization/path/path.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace sw {

PathBar::PathBar(Session& session, QWidget* parent)
    : QLineEdit(parent)
    , m_session(session)
{
    setObjectName("path");
    setAccessibleName(tr("Path of the selection"));
    setPlaceholderText(tr("The selected row's path shows here. Paste a path to go to it."));
    setFrame(false);
    setTextMargins(8, 4, 0, 4);
    QAction* copy = addAction(themedIcon("copy", Tone::Muted), TrailingPosition);
    copy->setText(tr("Copy the path"));
    connect(copy, &QAction::triggered, this, &PathBar::copyPath);
    connect(this, &QLineEdit::returnPressed, this, &PathBar::goToTyped);
    connect(&session, &Session::currentNodeChanged, this, &PathBar::spell);
    connect(&session, &Session::snapshotChanged, this, &PathBar::spell);
}

void PathBar::spell()
{
    m_spelling.start(
        [snapshot = m_session.snapshot(), id = m_session.currentNode()](Progress&) {
            const Node node = snapshot->node(id);
            return node.parent() ? toQString(identityPathOf(*snapshot, node)) : QString();
        },
        [this](const QString& path) {
            setText(path);
            if (std::exchange(m_copyWanted, false))
                copyPath();
        });
}

void PathBar::copyPath()
{
    m_copyWanted = m_spelling.isRunning();
    if (!m_copyWanted)
        QGuiApplication::clipboard()->setText(text());
}

void PathBar::goToTyped()
{
    m_finding.start(
        [snapshot = m_session.snapshot(),
         typed = toStdString(text().trimmed())](Progress&) -> Result<NodeId> {
            const Result<Path> path = Path::parse(typed);
            SW_TRY(path);
            const Result<std::vector<Node>> found = select(*snapshot, *path);
            SW_TRY(found);
            return found->front().id();
        },
        [this](const Result<NodeId>& node) {
            if (!node)
                return m_session.showBanner({"path", Tone::Error, describe(node.error())});
            m_session.hideBanner("path");
            m_session.reveal(*node);
            emit left();
        });
}

void PathBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        return QLineEdit::keyPressEvent(event);
    spell();
    emit left();
}

} // namespace sw
