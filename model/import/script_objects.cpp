#include "model/import/script_objects.h"

#include "model/graph/object_graph.h"
#include "serialization/archive/unicode.h"
#include "serialization/torque/script_nodes.h"

#include <algorithm>

namespace sw {

bool describesScriptObject(const Json& member)
{
    return member.type == Json::Type::Object && member.member(classMemberName) != nullptr;
}

bool isRenamedScriptObject(const Node& object, const Json& member)
{
    if (!torque::isObject(object)
        || !equalsIgnoringCase(object.child(classMemberName).text(), member.member(classMemberName)->text))
        return false;
    const auto kept = std::count_if(member.children.begin(), member.children.end(), [&](const Json& part) {
        const Node same = object.child(part.key);
        return same && (!same.isLeaf() || same.text() == part.text);
    });
    return static_cast<std::size_t>(kept) * 2
        > std::max<std::size_t>(object.childCount(), member.children.size());
}

Value declarationOf(const ObjectGraph& graph, const Tree& tree, std::string name, const Json& member)
{
    Value object{.name = std::move(name), .type = {std::string(torque::node_type::object)}};
    for (const SavedObject& other : graph.objects()) {
        if (equalsIgnoringCase(other.className, member.member(classMemberName)->text)) {
            object.type = tree.node(other.record).shape().type;
            break;
        }
    }
    using namespace torque::node_name;
    for (const Json& part : member.children) {
        const std::string key = part.key.substr(0, part.key.find('['));
        if (key == condition || key == variable || key == className || key == source || key == argument)
            object.children.push_back({.name = key, .scalar = part.text});
    }
    return object;
}

} // namespace sw
