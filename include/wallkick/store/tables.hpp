// Stored games as lines of a table, the same on screen and on the command line.
#pragma once

#include "wallkick/store/records.hpp"

namespace wallkick {

struct GameTable {
    bool with_players = false;

    std::string heading() const;
    std::string line(const GameRow& game, int place) const;
};

} // namespace wallkick
