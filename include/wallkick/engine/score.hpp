// What a lock is worth, in points and in garbage.
#pragma once

#include "wallkick/engine/types.hpp"

namespace wallkick {

// What earlier locks leave to the next.
struct Streak {
    int combo = 0;             // locks in a row that cleared lines
    bool back_to_back = false; // the last clear was four lines or a spin
    bool operator==(const Streak&) const = default;
};

struct Clear {
    int lines = 0;
    int combo = 0; // the first clear of a run is 0
    Spin spin = Spin::None;
    bool back_to_back = false;
    bool perfect = false;
};

// Judges a lock, and moves the streak on.
constexpr Clear judge(Streak& streak, int lines, Spin spin, bool board_empty) {
    if (lines == 0) {
        streak.combo = 0;
        return {.spin = spin};
    }
    const bool difficult = lines == 4 || spin != Spin::None;
    const Clear clear{lines, streak.combo, spin, difficult && streak.back_to_back, board_empty};
    streak = {streak.combo + 1, difficult};
    return clear;
}

int points_for(const Clear& clear, int level);
// Garbage lines, before cancelling.
int attack_for(const Clear& clear);

} // namespace wallkick
