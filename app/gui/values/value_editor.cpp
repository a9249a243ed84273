#include "app/gui/values/value_editor.h"

#include "app/gui/theme/theme.h"
#include "app/gui/values/value_painter.h"
#include "app/gui/values/value_picker.h"
#include "model/base/text.h"
#include "model/items/node_text.h"
#include "model/verbs/unreal_syntax.h"

#include <QApplication>
#include <QCalendarWidget>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolTip>
#include <QUuid>
#include <QWidgetAction>
#include <limits>

namespace sw {
namespace {

/// Empty where it cannot be stepped. Whole numbers stay exact to 64 bits, and decimals keep their digits.
QString stepped(const QString& text, int by)
{
    bool fits = false;
    const qlonglong whole = text.toLongLong(&fits);
    if (fits && whole < std::numeric_limits<qlonglong>::max())
        return by < 0 && whole == std::numeric_limits<qlonglong>::min() ? QString()
                                                                        : QString::number(whole + by);
    const qulonglong natural = text.toULongLong(&fits);
    if (fits)
        return by > 0 && natural == std::numeric_limits<qulonglong>::max() ? QString()
                                                                           : QString::number(natural + by);
    const double real = text.toDouble(&fits);
    if (!fits || !text.contains(u'.') || text.contains(u'e', Qt::CaseInsensitive))
        return {};
    return QString::number(real + by, 'f', static_cast<int>(text.size() - text.indexOf(u'.') - 1));
}

} // namespace

ValueEditor::ValueEditor(const CellValue& value, int firstPart, QWidget* parent)
    : QWidget(parent)
    , m_value(value)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(FieldGeometry::gap);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    if (value.form == ValueForm::Color)
        layout->addSpacing(FieldGeometry(QRect(0, 0, 100, 1), value, true).text.left());
    for (const ValuePart& part : value.parts)
        addField(part.label, part.text);
    if (value.parts.isEmpty())
        addField({}, ValuePicker::startingText(value));
    addAids(*m_fields.back());
    setMinimumWidth(std::max(120, 48 * static_cast<int>(m_fields.size())));
    setFocusProxy(m_fields.value(firstPart, m_fields.front()));
}

QLineEdit* ValueEditor::addField(const QString& label, const QString& text)
{
    auto* field = new QLineEdit(this);
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setText(text);
    field->setAccessibleName(label.isEmpty() ? tr("Value") : label);
    field->setPlaceholderText(m_value.mixed && label.isEmpty() ? tr("Multiple values") : label);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    field->setTextMargins(2, 0, 0, 0);
    field->installEventFilter(this);
    connect(field, &QLineEdit::textChanged, this, [this, number = m_fields.size()] { markValidity(number); });
    connect(field, &QLineEdit::textEdited, this,
            [this, number = m_fields.size()] { spreadOverParts(number); });
    layout()->addWidget(field);
    m_fields << field;
    m_initial << field->text();
    return field;
}

void ValueEditor::addAids(QLineEdit& field)
{
    switch (m_value.form) {
    case ValueForm::Text:
        return addAid(field, "more", tr("Edit in a larger window"), [this] { continueInDialog(); });
    case ValueForm::Color:
        return addAid(field, "more", tr("Pick a colour"), [this] { continueInDialog(); });
    case ValueForm::DateTime:
        return addAid(field, "calendar", tr("Pick a date"), [this, &field] { showCalendar(field); });
    case ValueForm::Guid:
        return addAid(field, "refresh", tr("Make a new GUID"),
                      [&field] { field.setText(QUuid::createUuid().toString(QUuid::Id128).toUpper()); });
    case ValueForm::Choice:
    case ValueForm::Reference:
    case ValueForm::Tags:
        addPicker(field);
        return addAid(field, "chevron-down", tr("List the values"), [this] { m_picker->open(); });
    case ValueForm::Integer:
    case ValueForm::Float:
        return addPicker(field);
    default:
        return;
    }
}

void ValueEditor::addAid(QLineEdit& field, const QString& icon, const QString& text,
                         const std::function<void()>& use)
{
    QAction* aid = field.addAction(themedIcon(icon, Tone::Muted), QLineEdit::TrailingPosition);
    aid->setObjectName("aid");
    aid->setText(text);
    aid->setToolTip(tr("%1 (Alt+Down)").arg(text));
    connect(aid, &QAction::triggered, this, use);
}

void ValueEditor::addPicker(QLineEdit& field)
{
    m_picker = new ValuePicker(m_value, field);
    connect(m_picker, &ValuePicker::picked, this, [this] { finish(true); });
}

void ValueEditor::showCalendar(QLineEdit& field)
{
    constexpr int dateLength = 10;
    const QDate date = QDate::fromString(field.text().left(dateLength), Qt::ISODate);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* calendar = new QCalendarWidget;
    calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    calendar->setSelectedDate(date);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(calendar);
    menu->addAction(holder);
    const auto pick = [menu, &field,
                       time = date.isValid() ? field.text().mid(dateLength) : QString()](QDate picked) {
        field.setText(picked.toString(Qt::ISODate) + time);
        menu->close();
    };
    connect(calendar, &QCalendarWidget::clicked, menu, pick);
    connect(calendar, &QCalendarWidget::activated, menu, pick);
    menu->popup(field.mapToGlobal(field.rect().bottomLeft()));
    calendar->setFocus();
}

