// The built-in opponent.
#pragma once

#include "wallkick/bot/driver.hpp"

#include <memory>

namespace wallkick {

constexpr int cpu_levels = 10;

// Levels run from 1 to cpu_levels. The seed decides the mistakes of the lower ones.
std::unique_ptr<Driver> make_cpu(int level, std::uint64_t seed);

} // namespace wallkick
