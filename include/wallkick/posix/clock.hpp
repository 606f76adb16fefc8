// The clocks, in milliseconds.
#pragma once

#include <cstdint>
#include <limits>
#include <string>

namespace wallkick {

using Millis = std::int64_t;
constexpr Millis forever = std::numeric_limits<Millis>::max();

// Never steps; its zero means nothing.
Millis steady_now();
// Since 1970.
Millis wall_now();

// A wall time in the local zone, by a strftime pattern.
std::string format_local(Millis wall_time, const char* pattern);
// YYYY-MM-DD in UTC, so that it is one day for all.
std::string today();

} // namespace wallkick
