#include "model/objects/object_rules.h"

#include "model/graph/name_index.h"
#include "model/graph/record_reader.h"
#include "model/graph/torque_reader.h"

#include <charconv>
#include <limits>

namespace sw {

std::unique_ptr<ObjectRules> rulesFor(const ObjectReader& reader)
{
    const auto* torque = dynamic_cast<const TorqueReader*>(&reader);
    return torque != nullptr ? makeTorqueRules(*torque)
                             : makeRecordRules(dynamic_cast<const RecordReader&>(reader));
}

Status removeRecords(Editor& editor, const ObjectGraph& graph, std::span<const ObjectIndex> objects)
{
    const ObjectSet going = setOf(graph, objects);
    std::vector<NodeId> records;
    for (const ObjectIndex index : objects) {
        const Node record = editor.node(graph.object(index).record);
        if (!record)
            continue;
        const ObjectIndex holder = graph.objectHolding(record.parent());
        if (holder == noObject || !going[holder])
            records.push_back(record.id());
    }
    return editor.remove(records);
}

std::string unusedName(std::string_view name, const std::function<bool(std::string_view)>& isTaken,
                       const NameIndex* names)
{
    constexpr std::int32_t highest = std::numeric_limits<std::int32_t>::max() - 1;
    const std::size_t digitsAt = name.find_last_not_of("0123456789") + 1;
    std::int32_t number = 0;
    const bool numbered =
        std::from_chars(name.data() + digitsAt, name.data() + name.size(), number).ec == std::errc();
    const std::string stem = numbered ? std::string(name.substr(0, digitsAt)) : std::string(name) + '_';
    for (;;) {
        // The engine keeps a name's number in 32 bits, and some games count down from the top.
        number = number >= highest ? 1 : number + 1;
        if (names != nullptr)
            number = static_cast<std::int32_t>(
                std::min<std::int64_t>(names->firstUnusedNumber(stem, number), highest));
        std::string candidate = stem + std::to_string(number);
        if (!isTaken(candidate))
            return candidate;
    }
}

} // namespace sw
