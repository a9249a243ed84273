#pragma once

#include "serialization/schema/binding.h"
#include "serialization/value/engine_rules.h"

/// What a project certainly does not have. Learned facts never object.
namespace sw {

/// To a leaf's value: an entry, tag, asset, class or row that is not there, or a number beyond its limits.
/// It suggests the nearest.
std::optional<Fault> objectionTo(const schema::Binder& binder, const Node& leaf);

/// To a property that was added: the game would not load it.
std::optional<Fault> objectionToProperty(const schema::Binder& binder, const Node& property);

/// Says that `list` has no member of this name, with the nearest; nothing where it may have.
std::optional<Message> whyNoMember(const schema::Binder& binder, const Node& list, std::string_view name);

/// Whether the game writes only the members marked `SaveGame` in this list, as is usual in a record.
bool takesOnlySaveGame(const schema::Binder& binder, const Node& list);

} // namespace sw
