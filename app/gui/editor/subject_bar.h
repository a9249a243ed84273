#pragma once

#include "app/gui/editor/subject.h"
#include "app/gui/workspace/session.h"

namespace sw {

/// The heading of the property tree: the subject's icon, name and class.
class SubjectBar : public QWidget {
    Q_OBJECT

public:
    explicit SubjectBar(QWidget* parent = nullptr);

    void describe(const Subject& subject, const Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void describeObjects(const std::vector<NodeId>& records, const Snapshot& snapshot);

    QString m_icon;
    QString m_title;
    QString m_remark;
};

} // namespace sw
