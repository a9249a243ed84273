#pragma once

#include "serialization/tree/tree.h"

#include <QStringList>

/// How nodes are worded in views. Each takes constant time, however large the node.
namespace sw {

/// Its label; for an element, its number and what identifies it; for a map entry, its key.
QString displayName(const Node& node);
/// One line, cut short: `12.5`, `X 1  Y 2  Z 3`, `2024-05-31 18:30:00`, `14 elements`.
QString displayValue(const Node& node);
QString displayType(const Node& node);
/// Rich text, escaped: the stored name, the type, the whole value and the shape's note.
QString nodeToolTip(const Node& node);

/// `1 byte`, `45,881 bytes`.
QString byteCountText(qint64 bytes);
/// The same, but `44.8 KiB` from 1,024 on.
QString sizeText(qint64 bytes);

/// Text from a save on one line, with control characters made visible, cut to `limit` characters.
QString singleLine(std::string_view text, int limit = 300);
/// Plain text as a tooltip that Qt cannot take for markup.
QString plainToolTip(const QString& text);
/// The last part of a class or object path: `/Game/BP_Door.BP_Door_C` is `BP_Door_C`.
QString shortName(std::string_view path);

} // namespace sw
