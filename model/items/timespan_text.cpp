#include "model/items/timespan_text.h"

#include "serialization/tree/ticks.h"

#include <QRegularExpression>
#include <limits>

namespace sw {
namespace {

constexpr quint64 secondsPerDay = 86'400;
constexpr int fractionDigits = 7;

QString padded(quint64 number, int width)
{
    return QString::number(number).rightJustified(width, u'0');
}

} // namespace

QString timespanText(qint64 ticks)
{
    const quint64 length = ticks < 0 ? 0 - static_cast<quint64>(ticks) : static_cast<quint64>(ticks);
    const quint64 seconds = length / ticksPerSecond;
    QString text =
        QStringLiteral("%1:%2:%3")
            .arg(padded(seconds / 3600 % 24, 2), padded(seconds / 60 % 60, 2), padded(seconds % 60, 2));
    if (seconds >= secondsPerDay)
        text.prepend(QString::number(seconds / secondsPerDay) + u'.');
    if (length % ticksPerSecond != 0) {
        text += u'.' + padded(length % ticksPerSecond, fractionDigits);
        while (text.endsWith(u'0'))
            text.chop(1);
    }
    return ticks < 0 ? u'-' + text : text;
}

std::optional<qint64> ticksFromTimespan(const QString& text)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(
        R"(([-+]?)(?:(\d{1,8})\.)?(\d{1,6}):([0-5]?\d)(?::([0-5]?\d)(?:\.(\d{1,7}))?)?)"));
    const QRegularExpressionMatch match = pattern.match(text.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    const auto number = [&match](int group) { return match.captured(group).toULongLong(); };
    const quint64 seconds = number(2) * secondsPerDay + number(3) * 3600 + number(4) * 60 + number(5);
    const quint64 fraction = match.captured(6).leftJustified(fractionDigits, u'0').toULongLong();
    const bool isNegative = match.captured(1) == u"-";
    const quint64 longest = static_cast<quint64>(std::numeric_limits<qint64>::max()) + (isNegative ? 1 : 0);
    if (seconds > (longest - fraction) / ticksPerSecond)
        return std::nullopt;
    const quint64 length = seconds * ticksPerSecond + fraction;
    return static_cast<qint64>(isNegative ? 0 - length : length);
}

} // namespace sw
