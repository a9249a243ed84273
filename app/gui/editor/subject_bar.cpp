#include "app/gui/editor/subject_bar.h"

#include "app/gui/views/icon_delegate.h"
#include "model/items/node_text.h"
#include "model/items/outline_model.h"

#include <QPainter>

namespace sw {

SubjectBar::SubjectBar(QWidget* parent)
    : QWidget(parent)
{
    setObjectName("subject");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void SubjectBar::describe(const Subject& subject, const Session& session)
{
    const Snapshot& snapshot = *session.snapshot();
    const Node node = subject.nodes.empty() ? Node() : snapshot.node(subject.nodes.front());
    m_icon = m_title = m_remark = QString();
    if (subject.statements) {
        m_icon = "source";
        m_title = statementsLabel(*subject.statements);
    } else if (node && snapshot.objects().objectOfRecord(node.id()) != noObject) {
        describeObjects(subject.nodes, snapshot);
    } else if (node) {
        m_icon = sectionIconName(node);
        m_title = node.parent() ? displayName(node) : session.title();
        m_remark = node.parent() ? displayType(node) : singleLine(snapshot.save().info.saveClass);
    }
    setAccessibleName(m_title);
    setToolTip(plainToolTip((m_title + u'\n' + m_remark).trimmed()));
    update();
}

void SubjectBar::describeObjects(const std::vector<NodeId>& records, const Snapshot& snapshot)
{
    const ObjectGraph& objects = snapshot.objects();
    const SavedObject& first = objects.object(objects.objectOfRecord(records.front()));
    const bool shareClass = std::all_of(records.begin(), records.end(), [&](NodeId record) {
        const ObjectIndex object = objects.objectOfRecord(record);
        return object != noObject && objects.object(object).className == first.className;
    });
    m_icon = records.size() == 1 ? objectIconName(first.kind) : "class";
    m_title = records.size() == 1 ? objectTitle(snapshot, objects.objectOfRecord(records.front()))
                                  : objectCountText(records.size());
    m_remark = shareClass ? singleLine(shortClassName(first.className)) : tr("Common properties");
}

void SubjectBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (!m_icon.isEmpty())
        rowIcon(m_icon).paint(&painter, QRect(10, (height() - 18) / 2, 18, 18));
    QRect room = rect().adjusted(36, 0, -6, 0);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    const QString title = painter.fontMetrics().elidedText(m_title, Qt::ElideMiddle, room.width());
    painter.drawText(room, Qt::AlignVCenter, title);
    room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(title) + 12);

    painter.setFont(font());
    painter.setPen(themeColor(Tone::Muted));
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(m_remark, Qt::ElideLeft, room.width()));
}

} // namespace sw
