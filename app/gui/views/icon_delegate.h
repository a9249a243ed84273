#pragma once

#include "app/gui/theme/theme.h"

#include <QStyledItemDelegate>

namespace sw {

/// The icon that a model names in IconNameRole, in the colour of its kind.
QIcon rowIcon(const QString& name);

/// Draws those icons. Cells without one have their text in `otherText`.
class IconDelegate : public QStyledItemDelegate {
public:
    IconDelegate(Tone otherText, QObject* parent);

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    Tone m_otherText;
};

} // namespace sw
