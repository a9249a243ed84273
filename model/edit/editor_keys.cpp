#include "model/edit/editor.h"

#include "serialization/path/identity.h"
#include "serialization/value/enum_entries.h"

#include <algorithm>
#include <utility>

namespace sw {
namespace {

/// The `attempt`th value, from 1, to try for a key that is taken. Nothing when the type has no more.
std::optional<Scalar> otherKey(const Node& leaf, const std::vector<std::string>& choices, const Scalar& taken,
                               std::uint32_t attempt)
{
    if (!choices.empty())
        return attempt <= choices.size() ? std::optional<Scalar>(choices[attempt - 1]) : std::nullopt;
    const std::string number = std::to_string(attempt);
    switch (leaf.kind()) {
    case Kind::Bool:
        return attempt == 1 ? std::optional<Scalar>(!std::get<bool>(taken)) : std::nullopt;
    case Kind::Integer:
    case Kind::Float:
        return std::int64_t{attempt} - 1;
    case Kind::Guid:
        return toText(taken).substr(0, 32 - number.size()) + number;
    case Kind::String:
        // The game knows no made-up value of an enum.
        return leaf.role() == Role::Enum ? std::nullopt : std::optional<Scalar>(toText(taken) + '_' + number);
    default:
        return std::nullopt;
    }
}

} // namespace

bool Editor::hasTwin(const Node& element)
{
    return m_index.find(element.parent(), "key", engineKeyOf, engineKeyOf(element)).size() > 1;
}

Status Editor::checkKeys()
{
    std::set<NodeId> seen;
    for (const NodeId id : std::exchange(m_keysToCheck, {})) {
        if (!seen.insert(id).second || !m_tree.contains(id) || !hasTwin(node(id)))
            continue;
        std::string key;
        for (const Node& leaf : identityLeaves(node(id)))
            key += (key.empty() ? "" : ", ") + leaf.text();
        SW_TRY(refuseUnlessForced(errorAt(
            node(id).parent(), Core::tr("duplicate key: %1 is there already").arg(quotedExcerpt(key)))));
    }
    return {};
}

Status Editor::giveUnusedKey(const Node& element)
{
    const Kind container = element.parent().kind();
    if ((container != Kind::Set && container != Kind::Map) || !hasTwin(element))
        return {};
    const std::uint32_t attempts = element.parent().childCount() + 1;
    const std::vector<Node> leaves = identityLeaves(element);
    // The last part of a compound key is the most specific one.
    for (auto leaf = leaves.rbegin(); leaf != leaves.rend(); ++leaf) {
        const Scalar taken = leaf->value();
        const std::vector<std::string> choices =
            isSavedByName(*leaf) ? entriesFor(*leaf) : leaf->shape().choices;
        for (std::uint32_t attempt = 1; attempt <= attempts && !leaf->shape().readOnly; ++attempt) {
            const std::optional<Scalar> key = otherKey(*leaf, choices, taken, attempt);
            if (!key || !m_tree.setValue(leaf->id(), *key))
                break;
            m_index.noteEdit(*leaf);
            if (!hasTwin(element))
                return afterWriting(*leaf);
        }
        SW_TRY(m_tree.setValue(leaf->id(), taken));
    }
    return errorAt(element.parent(),
                   Core::tr("no unused key can be made up here; give the new element's key"));
}

} // namespace sw
