#include "app/gui/values/value_picker.h"

#include "app/gui/workspace/question.h"
#include "model/base/text.h"
#include "model/graph/object_path.h"
#include "model/knowledge/knowledge.h"
#include "model/titles/plain_text.h"
#include "model/titles/short_value.h"
#include "model/verbs/unreal_syntax.h"
#include "serialization/value/enum_entries.h"
#include "serialization/value/number.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace sw {
namespace {

constexpr int patienceMilliseconds = 500;

PickerEntry pickerEntryOf(const ValueChoice& choice, Choices::Of kind)
{
    PickerEntry entry{toQString(choice.label), toQString(choice.value), {}, toQString(choice.tooltip)};
    if (kind == Choices::Of::Asset || kind == Choices::Of::Class)
        entry.detail = entry.value.left(std::max<qsizetype>(entry.value.lastIndexOf(u'/'), 0));
    else
        entry.detail = entry.tip;
    if (!choice.table.empty()) { // A row means nothing without its table.
        entry.detail = shortName(choice.table);
        entry.typed = toQString("(DataTable=" + unreal_text::inQuotes(choice.table)
                                + ",RowName=" + unreal_text::inQuotes(choice.value) + ')');
    }
    return entry;
}

QStringList tagsInText(const QString& text)
{
    QStringList tags;
    for (const QString& tag : text.split(u','))
        tags << tag.trimmed();
    tags.removeAll(QString());
    return tags;
}

QString textOfTags(const QStringList& tags)
{
    return tags.isEmpty() ? QString() : tags.join(u", ") + QStringLiteral(", ");
}

} // namespace

QString ValuePicker::startingText(const CellValue& value)
{
    const Node node = valueNode(value.ref.node());
    if (value.mixed)
        return {};
    if (value.form == ValueForm::Tags)
        return textOfTags(tagsInText(editText(node)));
    return isSavedByName(node) ? shortValue(node, value.ref.snapshot->schema().get()) : editText(node);
}

ValuePicker::ValuePicker(const CellValue& value, QLineEdit& field)
    : QObject(&field)
    , m_value(value)
    , m_field(field)
    , m_start(field.text())
    , m_popup(new ChoicePopup(field))
{
    connect(m_popup, &ChoicePopup::picked, this, &ValuePicker::pick);
    connect(&field, &QLineEdit::textEdited, this, &ValuePicker::open);
    field.installEventFilter(this);
    if (!value.isNumeric())
        m_job.start([ref = value.ref](Progress& progress) { return offerFor(ref, progress); },
                    [this](Offer offer) { receive(std::move(offer)); });
}

ValuePicker::Offer ValuePicker::offerFor(const NodeRef& ref, const Progress& progress)
{
    const Node value = valueNode(ref.node());
    const Node leaf = value.primaryLeaf();
    Offer offer{Knowledge(*ref.snapshot, &progress).choicesFor(leaf ? leaf : value), {}};
    for (const ValueChoice& choice : offer.choices.list)
        offer.entries.push_back(pickerEntryOf(choice, offer.choices.of));
    return offer;
}

void ValuePicker::receive(Offer offer)
{
    m_offer = std::move(offer);
    m_popup->choices().setEntries(m_offer.entries, m_offer.choices.of == Choices::Of::Tag);
    // A list of only the present value would be in the way.
    const bool hasOthers = m_popup->choices().shownCount() > 1 || m_value.form == ValueForm::Tags
        || (!m_offer.entries.empty() && m_offer.entries.front().value != editText(m_value.ref.node()));
    if (hasOthers && m_field.isVisible() && m_field.hasFocus())
        open();
}

bool ValuePicker::eventFilter(QObject*, QEvent* event)
{
    // The view has selected all of the text, and typing would replace the tags.
    if (event->type() == QEvent::Show && m_value.form == ValueForm::Tags)
        m_field.end(false);
    if (event->type() == QEvent::Hide)
        m_popup->hide();
    return false;
}

QStringList ValuePicker::listedTags() const
{
    const QString text = m_field.text();
    const bool endsInOwnTag = tagsInText(m_start).contains(text.section(u',', -1).trimmed());
    return tagsInText(endsInOwnTag ? text : text.left(text.lastIndexOf(u',') + 1));
}

QString ValuePicker::searchText() const
{
    if (m_value.form == ValueForm::Tags)
        return m_field.text().section(u',', -1).trimmed();
    return m_field.text() == m_start ? QString() : m_field.text().trimmed();
}

