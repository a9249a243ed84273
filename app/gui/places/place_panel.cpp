#include "app/gui/places/place_panel.h"

#include "app/gui/theme/empty_state.h"
#include "app/gui/views/icon_delegate.h"
#include "app/gui/views/tree_view.h"

#include <QVBoxLayout>

namespace sw {

PlacePanel::PlacePanel(Workspace& workspace, const QString& name, const QString& title,
                       const QString& textHeading)
    : m_workspace(workspace)
    , m_model(textHeading)
    , m_summary(new QLabel)
{
    m_summary->setObjectName(name + "Summary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setContentsMargins(8, 3, 8, 3);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* list = new TreeView(name + "List", title, {42, 58});
    list->setModel(&m_model);
    list->setItemDelegate(new IconDelegate(Tone::Text, list));
    list->setRootIsDecorated(false);
    list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_empty = EmptyState::over(*list, {});
    setFocusProxy(list);
    const auto jump = [this](const QModelIndex& index) {
        if (Session* session = m_workspace.current(); session != nullptr && index.isValid())
            session->reveal(m_model.nodeAt(index.row()));
    };
    connect(list, &QAbstractItemView::clicked, this, jump);
    connect(list, &QAbstractItemView::activated, this, jump);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_summary);
    layout->addWidget(list);
    connect(&workspace, &Workspace::snapshotChanged, this, &PlacePanel::refresh);
}

void PlacePanel::showEvent(QShowEvent*)
{
    refresh();
}

void PlacePanel::refresh()
{
    m_job.cancel();
    Session* session = isVisible() ? m_workspace.current() : nullptr;
    if (session == nullptr)
        return present(nullptr, {.whenEmpty = tr("Open a save, or turn to its tab.")});
    const SnapshotPtr snapshot = session->snapshot();
    if (!m_model.snapshot() || &m_model.snapshot()->save() != &snapshot->save())
        present(nullptr, {.whenEmpty = tr("Looking…")}); // The ids of another save would lead astray.
    m_job.start(
        [snapshot, search = searchIn(*session)](Progress& progress) { return search(*snapshot, progress); },
        [this, snapshot](Findings findings) { present(snapshot, std::move(findings)); });
}

void PlacePanel::present(SnapshotPtr snapshot, Findings findings)
{
    m_summary->setText(findings.summary);
    m_summary->setVisible(!findings.places.empty());
    m_empty->setText(findings.whenEmpty);
    m_model.show(std::move(snapshot), std::move(findings.places));
}

} // namespace sw
