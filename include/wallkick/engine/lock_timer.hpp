// When a resting piece locks, in the extended, infinite and step styles.
#pragma once

#include "wallkick/engine/rules.hpp"

namespace wallkick {

class LockTimer {
public:
    LockTimer() = default;
    LockTimer(LockDown style, Tick delay) : style_(style), delay_(delay), left_(delay) {}

    // Call after each change of position. `moved` means by a shift or a rotation, not by a fall.
    void update(Tick now, int bottom_row, bool is_resting, bool moved);
    Tick deadline() const { return deadline_; }
    // Whether the piece has used up its moves, and so locks as soon as it rests.
    bool spent() const { return moves_ >= most_moves; }

private:
    static constexpr int most_moves = 15;

    LockDown style_ = LockDown::Manual;
    Tick delay_ = 0;
    Tick left_ = 0;
    Tick deadline_ = never;
    int lowest_row_ = board_height;
    int moves_ = 0;
    bool touched_ = false;
};

} // namespace wallkick
