// Positions that each teach one move.
#pragma once

#include "wallkick/replay/recording.hpp"

namespace wallkick {

struct Drill {
    std::string_view name; // progress is stored under it, so it never changes
    std::string_view title;
    std::string_view lesson;
    std::string_view board;
    std::string_view queue;
    // What the last piece must do. Without lines, any perfect clear will do.
    int lines = 0;
    Spin spin = Spin::None;
    // < > move, v to the floor, x z turn, and ! drops.
    std::string_view solution;
};

std::span<const Drill> all_drills();

// "T-spin double"
std::string goal_of(const Drill& drill);
Header drill_game(const Drill& drill);
// Open until the drill's pieces are used up.
Verdict judge_drill(const Drill& drill, const Game& game);
// Played slowly enough to follow.
Recording solution_of(const Drill& drill);

} // namespace wallkick
