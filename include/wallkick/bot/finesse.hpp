// Finesse: how few keys bring a piece over its column, and how many a player took.
#pragma once

#include "wallkick/engine/input.hpp"

#include <span>
#include <vector>

namespace wallkick {

// A shortest way from spawn to above these cells, by taps, moves to the wall and quarter turns.
std::span<const Action> finesse_keys(Piece landed);

// The moves and turns among one piece's actions. A terminal without key releases sends a held key as many taps,
// so a run of taps that ends at the wall counts as one.
int finesse_cost(Shape shape, std::span<const Action> actions);

} // namespace wallkick
