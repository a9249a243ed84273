#include "app/gui/map/map_legend.h"

#include "app/gui/map/map_painter.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>

namespace sw {
namespace {

QIcon legendSwatch(const QColor& color, double ratio)
{
    QPixmap pixmap(QSize(12, 12) * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(1, 1, 10, 10);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

MapLegend::MapLegend(QWidget* parent)
    : QListWidget(parent)
{
    setAccessibleName(tr("Legend"));
    setFrameShape(QFrame::NoFrame);
    setIconSize({12, 12});
    setFlow(QListView::LeftToRight);
    setWrapping(true);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setResizeMode(QListView::Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const QString& name = m_scene->groups()[static_cast<std::size_t>(row(item))].name;
        if (item->checkState() == Qt::Checked)
            m_hiddenNames.remove(name);
        else
            m_hiddenNames.insert(name);
        emit hiddenGroupsChanged();
    });
}

void MapLegend::setScene(MapScenePtr scene)
{
    m_scene = std::move(scene);
    fill();
}

std::vector<bool> MapLegend::hiddenGroups() const
{
    std::vector<bool> hidden;
    hidden.reserve(count());
    for (int row = 0; row < count(); ++row)
        hidden.push_back(item(row)->checkState() != Qt::Checked);
    return hidden;
}

void MapLegend::fill()
{
    // Items are reused, so that an edit leaves the legend scrolled where it was.
    const QSignalBlocker quiet(this);
    const int groups = m_scene ? static_cast<int>(m_scene->groups().size()) : 0;
    while (count() > groups)
        delete takeItem(count() - 1);
    for (int row = 0; row < groups; ++row) {
        const auto index = static_cast<std::size_t>(row);
        const MapGroup& group = m_scene->groups()[index];
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(tr("%1 (%2)").arg(group.name, locale().toString(qulonglong{group.count})));
        entry->setIcon(legendSwatch(mapGroupColor(*m_scene, index), devicePixelRatioF()));
        entry->setCheckState(m_hiddenNames.contains(group.name) ? Qt::Unchecked : Qt::Checked);
    }
}

void MapLegend::showOnly(std::optional<int> row)
{
    m_hiddenNames.clear();
    for (int other = 0; row && other < count(); ++other) {
        if (other != *row)
            m_hiddenNames.insert(m_scene->groups()[static_cast<std::size_t>(other)].name);
    }
    fill();
    emit hiddenGroupsChanged();
}

void MapLegend::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        fill();
    QListWidget::changeEvent(event);
}

void MapLegend::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const int row = currentRow(); row >= 0) {
        menu->addAction(tr("Show &Only These"), this, [this, row] { showOnly(row); });
        menu->addAction(tr("&Select These"), this,
                        [this, row] { emit selectGroupRequested(static_cast<std::size_t>(row)); });
    }
    menu->addAction(tr("Show &All"), this, [this] { showOnly(std::nullopt); });
    menu->popup(event->globalPos());
}

} // namespace sw
