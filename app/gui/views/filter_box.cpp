#include "app/gui/views/filter_box.h"

#include "app/gui/theme/theme.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace sw {

FilterBox::FilterBox(const QString& name, const QString& placeholder, QAbstractItemView& view)
    : m_view(view)
{
    setObjectName(name);
    setAccessibleName(placeholder);
    setPlaceholderText(placeholder);
    setClearButtonEnabled(true);
    addAction(themedIcon("filter", Tone::Muted), LeadingPosition);
}

void FilterBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        clear();
        m_view.setFocus();
    } else if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_view.setFocus();
        emit accepted();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace sw
