#include "app/gui/unread/picture_panel.h"

#include "app/gui/theme/hint.h"
#include "model/items/node_text.h"
#include "model/unread/byte_arrays.h"
#include "model/unread/unread.h"
#include "serialization/wrapper/known_content.h"

#include <QPainter>
#include <QVBoxLayout>

namespace sw {
namespace {

struct CaptionedPicture {
    QImage image;
    QString caption;
};

CaptionedPicture pictureIn(const Snapshot& snapshot, NodeId chosen, const Progress& progress)
{
    for (const NodeId part : chosen == noNode ? unreadOf(snapshot, &progress).parts : std::vector<NodeId>()) {
        if (chosen == noNode && holdsPicture(snapshot.node(part)))
            chosen = part;
    }
    if (chosen == noNode)
        return {{}, PicturePanel::tr("This save holds no PNG or JPEG image.")};
    const Node leaf = snapshot.node(chosen);
    const ByteView bytes = withoutCount(leaf.body());
    const std::string format(formatNameOf(announcedContent(bytes)));
    const QImage image = QImage::fromData(bytes.data(), static_cast<int>(bytes.size()), format.c_str());
    if (image.isNull())
        return {{}, PicturePanel::tr("%1 is damaged, or too large to show.").arg(displayName(leaf))};
    return {image, QStringLiteral("%1 × %2  ·  ").arg(image.width()).arg(image.height()) + displayName(leaf)};
}

} // namespace

bool holdsPicture(const Node& node)
{
    return node && holdsRawBytes(node) && isPicture(announcedContent(node.body()));
}

PicturePanel::PicturePanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_caption(makeHint())
{
    m_caption->setAlignment(Qt::AlignCenter);
    setMinimumWidth(200);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_caption);
    layout->addStretch();
    connect(&workspace, &Workspace::snapshotChanged, this, &PicturePanel::refresh);
    connect(&workspace, &Workspace::currentNodeChanged, this, &PicturePanel::refresh);
}

void PicturePanel::showEvent(QShowEvent*)
{
    refresh();
}

void PicturePanel::refresh()
{
    const Session* session = isVisible() ? m_workspace.current() : nullptr;
    if (session == nullptr) {
        m_job.cancel();
        m_shown = {0, noNode};
        m_image = {};
        m_caption->setText(tr("Open a save, or turn to its tab."));
        return update();
    }
    const SnapshotPtr snapshot = session->snapshot();
    const NodeId chosen =
        holdsPicture(snapshot->node(session->currentNode())) ? session->currentNode() : noNode;
    const Stamp stamp = snapshot->tree().stamp();
    if (m_shown.first == stamp && (chosen == noNode || chosen == m_shown.second))
        return;
    m_shown = {stamp, chosen};
    m_job.start([snapshot, chosen](Progress& progress) { return pictureIn(*snapshot, chosen, progress); },
                [this](const CaptionedPicture& picture) {
                    m_image = picture.image;
                    m_caption->setText(picture.caption);
                    update();
                });
}

void PicturePanel::paintEvent(QPaintEvent*)
{
    const QRect room = rect().adjusted(8, m_caption->geometry().bottom() + 8, -8, -8);
    const QSize size = m_image.size().scaled(room.size().boundedTo(m_image.size() * 4), Qt::KeepAspectRatio);
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRect({room.center().x() - size.width() / 2, room.top()}, size), m_image);
}

} // namespace sw