void ValueEditor::continueInDialog()
{
    emit dialogRequested(m_fields.front()->text());
    finish(false);
}

/// `(X=1,Y=2,Z=3)`, pasted into one field, fills them all.
void ValueEditor::spreadOverParts(qsizetype field)
{
    const std::string text = toStdString(m_fields[field]->text());
    const auto items = unreal_text::itemsOf(text);
    if (m_value.parts.isEmpty() || !items || items->empty())
        return;
    QStringList names;
    for (const ValuePart& part : std::as_const(m_value.parts))
        names << part.label.toLower();
    if (!m_value.ref.node() && names.front() != u"x")
        names = QStringList{"pitch", "yaw", "roll"}; // Their labels are translated.
    QStringList texts = m_initial;
    for (const unreal_text::Item& item : *items) {
        const qsizetype part = item.name.empty() ? -1 : names.indexOf(toQString(item.name).toLower());
        if (part < 0 || part >= texts.size())
            return;
        texts[part] = toQString(item.value);
    }
    for (qsizetype part = 0; part < texts.size(); ++part)
        m_fields[part]->setText(texts[part]);
}

QString ValueEditor::typedIn(qsizetype field) const
{
    const QString text = m_fields[field]->text();
    return m_value.isNumeric() ? typedNumberText(m_value.ref.node(), text) : text;
}

bool ValueEditor::isChanged(qsizetype field) const
{
    return m_fields[field]->text() != m_initial[field];
}

QVariant ValueEditor::takeTyped()
{
    m_finished = true;
    QStringList typed;
    bool anyChanged = false;
    for (qsizetype field = 0; field < m_fields.size(); ++field) {
        anyChanged = anyChanged || isChanged(field);
        typed << (isChanged(field) ? typedIn(field) : QString());
        m_initial[field] = m_fields[field]->text();
    }
    if (!anyChanged)
        return {};
    // A rotator in one field of a quaternion is for all of it.
    const QStringList whole = typed.filter(QStringLiteral("="));
    if (m_value.ref.node() && whole.size() == 1)
        return whole.front();
    return m_value.parts.isEmpty() ? QVariant(typed.front()) : QVariant(typed);
}

QString ValueEditor::complaintAbout(qsizetype field) const
{
    return isChanged(field) ? m_value.complaintAbout(typedIn(field), static_cast<int>(field)) : QString();
}

void ValueEditor::markValidity(qsizetype field)
{
    const QString complaint = complaintAbout(field);
    QPalette colors;
    if (!complaint.isEmpty())
        colors.setColor(QPalette::Base, themeFill(Tone::Error));
    m_fields[field]->setPalette(colors);
    m_fields[field]->setToolTip(plainToolTip(complaint));
    m_fields[field]->setAccessibleDescription(complaint);
    QToolTip::hideText();
}

bool ValueEditor::eventFilter(QObject* watched, QEvent* event)
{
    const qsizetype field = m_fields.indexOf(watched);
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (const auto* key = static_cast<QKeyEvent*>(event); (key->modifiers() & Qt::ControlModifier) == 0)
            event->accept(); // Insert, F2 and the like must not start a command in the middle of typing.
        return false;
    case QEvent::KeyPress:
        return pressKey(field, *static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut: {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason && !isHidden()
            && !m_fields.contains(QApplication::focusWidget()))
            finish(true);
        return false;
    }
    default:
        return false;
    }
}

bool ValueEditor::pressKey(qsizetype field, const QKeyEvent& key)
{
    if (m_picker != nullptr && m_picker->takesKey(key))
        return true;
    switch (key.key()) {
    case Qt::Key_Escape:
        finish(false);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        acceptIfValid(QAbstractItemDelegate::NoHint);
        return true;
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
        if (QLineEdit* next = m_fields.value(key.key() == Qt::Key_Tab ? field + 1 : field - 1))
            next->setFocus(Qt::TabFocusReason);
        else
            acceptIfValid(key.key() == Qt::Key_Tab ? QAbstractItemDelegate::EditNextItem
                                                   : QAbstractItemDelegate::EditPreviousItem);
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        if ((m_picker != nullptr && !m_value.isNumeric()) || key.modifiers().testFlag(Qt::AltModifier)) {
            if (auto* aid = findChild<QAction*>("aid"))
                aid->trigger();
        } else if (m_value.isNumeric()) {
            const QString before = m_fields[field]->text();
            m_fields[field]->setText(stepped(before, key.key() == Qt::Key_Up ? 1 : -1));
            if (m_fields[field]->text().isEmpty() || !complaintAbout(field).isEmpty())
                m_fields[field]->setText(before);
        }
        return true;
    default:
        return false;
    }
}

void ValueEditor::acceptIfValid(QAbstractItemDelegate::EndEditHint hint)
{
    if (m_picker != nullptr && !m_picker->settle())
        return;
    for (qsizetype number = 0; number < m_fields.size(); ++number) {
        if (QLineEdit* field = m_fields[number]; !complaintAbout(number).isEmpty()) {
            field->setFocus();
            QToolTip::showText(field->mapToGlobal(QPoint(0, field->height() / 2)), field->toolTip(), field);
            return;
        }
    }
    finish(true, hint);
}

void ValueEditor::finish(bool accepted, QAbstractItemDelegate::EndEditHint hint)
{
    if (m_picker != nullptr)
        m_picker->close();
    if (!std::exchange(m_finished, true))
        emit finished(accepted, hint);
}

} // namespace sw
