#include "app/gui/values/number_drag.h"

#include "model/base/text.h"
#include "serialization/value/number.h"
#include "serialization/value/row_text.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace sw {
namespace {

QString draggedText(const CellValue& value, int part)
{
    if (!value.parts.isEmpty())
        return value.parts.value(part).text;
    return value.mixed ? QString() : editText(value.ref.node());
}

double powerOfTenBelow(double number)
{
    return std::pow(10, std::floor(std::log10(number)));
}

} // namespace

bool NumberDrag::suits(const CellValue& value, int part)
{
    const Node node = value.ref.node();
    // One number of a quaternion cannot change alone.
    if (!value.editable || !value.isNumeric() || (node && valueNode(node).role() == Role::Quaternion))
        return false;
    const std::optional<Number> number = Number::of(toStdString(draggedText(value, part)));
    return number && std::isfinite(number->approximately());
}

NumberDrag::NumberDrag(QWidget& viewport, const QModelIndex& cell, CellValue value, int part,
                       const QPoint& pressedAt, int width)
    : QObject(&viewport)
    , m_viewport(viewport)
    , m_cell(cell)
    , m_value(std::move(value))
    , m_part(part)
    , m_start(draggedText(m_value, part))
    , m_number(m_start)
    , m_limits(m_value.limits())
    , m_lastX(pressedAt.x())
{
    const Node node = m_value.ref.node() ? valueNode(m_value.ref.node()) : Node();
    const Node leaf = node && !node.isLeaf() ? rowMembers(node).at(part) : node;
    m_isWhole = leaf
        && (leaf.kind() == Kind::Integer
            || (m_value.form == ValueForm::Float && leaf.kind() == Kind::String && !m_start.contains(u'.')));
    // A hundred pixels change a number by about its own order of size.
    const double size = std::abs(m_start.toDouble());
    const double least = m_isWhole                                    ? 25
        : m_value.form == ValueForm::Color || (size > 0 && size <= 1) ? 1
                                                                      : 10;
    m_perPixel = std::max(least, size > 0 ? powerOfTenBelow(size) : 0) / 100;
    if (!m_value.parts.isEmpty())
        m_perPixel = std::min(m_perPixel, 10.0);
    if (m_limits.hasSlider())
        m_perPixel = (m_limits.sliderHigh - m_limits.sliderLow) / std::max(width, 100);
    qApp->installEventFilter(this); // Esc goes to whichever widget has the focus.
}

NumberDrag::~NumberDrag()
{
    if (m_isDragging)
        QApplication::restoreOverrideCursor();
}

std::optional<QString> NumberDrag::numberFor(const QModelIndex& cell) const
{
    return m_cell == cell && m_number != m_start ? std::optional(m_number) : std::nullopt;
}

bool NumberDrag::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (m_isDragging && (type == QEvent::KeyPress || type == QEvent::ShortcutOverride)) {
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            m_isCancelled = true;
            m_number = m_start;
            m_viewport.update();
        }
        event->accept();
        return true;
    }
    if (watched != &m_viewport || (type != QEvent::MouseMove && type != QEvent::MouseButtonRelease))
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (mouse.buttons().testFlag(Qt::LeftButton)) {
        move(mouse);
        return m_isDragging;
    }
    qApp->removeEventFilter(this);
    deleteLater();
    const QString number = std::exchange(m_number, m_start);
    if (number != m_start && m_cell.isValid()) {
        QStringList parts(m_value.parts.size());
        if (!parts.isEmpty())
            parts[m_part] = number;
        emit dropped(m_cell, parts.isEmpty() ? QVariant(number) : QVariant(parts));
    }
    m_viewport.update();
    return m_isDragging;
}

void NumberDrag::move(const QMouseEvent& mouse)
{
    const QPoint at = mouse.position().toPoint();
    if (!m_isDragging) {
        // A drag to another row selects rows.
        const auto* view = qobject_cast<QAbstractItemView*>(m_viewport.parentWidget());
        m_isCancelled = m_isCancelled || view->indexAt(at).row() != m_cell.row();
        if (m_isCancelled || std::abs(at.x() - m_lastX) < QApplication::startDragDistance())
            return;
        m_isDragging = true;
        QApplication::setOverrideCursor(Qt::SizeHorCursor);
    }
    if (m_isCancelled)
        return;
    const double pace = m_perPixel * (mouse.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1)
        * (mouse.modifiers().testFlag(Qt::ControlModifier) ? 0.1 : 1);
    const double start = m_start.toDouble();
    // A number that is out of range already is not thrown into it.
    const double offset =
        std::clamp(m_offset + (at.x() - std::exchange(m_lastX, at.x())) * pace,
                   std::min(m_limits.sliderLow - start, 0.0), std::max(m_limits.sliderHigh - start, 0.0));
    if (const QString number = numberAt(offset, powerOfTenBelow(pace)); !number.isEmpty()) {
        m_offset = offset;
        m_number = number;
        m_viewport.update();
    }
}

QString NumberDrag::numberAt(double offset, double step) const
{
    const Result<Number> start = Number::parse(toStdString(m_start));
    if (!start || offset == 0)
        return m_start;
    const double real = start->approximately() + offset;
    const double stepped = std::clamp(std::round(real / step) * step, std::min(real, m_limits.sliderLow),
                                      std::max(real, m_limits.sliderHigh));
    const bool isAtEnd = offset <= m_limits.sliderLow - start->approximately()
        || offset >= m_limits.sliderHigh - start->approximately();
    const std::optional<Number> wanted = Number::of(m_isWhole     ? std::round(offset)
                                                        : isAtEnd ? real
                                                                  : stepped);
    if (!wanted)
        return {};
    const Result<Number> sum = m_isWhole ? start->combined(Arithmetic::Add, *wanted) : *wanted;
    const QString number = sum ? toQString(sum->tidyText()) : QString();
    return m_value.complaintAbout(number, m_part).isEmpty() ? number : QString();
}

} // namespace sw
