#include "app/gui/values/value_editor.h"

#include "app/gui/theme/theme.h"
#include "app/gui/values/value_painter.h"
#include "app/gui/workspace/question.h"
#include "model/base/text.h"
#include "model/items/completions.h"
#include "model/items/node_text.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCalendarWidget>
#include <QCompleter>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QStringListModel>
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
        layout->addSpacing(FieldGeometry(QRect(0, 0, 100, 1), value).text.left());
    for (const ValuePart& part : value.parts)
        addField(part.label, part.text);
    if (value.parts.isEmpty())
        addField({}, value.mixed ? QString() : editText(value.ref.node()));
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
        return offerChoices(field);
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

void ValueEditor::offerChoices(QLineEdit& field)
{
    auto* choices = new QStringListModel(this);
    auto* completer = new QCompleter(choices, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    completer->setMaxVisibleItems(12);
    field.setCompleter(completer);
    connect(
        completer, qOverload<const QString&>(&QCompleter::activated), this,
        [this] { acceptIfValid(QAbstractItemDelegate::NoHint); }, Qt::QueuedConnection);
    addAid(field, "chevron-down", tr("List the values in this save"), [completer] {
        completer->setCompletionPrefix({});
        completer->complete();
    });
    m_choices.start(
        [ref = m_value.ref](Progress& progress) { return completionsFor(valueNode(ref.node()), &progress); },
        [choices](const QStringList& found) { choices->setStringList(found); });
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
        typed << (isChanged(field) ? m_fields[field]->text() : QString());
        m_initial[field] = m_fields[field]->text();
    }
    if (!anyChanged)
        return {};
    return m_value.parts.isEmpty() ? QVariant(typed.front()) : QVariant(typed);
}

QString ValueEditor::complaintAbout(qsizetype field) const
{
    if (!isChanged(field))
        return {};
    const QString text = m_fields[field]->text();
    if (!m_value.ref.node()) {
        const Result<double> number = asDouble(toStdString(text));
        return number ? QString() : describeAsSentence(number.error());
    }
    const std::optional<int> part =
        m_value.parts.isEmpty() ? std::nullopt : std::optional(static_cast<int>(field));
    const Status checked = checkTyped(m_value.ref.node(), text, part);
    return checked ? QString() : describeAsSentence(checked.error());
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
        if (m_value.form == ValueForm::Choice || key.modifiers().testFlag(Qt::AltModifier)) {
            if (auto* aid = findChild<QAction*>("aid"))
                aid->trigger();
        } else if (m_value.form == ValueForm::Integer || m_value.form == ValueForm::Float
                   || !m_value.parts.isEmpty()) {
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
    if (!std::exchange(m_finished, true))
        emit finished(accepted, hint);
}

} // namespace sw
