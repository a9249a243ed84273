#pragma once

#include "model/titles/plain_text.h"
#include "serialization/format/open_options.h"
#include "serialization/tree/tree.h"

namespace sw {

/// One line for a reader, in constant time: `60.65`, `Desc_Berry_C`, `Hard`, `14 elements`, and for a struct
/// its title or its first members by name. It is not for reading back. The schema gives enums' display names.
QString shortValue(const Node& node, const schema::Schema* schema = nullptr);
/// A map entry's key, or an element's name or id; empty where only its position tells it.
QString shortIdentity(const Node& element, const schema::Schema* schema = nullptr);
/// shortValue() for a row that shows the shortIdentity() too, which it does not repeat.
QString shortContent(const Node& node, const schema::Schema* schema = nullptr);

/// The member of a struct that exists only to wrap it, as a gameplay tag does its name; else a null node.
/// A struct that has one member because the others have their defaults is no wrapper.
Node wrappedValue(const Node& node);
/// The array of a gameplay tag container; else a null node.
Node tagList(const Node& node);
/// The leaf that says all that `node` does, through texts, references and wrappers; else a null node.
Node soleLeaf(const Node& node);

/// Whether a string leaf holds the path of an asset, a class or an object.
bool holdsPath(const Node& leaf);

} // namespace sw
