#include "app/gui/hex/string_list.h"

#include "app/gui/hex/hex_view.h"
#include "app/gui/theme/empty_state.h"
#include "app/gui/theme/theme.h"
#include "model/base/text.h"
#include "model/layout/byte_readings.h"

#include <QHeaderView>

namespace sw {

class StringList::Model : public QAbstractTableModel {
public:
    static constexpr std::size_t mostStrings = 20'000;

    using QAbstractTableModel::QAbstractTableModel;

    void setStrings(std::vector<FoundString> strings)
    {
        beginResetModel();
        m_strings = std::move(strings);
        endResetModel();
    }

    const FoundString& stringAt(int row) const { return m_strings[static_cast<std::size_t>(row)]; }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_strings.size());
    }
    int columnCount(const QModelIndex&) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const FoundString& string = stringAt(index.row());
        const bool isLast = static_cast<std::size_t>(index.row()) == mostStrings;
        if (role == Qt::ForegroundRole && (index.column() == 0 || isLast))
            return themeColor(Tone::Muted);
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == 0)
            return hexOffsetText(string.offset);
        return isLast ? StringList::tr("More follow from here") : toQString(string.text);
    }

private:
    std::vector<FoundString> m_strings;
};

StringList::StringList(QWidget* parent)
    : QTreeView(parent)
    , m_model(new Model(this))
{
    setModel(m_model);
    setAccessibleName(tr("Strings"));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setColumnWidth(0, fontMetrics().horizontalAdvance(QStringLiteral("0x00000000")));
    EmptyState::over(*this, tr("No readable strings."));
}

void StringList::setMap(std::shared_ptr<const ByteMap> map)
{
    if (!map) {
        m_job.cancel();
        m_model->setStrings({});
    }
    Job::release(std::exchange(m_unsearched, std::move(map)));
    search();
}

void StringList::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    search();
}

void StringList::search()
{
    if (!m_unsearched || !isVisible())
        return;
    m_job.start(
        [map = std::exchange(m_unsearched, nullptr)](Progress& progress) {
            return findStrings(map->bytes(), Model::mostStrings + 1, &progress);
        },
        [this](std::vector<FoundString> strings) { m_model->setStrings(std::move(strings)); });
}

void StringList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    if (current.isValid())
        emit picked(m_model->stringAt(current.row()).offset, m_model->stringAt(current.row()).size);
}

} // namespace sw
