#include "layout.hpp"

namespace wallkick {
namespace {

constexpr int spawn_rows = 2;
constexpr int roomy_left = 17;
constexpr int keys_width = 14;
constexpr int gap_between_sides = 4;

struct Plan {
    int scale;
    Panels own;
    std::optional<Panels> other;
};

// Best first. The opponent's panels go before the player's own.
constexpr std::array<Plan, 9> plans{{
    {2, Panels::Roomy, Panels::Roomy},
    {1, Panels::Roomy, Panels::Roomy},
    {1, Panels::Compact, Panels::Compact},
    {1, Panels::Compact, Panels::None},
    {1, Panels::None, Panels::None},
    {2, Panels::Roomy, {}},
    {1, Panels::Roomy, {}},
    {1, Panels::Compact, {}},
    {1, Panels::None, {}},
}};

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

int total_width(const Plan& plan) {
    return side_width(plan.own, plan.scale) +
           (plan.other ? gap_between_sides + side_width(*plan.other, plan.scale) : 0);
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
    const Plan plan = *std::find_if(plans.begin(), plans.end() - 1, [&](const Plan& each) {
        return (sides == 2 || !each.other) &&
               window.holds({total_width(each), each.scale == 1 ? 0 : full_height(each.scale)});
    });
    const int left = left_width(plan.own, plan.scale);
    // A single well is centred itself, where that leaves room for its left panel.
    const int wall = plan.other ? (window.width - total_width(plan)) / 2 + left
                                : std::max((window.width - well_width(plan.scale)) / 2, left);
    Layout layout{{place(window, wall, plan.own, plan.scale)}, {}, floor_row(window, plan.scale) + 1};
    const Rect panel = layout.sides.front().right;
    if (plan.other)
        layout.sides.push_back(place(window, panel.right() + gap_between_sides + left_width(*plan.other, plan.scale),
                                     *plan.other, plan.scale));
    else if (window.width - panel.right() >= keys_width + 2)
        layout.keys = {panel.right() + 2, panel.y, keys_width, panel.height};
    return layout;
}

std::optional<SideLayout> lay_out_well_beside(Size window, int columns) {
    for (const int scale : {2, 1})
        if (window.holds({well_width(scale) + columns, visible_height * scale + 2}))
            return place({window.width, window.height - int{window.height < full_height(scale)}},
                         (window.width - well_width(scale) - columns) / 2, Panels::None, scale);
    return std::nullopt;
}

} // namespace wallkick
