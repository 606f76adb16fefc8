#include "wallkick/bot/hint.hpp"

#include "wallkick/bot/routes.hpp"

namespace wallkick {

Hint::Hint(const Game& game) : search_({.depth = full_depth, .width = 250}) {
    Situation situation = situation_of(game);
    situation.calm = true;
    search_.start(situation, moves_in_reach(game, 0));
}

} // namespace wallkick
