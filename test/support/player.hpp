// A plain player for tests and benchmarks: it keeps the stack low with hard drops.
#pragma once

#include "wallkick/play/session.hpp"

namespace wallkick::test {

// The keys for the live piece, the hard drop included.
std::vector<Action> plan_piece(const Game& game);
// As the default keys send them, on a terminal without releases.
std::string as_typed(const std::vector<Action>& actions);

// Until that tick or the end of the game, with one key every `gap` ticks.
void play_until(Session& session, Tick end, Tick gap = 100);

// Any valid input but Resign; mostly moves.
Input random_input(Random& random);

// The board as Pty::stack gives it.
std::string filled_cells(const Game& game);

} // namespace wallkick::test
