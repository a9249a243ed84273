#include "model/diff/events.h"

#include "model/diff/brief_text.h"
#include "model/diff/folding.h"
#include "model/diff/report.h"

namespace sw {
namespace {

Topic topicOfFold(Fold fold)
{
    constexpr std::array topics{Topic::Field,  Topic::Renumbering, Topic::Respelling,
                                Topic::Jitter, Topic::Clock,       Topic::EmptyContainer};
    return topics[static_cast<std::size_t>(fold)];
}

class EventReader {
public:
    EventReader(const Diff& diff, const ChangeFilter& filter)
        : m_diff(diff)
        , m_filter(filter)
        , m_objects{&diff.snapshot(Side::Before)->objects(), &diff.snapshot(Side::After)->objects()}
    {
    }

    ChangeEvents take() { return std::move(m_read); }

    void read(std::uint32_t at)
    {
        const Change& change = m_diff.changes()[at];
        const Pairing& value =
            change.kind == ChangeKind::Moved ? *change.pairing : valueHolding(*change.pairing);
        std::vector<ChangeEvent>& events = m_read.events;
        if (!events.empty() && events.back().value == &value && &value != change.pairing
            && events.back().topic != Topic::Reordered) {
            events.push_back(events.back());
            events.back().change = at;
            return;
        }
        const Side side = Diff::sideOf(value);
        const Node node = m_diff.node(value, side);
        ChangeEvent event{Topic::Field, side, at, savedObjectHolding(node, side), 0, &value};
        event.field = fieldOf(node, event);
        if (!value.has(opposite(side)) && readObjectsIn(node, event))
            return;
        if (change.kind == ChangeKind::Moved)
            event.topic = value.relocated ? Topic::Relocated : Topic::Reordered;
        else
            event.topic = topicOf(node, event);
        events.push_back(withObjectAsAfter(event));
    }

private:
    const Pairing& valueHolding(const Pairing& pairing) const
    {
        const Pairing* value = &pairing;
        while (value->parent != nullptr && isOneValue(m_diff.node(*value->parent, Side::After)))
            value = value->parent;
        return *value;
    }

    ObjectIndex savedObjectHolding(const Node& node, Side side) const
    {
        const ObjectIndex holder = m_objects[side]->objectHolding(node);
        return holder < m_objects[side]->savedCount() ? holder : noObject;
    }

    /// So that an object that lost one value and gained another counts once.
    ChangeEvent withObjectAsAfter(ChangeEvent event) const
    {
        if (event.side == Side::After || event.object == noObject)
            return event;
        const Node record =
            m_diff.snapshot(Side::Before)->node(m_objects.before->object(event.object).record);
        if (const Node later = m_diff.counterpart(Side::Before, record)) {
            event.side = Side::After;
            event.object = savedObjectHolding(later, Side::After);
        }
        return event;
    }

    std::uint32_t fieldOf(const Node& node, const ChangeEvent& event)
    {
        const SavedObject owner =
            event.object != noObject ? m_objects[event.side]->object(event.object) : SavedObject();
        std::string names;
        for (Node at = node; at.id() != owner.record && at.parent(); at = at.parent()) {
            if (at.id() == owner.properties && !names.empty())
                break;
            if (!at.name().empty() && (at.parent().role() != Role::MapEntry || at.row() == 0))
                names.insert(0, std::string(at.shape().label()) + (names.empty() ? "" : "/"));
        }
        const auto [known, isNew] = m_fieldPlaces.emplace(names, m_read.fields.size());
        if (isNew)
            m_read.fields.push_back(printable(names));
        return known->second;
    }

    Topic topicOf(const Node& node, const ChangeEvent& event) const
    {
        if (const Fold fold = foldOf(m_diff, *event.value); fold != Fold::None)
            return topicOfFold(fold);
        if (event.value->difference == Difference::Name)
            return Topic::Renamed;
        if (event.value->difference == Difference::Type)
            return Topic::Retyped;
        const NodeId transform =
            event.object != noObject ? m_objects[event.side]->object(event.object).transform : noNode;
        const bool places =
            transform != noNode && (node.id() == transform || node.parent().id() == transform);
        return places && !node.name().starts_with("Scale") ? Topic::Moved : Topic::Field;
    }

    bool isOnlyOn(Side side, ObjectIndex object) const
    {
        const ObjectGraph& objects = *m_objects[side];
        return object < objects.savedCount()
            && !m_diff.counterpart(side, m_diff.snapshot(side)->node(objects.object(object).record));
    }

    /// The outermost object that came or went together with this one. Those in a group count for themselves.
    ObjectIndex leaderOf(Side side, ObjectIndex object) const
    {
        const ObjectGraph& objects = *m_objects[side];
        for (ObjectIndex outer = objects.object(object).outer;
             isOnlyOn(side, outer) && objects.object(outer).kind != ObjectKind::Group;
             outer = objects.object(outer).outer)
            object = outer;
        return object;
    }

    /// Adds an event for each object in a subtree that only one save has. False if there is none.
    bool readObjectsIn(const Node& top, ChangeEvent event)
    {
        const ObjectGraph& objects = *m_objects[event.side];
        const bool isContainer =
            objects.objectOfRecord(top.id()) >= objects.savedCount() && !objects.isRecordList(top.id());
        if (event.side == Side::After)
            event.topic = isContainer ? Topic::AppearedWithContainer : Topic::Appeared;
        else
            event.topic = isContainer ? Topic::VanishedWithContainer : Topic::Vanished;
        std::vector<Node> records;
        walk(top, [&](const Node& node) {
            const ObjectIndex object = node.isLeaf() ? noObject : objects.objectOfRecord(node.id());
            if (object >= objects.savedCount())
                return !node.shape().isPacked();
            if (isOnlyOn(event.side, object))
                records.push_back(node);
            return node.role() == Role::ScriptObject; // Only these hold the records of other objects.
        });
        narrow(records, event.side);
        for (const Node& record : records) {
            event.object = leaderOf(event.side, objects.objectOfRecord(record.id()));
            m_read.events.push_back(event);
        }
        return !records.empty();
    }

    /// They all stay where it is their container that passed the filter.
    void narrow(std::vector<Node>& records, Side side)
    {
        if (records.size() < 2 || m_filter.passesAll())
            return;
        if (!m_records)
            m_records.emplace(m_diff, m_filter);
        const auto fails = [&](const Node& record) { return !m_records->passes(side, record); };
        if (!std::all_of(records.begin(), records.end(), fails))
            std::erase_if(records, fails);
    }

    const Diff& m_diff;
    const ChangeFilter& m_filter;
    std::optional<RecordFilter> m_records; ///< Made when it is first needed, since that searches the saves.
    BySide<const ObjectGraph*> m_objects;
    ChangeEvents m_read;
    std::unordered_map<std::string, std::uint32_t> m_fieldPlaces;
};

} // namespace

ChangeEvents eventsOf(const Diff& diff, const ChangeSelection& selection, const ChangeFilter& filter,
                      Progress* progress)
{
    if (selection.empty())
        return {};
    EventReader reader(diff, filter);
    for (const std::uint32_t at : selection) {
        if (isCancelled(progress))
            break;
        reader.read(at);
    }
    return reader.take();
}

} // namespace sw
