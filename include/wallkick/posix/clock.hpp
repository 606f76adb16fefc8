// The clocks, in milliseconds.
#pragma once

#include <cstdint>
#include <limits>

namespace wallkick {

using Millis = std::int64_t;
constexpr Millis forever = std::numeric_limits<Millis>::max();

// Never steps; its zero means nothing.
Millis steady_now();
// Since 1970.
Millis wall_now();

} // namespace wallkick
