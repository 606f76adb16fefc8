// Presses the keys to a goal one by one, at a player's pace.
#pragma once

#include "wallkick/bot/routes.hpp"

namespace wallkick {

// All but due() need a game with a live piece.
class Hands {
public:
    // The least time that a piece takes, unless gravity locks it sooner.
    explicit Hands(Tick piece_time) : piece_time_(piece_time) {}

    // Call first in every poll. True, and the goal is dropped, if the piece is a new one.
    bool notice(const Game& game);
    // When there is next something to notice or to press.
    Tick due(const Game& game) const;

    std::vector<Move> moves_in_reach(const Game& game) const;
    void aim(std::optional<Placement> goal) { goal_ = goal; }
    bool aiming() const { return goal_.has_value(); }
    // Call when aiming and due. The route is found anew for each key; the goal is dropped if there is none left.
    std::optional<Action> press(const Game& game);

    void reset() { pieces_ = -1; }

private:
    Tick key_time(const Game& game) const;
    int fall(const Game& game) const;

    Tick piece_time_;
    int pieces_ = -1; // locked before the live one
    int keys_ = 0;    // pressed for it
    Tick next_key_at_ = 0;
    Tick drop_at_ = 0;
    std::optional<Placement> goal_;
};

} // namespace wallkick
