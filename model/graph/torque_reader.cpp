#include "model/graph/torque_reader.h"

#include "serialization/archive/unicode.h"
#include "serialization/torque/lexer.h"
#include "serialization/torque/rules.h"
#include "serialization/torque/script_nodes.h"

namespace sw {

std::vector<SavedObject> TorqueReader::collect(const Tree& tree)
{
    std::vector<SavedObject> objects;
    for (const Node& statement : tree.root().children()) {
        if (torque::isObject(statement))
            collectObject(statement, noObject, objects);
    }
    return objects;
}

void TorqueReader::collectObject(const Node& record, ObjectIndex outer, std::vector<SavedObject>& objects)
{
    const auto index = static_cast<ObjectIndex>(objects.size());
    const std::string_view className = m_texts.keepTextOf(record.child(torque::node_name::className));
    objects.push_back(
        {.kind = equalsIgnoringCase(className, "SimGroup") ? ObjectKind::Group : ObjectKind::Object,
         .outer = outer,
         .record = record.id(),
         .properties = record.id(),
         .name = record.name(),
         .className = className});
    // A value such as "1" is a number, even if an object has that name.
    if (torque::isIdentifier(record.name())) {
        Namesakes& named = m_byName[lowerCased(record.name())];
        const bool reusesEarlier =
            named.count > 0 && record.shape().type.name == torque::node_type::singleton;
        named = {index, named.count + (reusesEarlier ? 0 : 1)};
    }
    for (const Node& member : record.children()) {
        if (torque::isObject(member)) {
            objects[index].kind = ObjectKind::Group;
            collectObject(member, index, objects);
        } else if (equalsIgnoringCase(member.name(), "position")) {
            objects[index].transform = member.id();
            if (objects[index].kind == ObjectKind::Object)
                objects[index].kind = ObjectKind::Actor;
        }
    }
}

bool TorqueReader::needs(const Node& reference, const ObjectSet& objects) const
{
    const Namesakes named = namedBy(reference);
    return named.count == 1 && objects[named.last];
}

Namesakes TorqueReader::namesakesOf(const std::string& lowerName) const
{
    const auto found = m_byName.find(lowerName);
    return found == m_byName.end() ? Namesakes() : found->second;
}

Namesakes TorqueReader::namedBy(const Node& value) const
{
    const Namesakes named =
        value.role() == Role::ScriptValue ? namesakesOf(lowerCased(value.text())) : Namesakes();
    return named.count > 0 && torque::mayLinkTo(value, value.tree().node(graph().object(named.last).record))
        ? named
        : Namesakes();
}

bool TorqueReader::dependsOn(const Node& leaf) const
{
    return leaf.name() == torque::node_name::className;
}

} // namespace sw
