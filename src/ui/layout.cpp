#include "layout.hpp"

namespace wallkick {
namespace {

constexpr int spawn_rows = 2;
constexpr int roomy_left = 17;
constexpr int keys_width = 14;
constexpr int gap_between_sides = 4;

int well_width(int scale) {
    return 2 * board_width * scale + 2;
}

int full_height(int scale) {
    return (visible_height + spawn_rows) * scale + 2; // with the floor and the status line
}

// With the gap to the wall.
int right_width(Panels panels, int scale) {
    return panels == Panels::None ? 0 : 8 * scale + (panels == Panels::Roomy ? 5 : 0);
}

int left_width(Panels panels, int scale) {
    return panels == Panels::Roomy ? std::max(roomy_left + 1, right_width(panels, scale)) : right_width(panels, scale);
}

int side_width(Panels panels, int scale) {
    return left_width(panels, scale) + well_width(scale) + right_width(panels, scale);
}

int total_width(Panels panels, int scale, int sides) {
    return sides * side_width(panels, scale) + (sides - 1) * gap_between_sides;
}

// A low window gives up the status line first, then the spawn rows.
int floor_row(Size window, int scale) {
    const int spare = window.height - full_height(scale);
    return spare >= 0 ? spare / 2 + full_height(scale) - 2 : window.height - 1;
}

SideLayout place(Size window, int wall_x, Panels panels, int scale) {
    const int height = visible_height * scale;
    const Rect well{wall_x + 1, floor_row(window, scale) - height, well_width(scale) - 2, height};
    const int gap = panels == Panels::Roomy ? 1 : 0;
    const int left = left_width(panels, scale);
    return {scale,
            panels,
            well,
            {wall_x - left, well.y, left - gap, height + 1},
            {well.right() + 1 + gap, well.y, right_width(panels, scale) - gap, height + 1}};
}

} // namespace

Layout lay_out(Size window, std::size_t sides) {
    int count = static_cast<int>(sides);
    if (window.width < total_width(Panels::None, 1, count))
        count = 1;
    const int scale = window.holds({total_width(Panels::Roomy, 2, count), full_height(2)}) ? 2 : 1;
    const auto fits = [&](Panels panels) { return window.width >= total_width(panels, scale, count); };
    const Panels panels = fits(Panels::Roomy) ? Panels::Roomy : fits(Panels::Compact) ? Panels::Compact : Panels::None;

    // A single well is centred itself, where that leaves room for its left panel.
    const int first_wall = count == 1
                               ? std::max((window.width - well_width(scale)) / 2, left_width(panels, scale))
                               : (window.width - total_width(panels, scale, count)) / 2 + left_width(panels, scale);
    Layout layout;
    for (int side = 0; side < count; ++side)
        layout.sides.push_back(
            place(window, first_wall + side * (side_width(panels, scale) + gap_between_sides), panels, scale));
    const Rect& last = layout.sides.back().right;
    if (count == 1 && window.width - last.right() >= keys_width + 2)
        layout.keys = {last.right() + 2, last.y, keys_width, last.height};
    layout.status_row = floor_row(window, scale) + 1;
    return layout;
}

SideLayout lay_out_well(Size window, int x) {
    return place(window, x, Panels::None, 1);
}

} // namespace wallkick
