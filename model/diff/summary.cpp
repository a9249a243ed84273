#include "model/diff/summary.h"

#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/diff/brief_text.h"
#include "model/diff/report.h"
#include "model/diff/summary_wording.h"

#include <algorithm>

namespace sw {
namespace {

/// In the order in which each key first comes.
template <typename KeyOf>
std::vector<EventGroup> groupedBy(const EventGroup& events, KeyOf keyOf)
{
    std::unordered_map<std::invoke_result_t<KeyOf, const ChangeEvent&>, std::size_t> places;
    std::vector<EventGroup> groups;
    for (const ChangeEvent* event : events) {
        const std::size_t place = places.try_emplace(keyOf(*event), groups.size()).first->second;
        if (place == groups.size())
            groups.emplace_back();
        groups[place].push_back(event);
    }
    return groups;
}

/// The lowest rank first, and otherwise in their order.
template <typename RankOf>
std::vector<EventGroup> rankedBy(std::vector<EventGroup> groups, RankOf rankOf)
{
    std::vector<std::pair<std::int64_t, std::size_t>> order;
    order.reserve(groups.size());
    for (const EventGroup& group : groups)
        order.emplace_back(rankOf(group), order.size());
    std::sort(order.begin(), order.end());
    std::vector<EventGroup> ranked;
    ranked.reserve(groups.size());
    for (const auto& [rank, place] : order)
        ranked.push_back(std::move(groups[place]));
    return ranked;
}

/// Whether a topic tells of whole objects, and not of their fields.
bool isAboutObjects(Topic topic)
{
    return topic <= Topic::Relocated;
}

/// How likely a changed field is to be what the player did; the likeliest first.
enum class Interest : std::uint8_t { Asset, Count, Entry, Real, Link, Unreadable, Header };

class Summarizer {
public:
    Summarizer(const Diff& diff, const ChangeEvents& events)
        : m_diff(diff)
        , m_words(diff, events)
    {
        for (const ChangeEvent& event : events.events)
            m_all.push_back(&event);
    }

    std::vector<SummaryLine> story(std::size_t mostLines) const
    {
        const std::vector<EventGroup> topics = byTopic(m_all);
        std::vector<SummaryLine> lines;
        for (const EventGroup& group : topics) {
            if (group.front()->topic == Topic::Field)
                addFieldLines(lines, group, mostLines - std::min(mostLines, topics.size() - 1));
            else
                lines.push_back(topicLine(group));
        }
        std::size_t used = lines.size();
        for (SummaryLine& line : lines) {
            line.open = line.open && used + line.parts.size() <= mostLines;
            used += line.open ? line.parts.size() : 0;
        }
        return lines;
    }

    std::vector<SummaryLine> classes() const
    {
        std::vector<SummaryLine> lines;
        for (const EventGroup& group : byClass(m_all)) {
            SummaryLine line = classLine(group);
            QStringList subjects;
            for (const EventGroup& part : byWhatHappened(group)) {
                line.parts.push_back(happeningLine(part));
                subjects << line.parts.back().subject;
            }
            line.topic = Topic::Field;
            line.detail = SummaryWording::listed(subjects);
            lines.push_back(std::move(line));
        }
        return lines;
    }

    std::vector<SummaryLine> fields() const
    {
        std::vector<SummaryLine> lines;
        for (const EventGroup& group : byWhatHappened(m_all))
            lines.push_back(isAboutObjects(group.front()->topic) ? topicLine(group) : fieldLine(group));
        return lines;
    }

private:
    static std::vector<EventGroup> byTopic(const EventGroup& events)
    {
        return rankedBy(groupedBy(events, [](const ChangeEvent& event) { return event.topic; }),
                        [](const EventGroup& group) { return static_cast<int>(group.front()->topic); });
    }

    std::vector<EventGroup> mostFirst(std::vector<EventGroup> groups) const
    {
        return rankedBy(std::move(groups), [this](const EventGroup& group) {
            return -static_cast<std::int64_t>(m_words.countOf(group));
        });
    }

    std::vector<EventGroup> byClass(const EventGroup& events) const
    {
        return mostFirst(
            groupedBy(events, [this](const ChangeEvent& event) { return m_words.classOf(event); }));
    }

