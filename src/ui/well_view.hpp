// Draws one well: walls, stack, ghost, live piece and the flash of a clear.
#pragma once

#include "layout.hpp"

namespace wallkick {

struct WellOptions {
    bool hidden = false;
    bool effects = false;
    std::optional<Piece> hint{};
};

void draw_well(Canvas& canvas, const Theme& theme, const SideLayout& layout, const Game& game,
               const WellOptions& options);
// Over an earlier draw_well, leaving the walls and the floor as they are.
void redraw_inside(Canvas& canvas, const Theme& theme, const SideLayout& layout, const Game& game,
                   const WellOptions& options);
// The next tick at which a flash changes.
Tick next_flash_change(const Game& game);

// Centred lines in a box across the middle of the well.
void draw_banner(Canvas& canvas, const Theme& theme, const SideLayout& layout, std::string_view title,
                 std::string_view text = {}, const std::vector<KeyHint>& hints = {});

} // namespace wallkick
