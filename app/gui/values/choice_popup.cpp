#include "app/gui/values/choice_popup.h"

#include "app/gui/theme/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QScrollBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace sw {
namespace {

constexpr int mostLinesInView = 12;
constexpr int widestPopup = 620;

} // namespace

ChoicePopup::ChoicePopup(QLineEdit& field)
    : QFrame(&field, Qt::Popup)
    , m_field(field)
    , m_message(new QLabel)
    , m_list(new QTreeView)
{
    setObjectName("choicePopup");
    setFocusPolicy(Qt::NoFocus);
    setFocusProxy(&field);
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setMargin(6);
    m_list->setObjectName("choices");
    m_list->setAccessibleName(tr("Choices"));
    m_list->setModel(&m_model);
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setExpandsOnDoubleClick(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->header()->setResizeContentsPrecision(100);
    m_list->header()->setMinimumSectionSize(0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_message);
    layout->addWidget(m_list, 1);
    m_list->setMinimumHeight(1);
    // A copy, since picking may fill the model anew.
    connect(m_list, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { emit picked(PickerEntry(m_model.entryAt(index))); });
}

void ChoicePopup::present(const QModelIndex& highlighted, const QString& message)
{
    if (m_model.shownCount() == 0 && message.isEmpty())
        return hide();
    const bool isNested = m_model.shownCount() > m_model.rowCount();
    m_message->setText(message);
    m_message->setVisible(!message.isEmpty());
    m_list->setVisible(m_model.shownCount() > 0);
    m_list->setRootIsDecorated(isNested);
    if (isNested)
        m_list->expandAll();
    place();
    show();
    m_list->setCurrentIndex(highlighted);
    m_list->scrollTo(highlighted, QAbstractItemView::PositionAtCenter);
}

void ChoicePopup::place()
{
    const int lines = std::min(m_model.shownCount(), mostLinesInView);
    m_list->resizeColumnToContents(ChoiceModel::LabelColumn);
    const int labels = std::min(m_list->columnWidth(ChoiceModel::LabelColumn) + 12, widestPopup * 2 / 3);
    const int details = static_cast<QAbstractItemView*>(m_list)->sizeHintForColumn(ChoiceModel::DetailColumn);
    m_list->setColumnWidth(ChoiceModel::LabelColumn, labels);
    m_list->setColumnWidth(ChoiceModel::DetailColumn, 0);

    const int wanted = std::max(labels + details + m_list->verticalScrollBar()->sizeHint().width() + 4,
                                m_message->isHidden() ? 0 : 320);
    const int width = std::max(m_field.width(), std::min(wanted, widestPopup));
    const int height = 2 + lines * std::max(m_list->sizeHintForRow(0), 0)
        + (m_message->isHidden() ? 0 : m_message->heightForWidth(width - 2));
    const QRect field(m_field.mapToGlobal(QPoint()), m_field.size());
    const QRect screen = m_field.screen()->availableGeometry();
    const int top = field.bottom() + height < screen.bottom() ? field.bottom() + 1 : field.top() - height;
    setGeometry(std::max(screen.left(), std::min(field.left(), screen.right() + 1 - width)),
                std::max(screen.top(), top), width, height);
}

const PickerEntry* ChoicePopup::highlighted() const
{
    return isVisible() && m_list->currentIndex().isValid() ? &m_model.entryAt(m_list->currentIndex())
                                                           : nullptr;
}

bool ChoicePopup::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool moves =
            key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
        if (moves && !m_list->currentIndex().isValid())
            m_list->setCurrentIndex(m_model.index(0, 0));
        else if (moves)
            static_cast<QObject*>(m_list)->event(event);
        else
            QApplication::sendEvent(&m_field, event);
        event->accept();
        return true;
    }
    // The press that closes it would otherwise reach the field's arrow, and open it again.
    if (event->type() == QEvent::MouseButtonPress) {
        const QPoint at = m_field.mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition().toPoint());
        setAttribute(Qt::WA_NoMouseReplay, m_field.childAt(at) != nullptr);
    }
    return QFrame::event(event);
}

void ChoicePopup::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(themeColor(Tone::Muted));
    painter.setBrush(m_message->isHidden() ? palette().base() : themeFill(Tone::Error));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

} // namespace sw
