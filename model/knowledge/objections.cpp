#include "model/knowledge/objections.h"

#include "model/knowledge/choices.h"
#include "model/knowledge/knowledge.h"
#include "model/knowledge/stored_defaults.h"
#include "serialization/path/matching.h"
#include "serialization/schema/presence.h"

#include <algorithm>

namespace sw {
namespace {

std::optional<Message> beyondLimits(const Node& leaf, const schema::Binding& binding)
{
    const std::optional<double> number = toDouble(leaf.value());
    if (!number || !binding.member || binding.isKey)
        return std::nullopt;
    // A limit of 0.1 must let the float 0.1 pass.
    const auto narrowed = [&leaf](double limit) {
        return std::holds_alternative<float>(leaf.value()) ? double{static_cast<float>(limit)} : limit;
    };
    if (const std::optional<double> least = binding.member->minimum; least && *number < narrowed(*least))
        return Core::tr("%1 is below the project's minimum, %2").arg(leaf.text()).arg(toText(*least));
    if (const std::optional<double> most = binding.member->maximum; most && *number > narrowed(*most))
        return Core::tr("%1 is above the project's maximum, %2").arg(leaf.text()).arg(toText(*most));
    return std::nullopt;
}

std::optional<Message> ofAnotherClass(const schema::Schema& schema, const Node& leaf,
                                      const schema::Binding& binding)
{
    const std::string_view allowed = binding.allowedClass();
    const std::string path = leaf.text();
    if (allowed.empty() || binding.declared == nullptr || !holdsObjectPath(leaf)
        || path.find(':') != std::string::npos)
        return std::nullopt;
    const bool wantsClass = binding.declared->name.ends_with("Class");
    const schema::Asset* asset = wantsClass ? nullptr : schema.findAsset(path);
    if (!wantsClass && (asset == nullptr || asset->path != path))
        return std::nullopt;
    if (schema.derivesFrom(wantsClass ? path : asset->className, allowed).value_or(true))
        return std::nullopt;
    return Core::tr("%1 is no %2").arg(schema::shortNameOf(path)).arg(schema::shortNameOf(allowed));
}

Message withSuggestion(const Message& why, const Choices& choices, const std::string& typed)
{
    const auto spelled = [&choices](const ValueChoice& choice) {
        return choices.of == Choices::Of::Enum ? choice.label : choice.value;
    };
    if (const ValueChoice* nearest = nearestChoice(choices, typed))
        return Core::tr("%1 (did you mean %2?)").arg(why).arg(spelled(*nearest));
    constexpr std::size_t few = 8;
    std::string list;
    for (std::size_t at = 0; at < std::min(few, choices.list.size()); ++at)
        list += (at == 0 ? "" : ", ") + choices.list[at].label;
    return list.empty()
        ? why
        : Core::tr("%1 (there are %2)").arg(why).arg(choices.list.size() > few ? list + ", ..." : list);
}

} // namespace

std::optional<Fault> objectionTo(const schema::Binder& binder, const Node& leaf)
{
    const schema::Schema& schema = binder.schema();
    const Node whole = leaf.shape().primary ? leaf.parent() : leaf;
    const schema::Binding binding = binder.bind(whole);
    if (std::optional<Message> beyond = beyondLimits(leaf, binding)) {
        // A default need not keep to the editor's limits.
        const std::optional<Value> usual = binder.defaultOf(whole);
        return usual && equalsDefault(whole, *usual) == true ? std::nullopt : std::optional(Fault{*beyond});
    }
    if (leaf.kind() != Kind::String)
        return std::nullopt;
    const std::optional<schema::Stray> stray = schema::strayIn(schema, leaf, binding);
    if (stray && !stray->redirectedTo.empty())
        return Fault{stray->why, false};
    const std::optional<Message> why = stray ? stray->why : ofAnotherClass(schema, leaf, binding);
    return why ? std::optional(Fault{withSuggestion(*why, projectChoices(binder, leaf), leaf.text())})
               : std::nullopt;
}

std::optional<Message> whyNoMember(const schema::Binder& binder, const Node& list, std::string_view name)
{
    const schema::Schema& schema = binder.schema();
    const schema::Type* owner = binder.bind(list).type;
    if (owner == nullptr || owner->native || !schema.isComplete(*owner))
        return std::nullopt;
    if (const schema::FoundMember found = schema.findMember(*owner, name);
        found && !found->origin.isLearned()) {
        return found->transient ? std::optional(
                   Core::tr("%2 of %1 is transient, so the game does not load it").arg(owner->name).arg(name))
                                : std::nullopt;
    }
    Choices members;
    for (const schema::FoundMember& member : schema.membersOf(*owner)) {
        if (const std::string label(blueprintLabel(member->name));
            !member->transient && !member->origin.isLearned())
            members.list.push_back({label, label});
    }
    return withSuggestion(
        Core::tr("%1 has no member %2").arg(owner->name).arg(quotedExcerpt(std::string(name))), members,
        std::string(name));
}

std::optional<Fault> objectionToProperty(const schema::Binder& binder, const Node& property)
{
    const schema::Binding binding = binder.bind(property);
    if (!binding.member || binding.member->origin.isLearned() || binding.member->transient) {
        const std::optional<Message> why = whyNoMember(binder, property.parent(), property.name());
        return why ? std::optional(Fault{*why}) : std::nullopt;
    }
    const schema::Member& member = *binding.member.member;
    const Shape& shape = property.shape();
    if (member.arraySize != 0 && shape.arrayIndex >= member.arraySize)
        return Fault{Core::tr("the project's last index here is %1").arg(member.arraySize - 1)};
    if (!shape.guessed && !schema::isStoredAs(binder.schema(), shape.type, member.type))
        return Fault{Core::tr("the project declares this as %1, not %2")
                         .arg(member.type.label())
                         .arg(shape.type.label())};
    if (member.saveGame == false && takesOnlySaveGame(binder, property.parent()))
        return Fault{Core::tr("this is not marked SaveGame, so the game may ignore it"), false};
    return std::nullopt;
}

bool takesOnlySaveGame(const schema::Binder& binder, const Node& list)
{
    Node object = list;
    while (object.parent() && object.role() != Role::Properties)
        object = object.parent();
    if (!object.parent() || (object.childCount() > 0 && object.child(0U).role() == Role::Header))
        return false;
    // One that is saved without the mark shows that this game saves them all.
    const auto showsUnmarked = [&binder](const Node& holder) {
        const schema::Binding above = binder.bind(holder);
        const ChildRange children = holder.children();
        return std::any_of(children.begin(), children.end(), [&](const Node& child) {
            const schema::FoundMember member = binder.bind(child, above).member;
            return member && member->saveGame == false;
        });
    };
    return !showsUnmarked(object) && !showsUnmarked(list);
}

} // namespace sw
