#include "model/diff/summary_wording.h"

#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/diff/brief_text.h"
#include "model/diff/report.h"

#include <algorithm>

namespace sw {
namespace {

/// A line has room for far fewer, so no more of a group are looked at.
constexpr std::size_t mostEventsToWord = 200;

std::span<const ChangeEvent* const> firstOf(const EventGroup& group)
{
    return std::span(group).first(std::min(group.size(), mostEventsToWord));
}

} // namespace

QString SummaryWording::titleOf(Topic topic)
{
    const std::array titles{Core::tr("Vanished"),
                            Core::tr("Appeared"),
                            Core::tr("Vanished with their containers"),
                            Core::tr("Appeared in new containers"),
                            Core::tr("Moved or turned"),
                            Core::tr("In another level or list"),
                            Core::tr("Renamed"),
                            Core::tr("Of another type"),
                            Core::tr("Other fields"),
                            Core::tr("In a new order"),
                            Core::tr("Renumbering"),
                            Core::tr("Only spelled differently"),
                            Core::tr("Float jitter"),
                            Core::tr("Clocks"),
                            Core::tr("Empty new containers")};
    return describe(titles[static_cast<std::size_t>(topic)]);
}

QString SummaryWording::listed(const QStringList& items)
{
    constexpr qsizetype roomForRest = 12;
    if (allFit(items))
        return items.join(u", ");
    QString text = cutTo(items.first(), detailWidth);
    qsizetype taken = 1;
    for (; taken < items.size() && text.size() + items[taken].size() + roomForRest < detailWidth; ++taken)
        text += QStringLiteral(", ") + items[taken];
    if (taken == items.size())
        return text;
    return describe(Core::tr("%1 and %2 more").arg(toStdString(text)).arg(items.size() - taken));
}

const SavedObject* SummaryWording::objectOf(const ChangeEvent& event) const
{
    return event.object != noObject ? &m_diff.snapshot(event.side)->objects().object(event.object) : nullptr;
}

std::string_view SummaryWording::classOf(const ChangeEvent& event) const
{
    const SavedObject* object = objectOf(event);
    if (object == nullptr)
        return {};
    return object->className.empty() ? "?" : shortClassName(object->className);
}

QString SummaryWording::fieldName(const ChangeEvent& event) const
{
    constexpr qsizetype longest = 44;
    const QString& field = m_events.fields[event.field];
    if (field.isEmpty())
        return event.object != noObject ? printable(classOf(event)) : QStringLiteral("/");
    // The last names say most.
    const qsizetype cut = field.size() > longest ? field.indexOf(u'/', field.size() - longest) : -1;
    return cutTo(cut < 0 ? field : u'…' + field.mid(cut), 2 * longest);
}

std::size_t SummaryWording::countOf(const EventGroup& group) const
{
    std::unordered_set<const void*> counted;
    for (const ChangeEvent* event : group) {
        const void* object = objectOf(*event);
        counted.insert(object != nullptr ? object : event->value);
    }
    return counted.size();
}

QString SummaryWording::ownName(const SavedObject& object) const
{
    const std::string name = readableName(object);
    return cutTo(withoutRunTimeNumber(printable(name.empty() ? shortClassName(object.className) : name)), 40);
}

QString SummaryWording::nameUnderOuter(const ChangeEvent& event) const
{
    const ObjectGraph& objects = m_diff.snapshot(event.side)->objects();
    const SavedObject& object = objects.object(event.object);
    const bool isPart =
        object.outer < objects.savedCount() && objects.object(object.outer).kind != ObjectKind::Group;
    return isPart ? ownName(objects.object(object.outer)) + u'.' + ownName(object) : ownName(object);
}

QString SummaryWording::extentOf(const EventGroup& group) const
{
    const std::size_t count = countOf(group);
    const bool ofObjects = std::all_of(group.begin(), group.end(),
                                       [](const ChangeEvent* event) { return event->object != noObject; });
    if (count == 1)
        return ofObjects ? nameUnderOuter(*group.front()) : QString();
    return ofObjects ? Plural::tr("%n objects", nullptr, count) : Plural::tr("%n places", nullptr, count);
}

QStringList SummaryWording::namesIn(const EventGroup& group) const
{
    QStringList names;
    for (const ChangeEvent* event : firstOf(group)) {
        if (event->object == noObject)
            continue;
        if (const QString name = nameUnderOuter(*event); name != printable(classOf(*event)))
            names << name;
    }
    names.removeDuplicates();
    return names;
}

QString SummaryWording::sampleOf(const ChangeEvent& event) const
{
    const Pairing& value = *event.value;
    if (event.topic == Topic::Reordered)
        return describe(Core::tr("position %1 → %2").arg(value.row.before).arg(value.row.after));
    // The innermost element around it says where in its field it is. One that came or went is its own value.
    const Side side = Diff::sideOf(value);
    const ObjectGraph& objects = m_diff.snapshot(side)->objects();
    Node element = m_diff.node(value, side);
    if (!value.has(opposite(side)))
        element = element.parent();
    for (; element.parent() && objects.objectOfRecord(element.id()) >= objects.savedCount();
         element = element.parent()) {
        if (element.parent().shape().isSequence())
            return briefElement(element) + u' ' + briefChange(m_diff, value);
        if (element.shape().hasIndex())
            return QStringLiteral("[%1] ").arg(element.shape().arrayIndex) + briefChange(m_diff, value);
    }
    return briefChange(m_diff, value);
}

/// Whether whole elements came and went, too many and too large for a few of them to say anything.
bool SummaryWording::isOfManyRecords(const EventGroup& group) const
{
    constexpr std::size_t mostToSample = 3;
    return group.size() > mostToSample
        && std::all_of(group.begin(), group.end(), [this](const ChangeEvent* event) {
               const Side side = Diff::sideOf(*event->value);
               const Node node = m_diff.node(*event->value, side);
               return !event->value->has(opposite(side)) && node.name().empty() && !node.primaryLeaf();
           });
}

QString SummaryWording::samplesOf(const EventGroup& group) const
{
    if (isOfManyRecords(group)) {
        ChangeSelection changes;
        for (const ChangeEvent* event : group)
            changes.push_back(event->change);
        return describe(countsOf(m_diff, changes));
    }
    struct Sample {
        QString text;
        const SavedObject* owner; ///< Null once several have it.
    };
    std::vector<Sample> samples;
    const Pairing* previous = nullptr;
    qsizetype length = 0;
    bool hasMore = group.size() > mostEventsToWord;
    for (const ChangeEvent* event : firstOf(group)) {
        if (std::exchange(previous, event->value) == event->value)
            continue;
        const QString text = sampleOf(*event);
        const auto known = std::find_if(samples.begin(), samples.end(),
                                        [&](const Sample& other) { return other.text == text; });
        if (known != samples.end()) {
            known->owner = known->owner == objectOf(*event) ? known->owner : nullptr;
        } else if (length < detailWidth) {
            samples.push_back({text, objectOf(*event)});
            length += text.size();
        } else {
            hasMore = true;
            break;
        }
    }
    const bool namesOwners = countOf(group) > 1 && group.front()->topic != Topic::Renamed;
    QString line;
    const SavedObject* named = nullptr;
    for (const Sample& sample : samples) {
        QString text = sample.text;
        if (std::exchange(named, sample.owner) != sample.owner && namesOwners && sample.owner != nullptr)
            text.prepend(ownName(*sample.owner) + u' ');
        if (!line.isEmpty() && line.size() + text.size() > detailWidth)
            return line + QStringLiteral("; …");
        line += line.isEmpty() ? cutTo(text, detailWidth) : QStringLiteral("; ") + text;
    }
    return hasMore ? line + QStringLiteral("; …") : line;
}

} // namespace sw
