#include "model/graph/torque_statements.h"

#include "serialization/archive/unicode.h"
#include "serialization/torque/script_nodes.h"

#include <unordered_map>

namespace sw {
namespace {

std::string_view subjectOfStatement(std::string_view name)
{
    if (const std::string_view receiver = torque::receiverOf(name); !receiver.empty())
        return receiver;
    const std::size_t scope = name.rfind("::");
    return scope == std::string_view::npos ? std::string_view() : name.substr(0, scope);
}

} // namespace

std::vector<StatementGroup> groupStatements(const Node& root)
{
    std::vector<StatementGroup> groups;
    std::unordered_map<std::string, std::size_t> groupsBySubject;
    for (const Node& statement : root.children()) {
        if (torque::isObject(statement))
            continue;
        const std::string_view subject = subjectOfStatement(statement.name());
        const auto [found, isNew] = groupsBySubject.emplace(lowerCased(subject), groups.size());
        if (isNew)
            groups.push_back({std::string(subject), {}});
        groups[found->second].statements.push_back(statement.id());
    }
    return groups;
}

} // namespace sw
