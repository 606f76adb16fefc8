// What a player sees of a game, which is all that a bot is told.
#pragma once

#include "wallkick/bot/placements.hpp"
#include "wallkick/engine/game.hpp"

#include <bitset>

namespace wallkick {

using ShapeSet = std::bitset<all_shapes.size()>;

struct Move {
    Placement placement;
    bool hold = false; // whether to press hold first
    bool operator==(const Move&) const = default;
};

struct Situation {
    Board board;
    std::vector<Shape> queue; // the live piece, then the previews
    std::optional<Shape> held;
    ShapeSet drawn; // from the bag that is open at the end of the queue
    Streak streak;
    int incoming = 0;
    bool can_hold = true; // this piece
    bool has_hold = true; // the later ones
    MoveRules rules;
    // No attack is expected, so a higher stack is worth its risk.
    bool calm = false;

    // The piece that pressing hold would bring, if hold is allowed and the piece is in view.
    std::optional<Shape> after_hold() const;
    // Adds a piece to the end of the queue.
    void reveal(Shape shape);
    // Locks the live piece or, if the shape is another, after_hold(). Raises no garbage.
    void play(Placement placement);
};

// The game must have a live piece.
Situation situation_of(const Game& game);

// Every move from the spawn position, if there were no gravity.
std::vector<Move> moves_from_spawn(const Situation& situation);

// After this many pieces without an attack, a bot takes its situation for calm.
constexpr int pieces_until_calm = 40;

} // namespace wallkick
