#pragma once

#include <QString>

#include <optional>

namespace sw {

/// `[-][days.]hh:mm:ss[.fraction]`, exact to the tick.
QString timespanText(qint64 ticks);
/// The reverse; the seconds may be left out. Nothing for other text, or for a span that is too long.
std::optional<qint64> ticksFromTimespan(const QString& text);

} // namespace sw
