#pragma once
#include "serialization/tree/ticks.h"

#include <QString>

namespace sw {

inline QString timespanText(qint64 ticks)
{
    return QString::fromStdString(spanFromTicks(ticks));
}

inline std::optional<qint64> ticksFromTimespan(const QString& text)
{
    return ticksFromSpan(text.toStdString());
}

} // namespace sw
