// Referees a match between two bots that speak the Tetris Bot Protocol, turn by turn and without gravity.
#pragma once

#include "wallkick/tbp/remote.hpp"

namespace wallkick {

struct ArenaOptions {
    // Each seed is played twice, so that each bot moves first once.
    int games = 20;
    std::uint64_t seed = 0;
    // For A and B: CPU time to think in before each `suggest`, for a bot that thinks until it is asked.
    // A bot is frozen while the other has the turn.
    std::array<int, 2> ponder_ms{};
    Millis timeout = tbp::default_timeout;
    // A game is a draw once each has placed this many.
    int most_pieces = 2000;
};

// Prints progress on standard error and the results on standard output. A forfeit loses the game and ends the match;
// the result is then false. Calls catch_signals(), and throws std::runtime_error if one of them ends the match.
bool run_arena(const std::string& command_a, const std::string& command_b, const ArenaOptions& options);

struct Interval {
    double low = 0;
    double high = 1;
};

// Wilson's 95% interval for the chance of a win.
Interval win_interval(int wins, int losses);

} // namespace wallkick
