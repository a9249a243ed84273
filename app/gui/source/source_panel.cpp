#include "app/gui/source/source_panel.h"

#include "app/gui/source/source_view.h"
#include "app/gui/theme/empty_state.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"

namespace sw {

bool showsScript(const Session* session)
{
    return session != nullptr && session->snapshot()->save().info.traits.sourceOf != nullptr;
}

SourcePanel::SourcePanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_view(new SourceView)
    , m_message(new EmptyState({}))
{
    m_view->setObjectName(QStringLiteral("sourceView"));
    addWidget(m_message);
    addWidget(m_view);
    setFocusProxy(m_view);

    connect(&workspace, &Workspace::currentChanged, this, [this] {
        showMessage({});
        refresh();
    });
    connect(&workspace, &Workspace::snapshotChanged, this, &SourcePanel::refresh);
    connect(&workspace, &Workspace::currentNodeChanged, this, &SourcePanel::markCurrentNode);
    connect(m_view, &SourceView::nodePicked, this, [this](NodeId id) {
        Session* session = m_workspace.current();
        // A click on a comment between the statements picks the root, and should not leave the place.
        if (session != nullptr && session->snapshot() == m_view->snapshot() && id != session->currentNode()
            && id != session->snapshot()->root().id())
            session->reveal(id);
    });
}

QSize SourcePanel::sizeHint() const
{
    constexpr int columns = 48;
    return {m_view->fontMetrics().averageCharWidth() * columns, QStackedWidget::sizeHint().height()};
}

void SourcePanel::showEvent(QShowEvent* event)
{
    QStackedWidget::showEvent(event);
    refresh();
}

void SourcePanel::refresh()
{
    const Session* session = m_workspace.current();
    if (!showsScript(session))
        return showMessage(
            tr("The source of a Torque text save shows here. For other saves, use the hex view."));
    if (!isVisible())
        return;
    if (session->snapshot() == m_view->snapshot()) {
        m_job.cancel();
        return markCurrentNode();
    }
    m_job.start([snapshot = session->snapshot(), font = m_view->font()](
                    Progress& progress) { return SourceView::Content::of(snapshot, font, progress); },
                [this](Result<SourceView::Content> content) {
                    if (!content)
                        return showMessage(describe(content.error()));
                    setCurrentWidget(m_view);
                    m_view->setContent(std::move(*content));
                    markCurrentNode();
                });
    m_job.finishIfQuick();
}

void SourcePanel::markCurrentNode()
{
    const Session* session = m_workspace.current();
    if (isVisible() && session != nullptr && session->snapshot() == m_view->snapshot())
        m_view->markNode(session->currentNode());
}

void SourcePanel::showMessage(const QString& text)
{
    m_job.cancel();
    m_view->setContent(std::nullopt);
    m_message->setText(text);
    setCurrentWidget(m_message);
}

} // namespace sw
