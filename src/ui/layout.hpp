// Where the wells and their panels go in a window of a given size.
#pragma once

#include "widgets.hpp"

namespace wallkick {

// The well with its walls and floor, and nothing else.
constexpr Size least_well_size{2 * board_width + 2, visible_height + 1};

enum class Panels : std::uint8_t { None, Compact, Roomy };

struct SideLayout {
    int scale = 1;
    Panels panels = Panels::None;
    Rect well; // the visible cells, inside the walls
    Rect left;
    Rect right;

    int x_of(int column) const { return well.x + 2 * scale * column; }
    int y_of(int row) const { return well.bottom() - scale * (row + 1); }
};

struct Layout {
    std::vector<SideLayout> sides; // fewer than asked for if they do not fit
    Rect keys;                     // no width if there is no room
    int status_row = 0;
};

Layout lay_out(Size window, std::size_t sides);
// A well with that many columns free on its right, and the status line under it. Nothing if it does not fit.
std::optional<SideLayout> lay_out_well_beside(Size window, int columns);

} // namespace wallkick
