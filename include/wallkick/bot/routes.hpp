// The keys that bring the live piece to a placement, from where it is now.
// `fall` is how many rows gravity takes between two keys.
#pragma once

#include "wallkick/bot/situation.hpp"

namespace wallkick {

// The same cells and the same spin, in whichever facing.
bool same_outcome(Placement a, Placement b);

// Every move that keys can still make. The game must have a live piece.
std::vector<Move> moves_in_reach(const Game& game, int fall);

// The first key of a shortest route, which is Hold if the goal is for another shape. Nothing if there is no route.
std::optional<Action> next_key(const Game& game, Placement goal, int fall);

} // namespace wallkick