    static std::vector<EventGroup> byField(const EventGroup& events)
    {
        return groupedBy(events, [](const ChangeEvent& event) { return event.field; });
    }

    /// A group for each topic that is about objects, and then for each field under each other topic.
    std::vector<EventGroup> byWhatHappened(const EventGroup& events) const
    {
        std::vector<EventGroup> groups;
        for (const EventGroup& topic : byTopic(events)) {
            for (EventGroup& group : isAboutObjects(topic.front()->topic) ? std::vector<EventGroup>(1, topic)
                                                                          : mostFirst(byField(topic)))
                groups.push_back(std::move(group));
        }
        return groups;
    }

    Interest interestOf(const ChangeEvent& event) const
    {
        const Node node = m_diff.node(*event.value, Diff::sideOf(*event.value));
        for (Node above = node; above; above = above.parent()) {
            if (above.role() == Role::Header)
                return Interest::Header;
        }
        const Node leaf = node.primaryLeaf();
        if (holdsBytes(node) || node.kind() == Kind::Guid || (!leaf && isOneValue(node)))
            return Interest::Unreadable;
        if (leaf && leaf.kind() == Kind::String && isLink(event))
            return Interest::Link;
        if (!event.value->has(opposite(Diff::sideOf(*event.value))) || !leaf)
            return Interest::Entry;
        if (leaf.kind() == Kind::Float)
            return Interest::Real;
        return leaf.kind() == Kind::String ? Interest::Asset : Interest::Count;
    }

    /// Whether it leads or led to an object of the save. Such fields mostly follow what came and went.
    bool isLink(const ChangeEvent& event) const
    {
        return std::any_of(bothSides.begin(), bothSides.end(), [&](Side side) {
            return m_diff.snapshot(side)->objects().targetOf(m_diff.node(*event.value, side)) != noObject;
        });
    }

    SummaryLine lineOf(const EventGroup& group, QString subject, bool isName) const
    {
        SummaryLine line{group.front()->topic, m_diff.changes()[group.front()->change].kind,
                         std::move(subject), isName, m_words.extentOf(group)};
        for (const ChangeEvent* event : group) {
            if (line.changes.empty() || line.changes.back() != event->change)
                line.changes.push_back(event->change);
            if (m_diff.changes()[event->change].kind != line.kind)
                line.kind = ChangeKind::Changed;
        }
        if (line.topic == Topic::Moved && std::all_of(group.begin(), group.end(), [](auto* event) {
                return event->topic == Topic::Moved;
            }))
            line.kind = ChangeKind::Moved;
        return line;
    }

    SummaryLine classLine(const EventGroup& group) const
    {
        const std::string_view name = m_words.classOf(*group.front());
        SummaryLine line = name.empty() ? lineOf(group, describe(Core::tr("Outside any object")), false)
                                        : lineOf(group, printable(name), true);
        line.detail = detailOf(group);
        return line;
    }

    QString detailOf(const EventGroup& group) const
    {
        if (!isAboutObjects(group.front()->topic))
            return m_words.samplesOf(group);
        const std::size_t count = m_words.countOf(group);
        QStringList names = count > 1 ? m_words.namesIn(group) : QStringList();
        const bool isCut = !SummaryWording::allFit(names);
        return isCut ? cutTo(names.join(u", "), SummaryWording::detailWidth) : names.join(u", ");
    }

    SummaryLine happeningLine(const EventGroup& group) const
    {
        const ChangeEvent& first = *group.front();
        SummaryLine line = isAboutObjects(first.topic) || first.topic == Topic::Renamed
            ? lineOf(group, SummaryWording::titleOf(first.topic), false)
            : lineOf(group, m_words.fieldName(first), true);
        line.detail = detailOf(group);
        return line;
    }

    SummaryLine fieldLine(const EventGroup& group) const
    {
        SummaryLine line = happeningLine(group);
        if (const std::vector<EventGroup> parts = byClass(group); parts.size() > 1) {
            for (const EventGroup& part : parts)
                line.parts.push_back(classLine(part));
        }
        return line;
    }