void ValuePicker::open()
{
    if (m_isClosed)
        return;
    ChoiceModel& choices = m_popup->choices();
    if (std::exchange(m_isProposing, false))
        choices.setEntries(m_offer.entries, m_offer.choices.of == Choices::Of::Tag);
    const QString search = searchText();
    choices.narrowTo(search);
    if (m_value.form == ValueForm::Tags)
        choices.setChecked(listedTags());
    // Where any text is allowed, Enter must not turn a new name into a longer one that is known.
    const bool searchesPaths = m_value.form == ValueForm::Reference && !search.contains(u'/')
        && (m_offer.choices.of == Choices::Of::Asset || m_offer.choices.of == Choices::Of::Class)
        && !object_path::isNull(toStdString(search));
    const bool takesBest =
        (m_offer.choices.areCertain && m_value.form != ValueForm::Reference) || searchesPaths;
    if (!search.isEmpty())
        m_popup->present(
            choices.bestMatch(takesBest ? ChoiceModel::Match::Inside : ChoiceModel::Match::Exact));
    else if (m_field.text() == m_start && !m_value.mixed && m_value.form != ValueForm::Tags)
        m_popup->present(choices.indexOf(editText(m_value.ref.node())));
    else
        m_popup->present({});
}

void ValuePicker::close()
{
    m_isClosed = true;
    m_job.cancel();
    m_popup->hide();
}

void ValuePicker::pick(const PickerEntry& entry)
{
    if (m_value.form == ValueForm::Tags && !m_isProposing)
        return tick(entry.value, !listedTags().contains(entry.value, Qt::CaseInsensitive));
    m_field.setText(entry.typed.isEmpty() ? entry.value : entry.typed);
    emit picked();
}

void ValuePicker::tick(const QString& tag, bool on)
{
    const bool wasSearching = !searchText().isEmpty();
    QStringList tags = listedTags();
    if (!on)
        tags.removeIf([&tag](const QString& each) { return each.compare(tag, Qt::CaseInsensitive) == 0; });
    else if (!tags.contains(tag, Qt::CaseInsensitive))
        tags << tag;
    m_field.setText(textOfTags(tags));
    m_lastTicked = tag;
    m_popup->choices().setChecked(tags);
    if (wasSearching)
        open();
}

bool ValuePicker::takesKey(const QKeyEvent& key)
{
    const PickerEntry* entry = m_popup->highlighted();
    if (key.key() != Qt::Key_Space || m_value.form != ValueForm::Tags || entry == nullptr || m_isProposing)
        return false;
    pick(PickerEntry(*entry));
    return true;
}

bool ValuePicker::settle()
{
    m_job.finishIfQuick(patienceMilliseconds); // A fast typist's Enter means the same as a slow one's.
    const PickerEntry* highlighted = m_popup->highlighted();
    if (highlighted == nullptr)
        return m_field.text() == m_start || !proposeNearest();
    const PickerEntry entry = *highlighted;
    if (m_value.form == ValueForm::Tags && !m_isProposing) {
        if (entry.value != m_lastTicked || !searchText().isEmpty())
            tick(entry.value, true);
    } else if (m_field.text() != m_start || m_value.mixed || entry.value != editText(m_value.ref.node())) {
        m_field.setText(entry.typed.isEmpty() ? entry.value : entry.typed);
    }
    return true;
}

std::optional<PickerEntry> ValuePicker::nearestAllowed() const
{
    if (m_value.isNumeric()) {
        const NumberLimits limits = m_value.limits();
        const Result<Number> number = Number::evaluate(toStdString(m_field.text()));
        const double typed = number ? number->approximately() : 0;
        if (!number || !(typed < limits.low || typed > limits.high))
            return std::nullopt;
        const QString limit = QString::number(typed < limits.low ? limits.low : limits.high, 'g', 15);
        return PickerEntry{limit, limit};
    }
    const ValueChoice* nearest =
        searchText().isEmpty() ? nullptr : nearestChoice(m_offer.choices, toStdString(searchText()));
    if (nearest == nullptr)
        return std::nullopt;
    PickerEntry entry = pickerEntryOf(*nearest, m_offer.choices.of);
    if (m_value.form == ValueForm::Tags)
        entry.typed = textOfTags(listedTags() << entry.value);
    return entry;
}

bool ValuePicker::proposeNearest()
{
    const std::optional<PickerEntry> nearest =
        m_value.ref.snapshot->schema() ? nearestAllowed() : std::nullopt;
    if (!nearest)
        return false;
    const QString typed = m_field.text();
    const auto refusal = [ref = m_value.ref,
                          text = m_value.isNumeric() ? typedNumberText(m_value.ref.node(), typed)
                                                     : typed](Progress& progress) {
        Editor trial(ref.snapshot, &progress);
        const Status outcome = applyTyped(trial, ref.id, text);
        return !outcome && outcome.error().code() == ErrorCode::BreaksRule
            ? describeAsSentence({outcome.error().message})
            : QString();
    };
    // If it takes longer, the edit goes ahead, and its own refusal says the same.
    QString why;
    Job trying;
    trying.start(refusal, [&why](const QString& found) { why = found; });
    trying.finishIfQuick(patienceMilliseconds);
    if (why.isEmpty())
        return false;
    m_isProposing = true;
    m_popup->choices().setEntries(
        {{tr("Use %1").arg(nearest->label), nearest->value, {}, nearest->tip, nearest->typed},
         {tr("Keep what I typed"), typed}},
        false);
    m_popup->present(m_popup->choices().index(0, 0), why);
    return true;
}

} // namespace sw
