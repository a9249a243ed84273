#include "app/gui/theme/calm_style.h"

#include "app/gui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace sw {
namespace {

QRect centredSquare(const QRect& within, int side)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, QSize(side, side), within);
}

void drawRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& pen = Qt::NoPen)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
}

void drawBottomLine(QPainter& painter, const QRect& rect)
{
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, themeLineColor());
}

/// A pop-up has no shadow, so in the dark its edge must be brighter than the lines that it covers.
QColor popUpEdgeColor()
{
    return isDarkTheme() ? themeLineColor().lighter(170) : themeLineColor().darker(115);
}

void drawFrame(QPainter& painter, const QRect& rect, const QWidget* widget)
{
    const bool popsUp = widget != nullptr && widget->window()->windowType() == Qt::Popup;
    painter.save();
    painter.setPen(popsUp ? popUpEdgeColor() : themeLineColor());
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect.adjusted(0, 0, -1, -1));
    painter.restore();
}

void drawCheckBox(const QStyleOption& option, QPainter& painter)
{
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool partly = option.state.testFlag(QStyle::State_NoChange);
    const bool on = partly || option.state.testFlag(QStyle::State_On);
    const bool marked = enabled && (on || option.state.testFlag(QStyle::State_HasFocus));
    const Tone tone = marked ? Tone::Accent : Tone::Muted;
    const QRect box = centredSquare(option.rect, 14);
    drawRounded(painter, box, on ? QBrush(themeFill(tone)) : option.palette.base(), themeColor(tone));
    if (on)
        themedIcon(partly ? "minus" : "check", tone).paint(&painter, box);
}

void drawTab(const QStyleOption& option, QPainter& painter)
{
    const QRect& rect = option.rect;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(rect, option.palette.base());
        painter.fillRect(rect.left(), rect.bottom() - 1, rect.width(), 2, themeColor(Tone::Accent));
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        painter.fillRect(rect.adjusted(0, 0, 0, -1), themeFill(Tone::Muted));
    }
}

} // namespace

CalmStyle::CalmStyle()
    : QProxyStyle(QStringLiteral("Fusion"))
{
}

void CalmStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QRect& rect = option->rect;
    switch (element) {
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return drawCheckBox(*option, *painter);
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children)) {
            themedIcon(option->state.testFlag(State_Open) ? "chevron-down" : "chevron-right", Tone::Muted)
                .paint(painter, centredSquare(rect, 12));
        }
        return;
    case PE_IndicatorTabClose:
        if (option->state.testFlag(State_MouseOver))
            drawRounded(*painter, centredSquare(rect, 18), themeLineColor());
        return themedIcon("close", Tone::Muted).paint(painter, centredSquare(rect, 12));
    case PE_PanelButtonTool:
        if (option->state.testFlag(State_AutoRaise)) {
            const bool down = (option->state & (State_On | State_Sunken)) != 0;
            if (down || option->state.testFlag(State_MouseOver))
                drawRounded(*painter, rect, down ? option->palette.highlight() : QBrush(themeLineColor()));
            return;
        }
        break;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange))
            drawRounded(*painter, rect, Qt::NoBrush, themeColor(Tone::Accent));
        return;
    case PE_FrameLineEdit:
        return drawRounded(*painter, rect, Qt::NoBrush,
                           option->state.testFlag(State_HasFocus) ? themeColor(Tone::Accent)
                                                                  : themeLineColor());
    case PE_Frame:
    case PE_FrameMenu:
        return drawFrame(*painter, rect, widget);
    case PE_PanelMenu:
        painter->fillRect(rect, popUpEdgeColor());
        return painter->fillRect(rect.adjusted(1, 1, -1, -1), option->palette.base());
    case PE_FrameTabBarBase:
        return drawBottomLine(*painter, rect);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(rect.center().x(), rect.top() + 6, 1, rect.height() - 12, themeLineColor());
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(rect.width() > rect.height()
                                     ? QRect(rect.left(), rect.top(), rect.width(), 1)
                                     : QRect(rect.left(), rect.top(), 1, rect.height()),
                                 themeLineColor());
    case PE_FrameStatusBarItem:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void CalmStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QRect& rect = option->rect;
    switch (element) {
    case CE_TabBarTabShape:
        return drawTab(*option, *painter);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, option->palette.window());
        painter->fillRect(rect.right(), rect.top() + 4, 1, rect.height() - 8, themeLineColor());
        return drawBottomLine(*painter, rect);
    case CE_ToolBar:
        return drawBottomLine(*painter, rect);
    case CE_MenuBarEmptyArea:
        return painter->fillRect(rect, option->palette.window());
    case CE_MenuBarItem:
        painter->fillRect(rect,
                          option->state.testFlag(State_Selected) ? option->palette.highlight()
                                                                 : option->palette.window());
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the text alone, without Fusion's frame
        return QCommonStyle::drawControl(element, option, painter, widget);
    case CE_Splitter:
        return painter->fillRect(rect, themeLineColor());
    default:
        return QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void CalmStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    if (control != CC_ScrollBar)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    painter->fillRect(option->rect, option->palette.base());
    QColor color = themeColor(Tone::Muted);
    color.setAlphaF(option->state.testFlag(State_MouseOver) ? 0.7F : 0.4F);
    drawRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                color);
}

QRect CalmStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    // With the margin above and below too, a heading would lose its underscores.
    return element == SE_HeaderLabel
        ? QRect(rect.left(), option->rect.top(), rect.width(), option->rect.height())
        : rect;
}

QSize CalmStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    QSize result = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_ItemViewItem || type == CT_HeaderSection)
        result.setHeight(std::max(result.height(), option->fontMetrics.height() + 9));
    if (type == CT_HeaderSection)
        result.rheight() -= 4; // The margin is meant for the sides.
    else if (type == CT_TabBarTab)
        result.setHeight(std::max(result.height(), option->fontMetrics.height() + 15));
    return result;
}

int CalmStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
        return 1;
    case PM_ScrollBarExtent:
        return 12;
    case PM_ToolBarIconSize:
        return 18;
    case PM_HeaderMargin:
        return 6;
    case PM_TreeViewIndentation:
        return 16;
    case PM_DockWidgetSeparatorExtent:
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int CalmStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
        || hint == SH_ItemView_ActivateItemOnSingleClick)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

QIcon CalmStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return themedIcon("close", Tone::Muted);
    case SP_MessageBoxWarning:
        return themedIcon("warning", Tone::Warning);
    case SP_MessageBoxCritical:
        return themedIcon("error", Tone::Error);
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion:
        return themedIcon("info", Tone::Accent);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace sw
