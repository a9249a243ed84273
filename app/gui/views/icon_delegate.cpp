#include "app/gui/views/icon_delegate.h"

#include "model/items/item_roles.h"

#include <QHash>

namespace sw {

QIcon rowIcon(const QString& name)
{
    static const QHash<QString, Tone> tones{{"actor", Tone::Accent}, {"component", Tone::Added},
                                            {"object", Tone::Moved}, {"folder", Tone::Changed},
                                            {"link", Tone::Accent},  {"warning", Tone::Warning},
                                            {"error", Tone::Error}};
    return themedIcon(name, tones.value(name, Tone::Muted));
}

IconDelegate::IconDelegate(Tone otherText, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_otherText(otherText)
{
}

void IconDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->textElideMode = Qt::ElideMiddle; // Names often differ only in the number at their end.
    const QString icon = index.data(IconNameRole).toString();
    if (icon.isEmpty()) {
        option->palette.setColor(QPalette::Text, themeColor(m_otherText));
        return;
    }
    option->features |= QStyleOptionViewItem::HasDecoration;
    option->icon = rowIcon(icon);
    option->decorationSize = QSize(16, 16);
}

} // namespace sw
