// The bot's advice for the live piece, from where it is now, in a game without gravity.
#pragma once

#include "wallkick/bot/search.hpp"

namespace wallkick {

class Hint {
public:
    // The game must have a live piece.
    explicit Hint(const Game& game);

    // Thinks for one short slice. False once there is nothing left to think about.
    bool think() { return search_.run_slice(); }
    // The best so far.
    Move move() const { return *search_.best(); }

private:
    Search search_;
};

} // namespace wallkick
