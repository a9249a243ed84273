#pragma once

#include "app/gui/workspace/workspace.h"

#include <QImage>

class QLabel;

namespace sw {

bool holdsPicture(const Node& node);

/// Shows the current row's picture, or else the first one in the save.
class PicturePanel : public QWidget {
    Q_OBJECT

public:
    explicit PicturePanel(Workspace& workspace);

    const QImage& image() const { return m_image; }
    QSize sizeHint() const override { return {320, 240}; }

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    QLabel* m_caption;
    QImage m_image;
    std::pair<Stamp, NodeId> m_shown{0, noNode}; ///< The tree and the row that it was last refreshed for.
    Job m_job;
};

} // namespace sw
