#pragma once

#include "model/edit/editor.h"
#include "model/json/json.h"

/// An export shows a script's object as its members alone. These work out the rest of its declaration.
namespace sw {

bool describesScriptObject(const Json& member);

/// Whether `member` is `object` under another name: it has its class, and most of its members.
bool isRenamedScriptObject(const Node& object, const Json& member);

/// An empty object with the declaration that `member` describes. It is a datablock or a singleton if the
/// script declares the objects of its class so.
Value declarationOf(const ObjectGraph& graph, const Tree& tree, std::string name, const Json& member);

} // namespace sw
