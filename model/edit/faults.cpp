#include "model/edit/faults.h"

#include "model/graph/object_path.h"
#include "serialization/path/identity.h"
#include "serialization/torque/rules.h"
#include "serialization/unreal/attributes.h"
#include "serialization/unreal/wire.h"

#include <unordered_map>
#include <unordered_set>

namespace sw {
namespace {

/// What a format's loader allows in the form of a node, whatever its value.
std::optional<Fault> faultOfForm(const Node& node)
{
    const Shape& shape = node.shape();
    if (shape.role == Role::ScriptObject || shape.role == Role::ScriptValue) {
        if (const Status placed = torque::checkPlace(node); !placed)
            return Fault{placed.error().message};
        const Status exact = torque::checkBareNumber(node);
        return exact ? std::nullopt : std::optional(Fault{exact.error().message, false});
    }
    const bool mayBeMistagged =
        shape.isSequence() || shape.role == Role::Reference || shape.role == Role::SoftReference;
    if (!mayBeMistagged || shape.name.empty() || node.head().empty()
        || shape.attributes.contains(unreal::attribute::layout))
        return std::nullopt;
    const Status tagged = unreal::checkTagType(shape.type);
    const bool isInTaggedList =
        !tagged && node.parent().kind() == Kind::Struct && node.parent().shape().resizable;
    return isInTaggedList ? std::optional(Fault{tagged.error().message}) : std::nullopt;
}

} // namespace

void forEachFault(const Node& top, const std::function<void(const Node&, Fault)>& report,
                  const Progress* progress)
{
    std::unordered_set<const Shape*> withNullKeys;
    const auto reportDuplicateKeys = [&](const Node& container) {
        std::unordered_map<std::string, std::uint32_t> rows;
        for (const Node& element : container.children()) {
            std::string key = engineKeyOf(element);
            if (key.empty())
                continue;
            const auto [first, isNew] = rows.emplace(std::move(key), element.row());
            if (isNew)
                continue;
            // Pointers to objects that were gone when the game saved are all written as null: one warning
            // will do.
            const Node stored = container.kind() == Kind::Map ? element.child(0) : element;
            const bool isNull =
                stored.role() == Role::Reference && object_path::isNull(stored.primaryLeaf().text());
            if (!isNull || withNullKeys.insert(&container.shape()).second)
                report(element,
                       {Core::tr("duplicate key: element %1 has the same one, and the game keeps only one")
                            .arg(first->second),
                        !isNull});
        }
    };
    walk(top, [&](const Node& node) {
        if (std::optional<Fault> fault = faultOfForm(node))
            report(node, std::move(*fault));
        if (std::optional<Fault> fault = faultOf(node))
            report(node, std::move(*fault));
        if (node.isLeaf() || isCancelled(progress))
            return false;
        if ((node.kind() == Kind::Set || node.kind() == Kind::Map) && node.childCount() > 1)
            reportDuplicateKeys(node);
        return !node.shape().isPacked() || mayHaveFault(node.shape());
    });
}

} // namespace sw
