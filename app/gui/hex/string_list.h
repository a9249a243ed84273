#pragma once

#include "app/gui/workspace/job.h"
#include "model/layout/byte_map.h"

#include <QTreeView>

namespace sw {

/// The readable strings in a payload. It looks for them only while it shows.
class StringList : public QTreeView {
    Q_OBJECT

public:
    explicit StringList(QWidget* parent = nullptr);

    void setMap(std::shared_ptr<const ByteMap> map);

signals:
    void picked(std::uint32_t offset, std::uint32_t size);

protected:
    void showEvent(QShowEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;

    void search();

    Model* m_model;
    std::shared_ptr<const ByteMap> m_unsearched;
    Job m_job;
};

} // namespace sw
