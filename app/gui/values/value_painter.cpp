#include "app/gui/values/value_painter.h"

#include "app/gui/theme/theme.h"
#include "model/titles/plain_text.h"

#include <QApplication>
#include <QPainter>

namespace sw {
namespace {

constexpr int narrowestPart = 44;

void paintFrame(QPainter& painter, const QRect& rect, const QBrush& fill)
{
    painter.setPen(themeLineColor());
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
}

Tone axisTone(const QString& label)
{
    if (label == u"X" || label == u"R")
        return Tone::Removed;
    if (label == u"Y" || label == u"G")
        return Tone::Added;
    return label == u"Z" || label == u"B" ? Tone::Accent : Tone::Muted;
}

/// Drops decimals, never an exponent, and shows that it did.
QString fittedNumber(const QFontMetrics& metrics, const QString& number, int width)
{
    const bool hasExponent = number.contains(u'e', Qt::CaseInsensitive);
    return metrics.elidedText(number, hasExponent ? Qt::ElideMiddle : Qt::ElideRight, width);
}

void paintPart(QPainter& painter, const QStyleOptionViewItem& option, const QRect& rect,
               const ValuePart& part, bool isQuiet)
{
    QRect room = rect.adjusted(FieldGeometry::padding, 0, -2, 0);
    const int labelWidth = option.fontMetrics.horizontalAdvance(part.label + u' ') + 2;
    if (!part.label.isEmpty() && room.width() - labelWidth >= narrowestPart / 2) {
        painter.setPen(themeColor(axisTone(part.label)));
        painter.drawText(room, Qt::AlignVCenter, part.label);
        room.setLeft(room.left() + labelWidth);
    }
    painter.setPen(themeColor(part.text.isEmpty() || isQuiet ? Tone::Muted : Tone::Text));
    painter.drawText(room, Qt::AlignVCenter,
                     part.text.isEmpty()
                         ? QStringLiteral("—")
                         : fittedNumber(option.fontMetrics, fewDigits(part.text), room.width()));
}

void paintCheckBox(QPainter& painter, const QRect& rect, const CellValue& value)
{
    QStyleOption box;
    box.rect = rect;
    box.state = value.mixed           ? QStyle::State_NoChange
        : isChecked(value.ref.node()) ? QStyle::State_On
                                      : QStyle::State_Off;
    box.state.setFlag(QStyle::State_Enabled, value.editable);
    QApplication::style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &box, &painter);
}

/// Fills the field as far as the number is along its range.
void paintSlider(QPainter& painter, const QRect& rect, const CellValue& value, const QString& number)
{
    const NumberLimits limits = value.limits();
    const double share = (number.toDouble() - limits.sliderLow) / (limits.sliderHigh - limits.sliderLow);
    if (!limits.hasSlider() || !(share > 0))
        return;
    QRectF filled = QRectF(rect).adjusted(1, 1, -1, -1);
    filled.setWidth(filled.width() * std::min(share, 1.0));
    QColor tint = themeColor(value.absent ? Tone::Muted : Tone::Accent);
    tint.setAlpha(48);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawRoundedRect(filled, 2, 2);
}

void paintSwatch(QPainter& painter, const QRect& rect, const CellValue& value)
{
    QColor opaque = value.color();
    opaque.setAlpha(255);
    paintFrame(painter, rect, value.mixed ? QBrush(themeColor(Tone::Muted), Qt::BDiagPattern) : opaque);
}

} // namespace

FieldGeometry::FieldGeometry(const QRect& field, const CellValue& value, bool framed)
    : text(field)
{
    const bool dropsDown =
        framed ? value.form == ValueForm::Choice || value.form == ValueForm::Tags : value.isEnum();
    if (value.editable && dropsDown)
        arrow = field.adjusted(field.width() - arrowWidth, 0, 0, 0);
    if (value.form == ValueForm::Bool || value.form == ValueForm::Color) {
        marker = QRect(field.topLeft(), QSize(value.form == ValueForm::Bool ? 18 : 30, field.height()));
        text.setLeft(marker.right() + 1 + gap);
    }
    const int count = static_cast<int>(value.parts.size());
    const int stride = count == 0 ? 0 : (text.width() + gap) / count;
    for (int part = 0; part < count && stride >= narrowestPart; ++part)
        parts << QRect(text.left() + part * stride, text.top(), stride - gap, text.height());
}

int FieldGeometry::partAt(int x) const
{
    const auto before =
        std::count_if(parts.begin(), parts.end(), [x](const QRect& part) { return part.right() < x; });
    return static_cast<int>(std::max<qsizetype>(0, std::min<qsizetype>(before, parts.size() - 1)));
}

QString elidedValueText(const QStyleOptionViewItem& option, const FieldGeometry& geometry,
                        const CellValue& value)
{
    const Qt::TextElideMode mode = value.form == ValueForm::Reference ? Qt::ElideLeft : Qt::ElideRight;
    return option.fontMetrics.elidedText(option.text, mode,
                                         geometry.text.width() - FieldGeometry::padding
                                             - std::max(geometry.arrow.width(), 2));
}

void paintValue(QPainter& painter, const QStyleOptionViewItem& option, const QRect& field,
                const CellValue& value, bool framed)
{
    const FieldGeometry geometry(field, value, framed);
    const bool hasFrame = framed && value.editable && value.form != ValueForm::Bool;
    painter.save();
    painter.setClipRect(option.rect, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(option.font);
    if (value.form == ValueForm::Bool)
        paintCheckBox(painter, geometry.marker, value);
    else if (value.form == ValueForm::Color)
        paintSwatch(painter, geometry.marker, value);

    for (qsizetype part = 0; part < geometry.parts.size(); ++part) {
        if (hasFrame)
            paintFrame(painter, geometry.parts[part], option.palette.alternateBase());
        paintPart(painter, option, geometry.parts[part], value.parts[part], value.absent);
    }
    if (geometry.parts.isEmpty()) {
        if (hasFrame)
            paintFrame(painter, geometry.text, option.palette.alternateBase());
        if (hasFrame && !value.mixed)
            paintSlider(painter, geometry.text, value, option.text);
        if (!geometry.arrow.isEmpty())
            themedIcon("chevron-down", Tone::Muted).paint(&painter, geometry.arrow.adjusted(2, 0, -6, 0));
        const bool isQuiet = value.mixed || value.absent || value.form == ValueForm::None
            || value.form == ValueForm::Bool || (framed && !value.editable);
        QFont font = option.font;
        font.setUnderline(value.link != noNode);
        painter.setFont(font);
        painter.setPen(value.link != noNode ? themeColor(Tone::Accent)
                           : isQuiet        ? themeColor(Tone::Muted)
                                            : option.palette.text().color());
        painter.drawText(geometry.text.adjusted(FieldGeometry::padding, 0, 0, 0),
                         Qt::AlignVCenter | Qt::TextSingleLine, elidedValueText(option, geometry, value));
    }
    painter.restore();
}

} // namespace sw
