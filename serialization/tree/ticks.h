#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Unreal's dates: ticks of 100 ns from 0001-01-01, with no time zone.
namespace sw {

inline constexpr std::int64_t ticksPerSecond = 10'000'000;
inline constexpr std::int64_t unixEpochTicks = 621'355'968'000'000'000;

/// `2024-05-31T18:30:00`, with a fraction where there is one. Nothing outside the years 1 to 9999.
std::optional<std::string> isoFromTicks(std::int64_t ticks);
/// Takes a date alone, or with a time after `T` or a space.
std::optional<std::int64_t> ticksFromIso(std::string_view text);

/// `[-][days.]hh:mm:ss[.fraction]`, exact to the tick.
std::string spanFromTicks(std::int64_t ticks);
/// The seconds may be left out. Nothing for other text, or for a span that is too long.
std::optional<std::int64_t> ticksFromSpan(std::string_view text);

} // namespace sw
