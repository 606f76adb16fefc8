// Something that plays a game in real time by pressing its keys, from inside the one loop.
#pragma once

#include "wallkick/engine/game.hpp"

#include <string>

namespace wallkick {

class Driver {
public:
    virtual ~Driver() = default;

    // Thinks for at most one short slice, and returns the key that is due at game.now(), if any.
    // The caller applies it. Between calls the game may advance, lock a piece or receive garbage.
    virtual std::optional<Action> poll(const Game& game) = 0;
    // When to poll next: game.now() while there is thinking to do, `never` while only descriptor() can help.
    virtual Tick next_poll(const Game& game) const = 0;
    // Polling is also due when this is readable. Negative if there is none.
    virtual int descriptor() const { return -1; }
    // The next poll sees another game, or this one at an earlier time.
    virtual void reset() = 0;
    // Why it cannot go on, in one line fit for the screen. Empty while it can.
    virtual std::string failure() const { return {}; }
};

} // namespace wallkick
