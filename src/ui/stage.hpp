// Draws a game as everyone sees it, whether played, replayed or watched: the wells and all beside them.
#pragma once

#include "well_view.hpp"

namespace wallkick {

struct Scene {
    const Header& header;
    std::vector<const Game*> games;
    std::vector<Seat> seats;
    bool hidden = false;
    std::optional<Piece> hint{};
    std::string title{};                // if not the mode's
    bool own_figures = true;            // the mode's score, lines and time
    std::vector<Figure> figures{};      // beyond the mode's own
    std::string note{};                 // beside the first well, in place of the last clear
    std::vector<KeyHint> keys{};        // where room is short, the last are kept
    std::vector<std::string> remarks{}; // under the keys
};

// The recording as it stands.
Scene scene_of(const Recording& recording);

class Stage {
public:
    Layout draw(Canvas& canvas, const Shell& shell, const Scene& scene);
    // Redraws the inside of the first well, if nothing but its live piece seems to have changed since draw().
    bool touch_up(Canvas& canvas, const Shell& shell, const Game& game) const;
    // The next tick at which time alone changes what is drawn, apart from the game's own events.
    Tick next_change(const Game& game, std::size_t side = 0) const;

private:
    void draw_panels(Canvas& canvas, const Theme& theme, const SideLayout& place, const Scene& scene, std::size_t side);

    struct Drawn {
        SideLayout place;
        WellOptions options;
        std::int64_t score = 0;
        unsigned dealt = 0;
        bool can_hold = false;
        Tick until = 0;
    };

    Drawn drawn_;
    std::array<Lock, 2> named_{}; // each side's last lock that was worth a name
};

// Facing north, centred in a space of four by two cells.
void draw_preview(Canvas& canvas, int x, int y, Shape shape, const Brush& brush, int scale = 1);

// "Sprint", "Marathon (practice)"
std::string title_of(const Header& header);

} // namespace wallkick
