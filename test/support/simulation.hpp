// Drivers at play in simulated time, in which thinking takes none.
#pragma once

#include "wallkick/bot/driver.hpp"

namespace wallkick::test {

struct Contender {
    Game game;
    Driver* driver = nullptr;
};

// Until a game is over or the clock reaches `end`. Two contenders exchange garbage.
void simulate(std::span<Contender> contenders, Tick end);

constexpr Rules versus_rules{.levelling = Levelling::Time};

// The share of rounds that one level of the CPU wins against another.
double share_of_wins(int level, int other_level, int rounds);

} // namespace wallkick::test
