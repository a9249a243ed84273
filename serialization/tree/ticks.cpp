#include "serialization/tree/ticks.h"

#include "serialization/archive/unicode.h"

#include <algorithm>
#include <chrono>

namespace sw {
namespace {

constexpr std::int64_t ticksPerDay = 86'400 * ticksPerSecond;
constexpr std::int64_t unixEpochDay = unixEpochTicks / ticksPerDay;
constexpr std::int64_t daysToYear10000 = 3'652'059;
constexpr std::string_view zeroDate = "0000-00-00T00:00:00.0000000";

std::string padded(std::int64_t number, std::size_t width)
{
    const std::string digits = std::to_string(number);
    return std::string(width - digits.size(), '0') + digits;
}

/// `18:30:00`, with a fraction where there is one.
std::string timeOfDay(std::int64_t ticks)
{
    const std::int64_t second = ticks / ticksPerSecond;
    std::string text =
        padded(second / 3600, 2) + ':' + padded(second / 60 % 60, 2) + ':' + padded(second % 60, 2);
    if (ticks % ticksPerSecond != 0) {
        text += '.' + padded(ticks % ticksPerSecond, 7);
        text.resize(text.find_last_not_of('0') + 1);
    }
    return text;
}

} // namespace

std::optional<std::string> isoFromTicks(std::int64_t ticks)
{
    using namespace std::chrono;
    if (ticks < 0 || ticks / ticksPerDay >= daysToYear10000)
        return std::nullopt;
    const year_month_day date{sys_days{days{ticks / ticksPerDay - unixEpochDay}}};
    return padded(int{date.year()}, 4) + '-' + padded(unsigned{date.month()}, 2) + '-'
        + padded(unsigned{date.day()}, 2) + 'T' + timeOfDay(ticks % ticksPerDay);
}

std::optional<std::int64_t> ticksFromIso(std::string_view text)
{
    using namespace std::chrono;
    std::string full(trimmed(text));
    const std::size_t size = full.size();
    if (size != 10 && size != 16 && size != 19 && (size < 21 || size > zeroDate.size()))
        return std::nullopt;
    full += zeroDate.substr(size);
    if (full[10] == ' ')
        full[10] = 'T';
    for (std::size_t at = 0; at < full.size(); ++at) {
        if (zeroDate[at] == '0' ? full[at] < '0' || full[at] > '9' : full[at] != zeroDate[at])
            return std::nullopt;
    }
    const auto field = [&full](std::size_t at, std::size_t width) {
        return std::stoi(full.substr(at, width));
    };
    const year_month_day date = year{field(0, 4)} / field(5, 2) / field(8, 2);
    if (!date.ok() || field(0, 4) == 0 || field(11, 2) > 23 || field(14, 2) > 59 || field(17, 2) > 59)
        return std::nullopt;
    const std::int64_t second = field(11, 2) * 3600 + field(14, 2) * 60 + field(17, 2);
    return (sys_days{date}.time_since_epoch().count() + unixEpochDay) * ticksPerDay + second * ticksPerSecond
        + field(20, 7);
}

std::string spanFromTicks(std::int64_t ticks)
{
    const std::int64_t days = std::abs(ticks / ticksPerDay);
    return (ticks < 0 ? "-" : "") + (days > 0 ? std::to_string(days) + '.' : "")
        + timeOfDay(std::abs(ticks % ticksPerDay));
}

std::optional<std::int64_t> ticksFromSpan(std::string_view text)
{
    text = trimmed(text);
    const auto take = [&text](char mark) { return text.starts_with(mark) && (text.remove_prefix(1), true); };
    bool isWellFormed = true;
    const auto digits = [&](std::size_t most) {
        const std::size_t count = std::min(text.find_first_not_of("0123456789"), text.size());
        isWellFormed = isWellFormed && count > 0 && count <= most;
        const std::string taken(isWellFormed ? text.substr(0, count) : "0");
        text.remove_prefix(count);
        return taken;
    };
    const bool isNegative = !take('+') && take('-');
    const std::uint64_t days = text.find('.') < text.find(':') ? std::stoull(digits(8)) : 0;
    take('.');
    const std::uint64_t hours = std::stoull(digits(6));
    const std::uint64_t minutes = take(':') ? std::stoull(digits(2)) : 60;
    const bool hasSeconds = take(':');
    const std::uint64_t seconds = hasSeconds ? std::stoull(digits(2)) : 0;
    const std::uint64_t fraction =
        hasSeconds && take('.') ? std::stoull((digits(7) + "000000").substr(0, 7)) : 0;
    const std::uint64_t whole = ((days * 24 + hours) * 60 + minutes) * 60 + seconds;
    const std::uint64_t longest = std::uint64_t{INT64_MAX} + (isNegative ? 1 : 0);
    if (!isWellFormed || !text.empty() || minutes > 59 || seconds > 59
        || whole > (longest - fraction) / ticksPerSecond)
        return std::nullopt;
    const std::uint64_t length = whole * ticksPerSecond + fraction;
    return static_cast<std::int64_t>(isNegative ? 0 - length : length);
}

} // namespace sw