    /// Counts the objects of each class, and names them where there is room.
    void addClasses(SummaryLine& line, const EventGroup& group) const
    {
        QStringList counted;
        QStringList named;
        for (const EventGroup& part : byClass(group)) {
            line.parts.push_back(classLine(part));
            counted << QString::number(m_words.countOf(part)) + u' ' + line.parts.back().subject;
            const QStringList names = m_words.namesIn(part);
            named << counted.last() + (names.isEmpty() ? QString() : " (" + names.join(u", ") + u')');
        }
        line.detail = SummaryWording::listed(SummaryWording::allFit(named) ? named : counted);
        line.open = !SummaryWording::allFit(counted);
        if (m_words.countOf(group) == 1)
            line.extent = Plural::tr("%n objects", nullptr, 1);
    }

    void addFields(SummaryLine& line, const std::vector<EventGroup>& fields) const
    {
        QStringList names;
        for (const EventGroup& part : fields) {
            line.parts.push_back(fieldLine(part));
            names << line.parts.back().subject;
        }
        line.detail = SummaryWording::listed(names);
        line.extent = Plural::tr("%n changes", nullptr, line.changes.size());
    }

    QString renumberingDetail(const EventGroup& group) const
    {
        EventGroup renumbered;
        std::copy_if(group.begin(), group.end(), std::back_inserter(renumbered),
                     [this](const ChangeEvent* event) {
                         return m_diff.changes()[event->change].nuance() == Nuance::Renumbered;
                     });
        QStringList items;
        for (const EventGroup& part : byClass(renumbered))
            items << QString::number(m_words.countOf(part)) + u' '
                    + printable(m_words.classOf(*part.front()));
        if (const std::size_t others = group.size() - renumbered.size(); others != 0)
            items << describe(Core::tr("references that followed: %1").arg(others));
        return SummaryWording::listed(items);
    }

    SummaryLine topicLine(const EventGroup& group) const
    {
        const Topic topic = group.front()->topic;
        if (topic == Topic::Renamed)
            return fieldLine(group);
        SummaryLine line = lineOf(group, SummaryWording::titleOf(topic), false);
        if (isAboutObjects(topic)) {
            addClasses(line, group);
        } else {
            addFields(line, mostFirst(byField(group)));
            line.open = topic == Topic::Retyped;
        }
        if (topic == Topic::Renumbering)
            line.detail = renumberingDetail(group);
        return line;
    }

    void addFieldLines(std::vector<SummaryLine>& lines, const EventGroup& group, std::size_t room) const
    {
        std::vector<EventGroup> fields = rankedBy(byField(group), [this](const EventGroup& field) {
            return static_cast<int>(interestOf(*field.front()));
        });
        const std::size_t shown = fields.size() <= room ? fields.size() : std::max<std::size_t>(room, 1) - 1;
        for (std::size_t at = 0; at < shown; ++at)
            lines.push_back(fieldLine(fields[at]));
        if (shown == fields.size())
            return;
        fields.erase(fields.begin(), fields.begin() + static_cast<std::ptrdiff_t>(shown));
        EventGroup rest;
        for (const EventGroup& field : fields)
            rest.insert(rest.end(), field.begin(), field.end());
        std::sort(rest.begin(), rest.end());
        lines.push_back(lineOf(rest, Plural::tr("%n more fields", nullptr, fields.size()), false));
        addFields(lines.back(), fields);
    }

    const Diff& m_diff;
    SummaryWording m_words;
    EventGroup m_all;
};

} // namespace

Summary summarize(const Diff& diff, const ChangeSelection& selection, const SummaryOptions& options)
{
    const ChangeEvents events = eventsOf(diff, selection, options.filter, options.progress);
    Summary summary{countsOf(diff, selection)};
    if (isCancelled(options.progress))
        return summary;
    const Summarizer summarizer(diff, events);
    if (options.grouping == SummaryGrouping::Story)
        summary.lines = summarizer.story(options.mostLines);
    else
        summary.lines =
            options.grouping == SummaryGrouping::ByClass ? summarizer.classes() : summarizer.fields();
    return summary;
}

} // namespace sw
