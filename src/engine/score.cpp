#include "wallkick/engine/score.hpp"

#include <algorithm>

namespace wallkick {
namespace {

using BySpinAndLines = std::array<std::array<int, 5>, 3>;

// A T that clears three lines has all four corners filled, so there is no mini triple.
constexpr BySpinAndLines clear_points{{{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}}};
constexpr std::array perfect_points{0, 800, 1200, 1800, 2000};
constexpr int back_to_back_perfect_points = 3200;
constexpr int combo_points = 50;

constexpr BySpinAndLines clear_attack{{{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}}};
constexpr std::array combo_attack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
constexpr int perfect_attack = 10;

} // namespace

int points_for(const Clear& clear, int level) {
    int points = clear_points[index_of(clear.spin)][clear.lines];
    if (clear.back_to_back)
        points += points / 2;
    if (clear.perfect)
        points += clear.lines == 4 && clear.back_to_back ? back_to_back_perfect_points : perfect_points[clear.lines];
    return (points + combo_points * clear.combo) * level;
}

int attack_for(const Clear& clear) {
    if (clear.perfect)
        return perfect_attack;
    const std::size_t combo = std::min<std::size_t>(clear.combo, combo_attack.size() - 1);
    return clear_attack[index_of(clear.spin)][clear.lines] + int{clear.back_to_back} + combo_attack[combo];
}

} // namespace wallkick
