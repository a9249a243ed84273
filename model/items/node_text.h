#pragma once

#include "model/titles/short_value.h"
#include "serialization/tree/tree.h"

#include <QStringList>

/// How nodes are worded in views. Each takes constant time, however large the node.
namespace sw {

/// Its label; for an element, its number and what identifies it; for a map entry, its key.
QString displayName(const Node& node);
/// The same, with the display names of the enums in a key.
QString displayName(const Node& node, const schema::Schema* schema);
/// One line, cut short: `12.5`, `X 1  Y 2  Z 3`, `2024-05-31 18:30:00`, `14 elements`.
/// Unlike shortValue(), it has all the digits of a number and the whole of a path.
QString displayValue(const Node& node);
QString displayType(const Node& node);
/// Rich text, escaped: the stored name, the type, the whole value and the shape's note.
QString nodeToolTip(const Node& node);
/// The same, followed by lines of plain text.
QString nodeToolTip(const Node& node, const QStringList& remarks);

/// Plain text as a tooltip that Qt cannot take for markup.
QString plainToolTip(const QString& text);

} // namespace sw
