// How things look, given the settings and what the terminal can do.
#pragma once

#include "wallkick/store/settings.hpp"
#include "wallkick/term/canvas.hpp"

namespace wallkick {

// A cell of the well is two characters.
struct Brush {
    char16_t left = ' ';
    char16_t right = ' ';
    Style style{};
};

struct Theme {
    std::array<Brush, 8> minos; // by Mino
    std::array<Brush, 7> ghosts;
    std::array<Brush, 7> previews;
    Cell guide;
    Brush spent; // the held piece while hold cannot be used, and a lost stack
    Brush flash;
    Brush hint;
    Brush meter;
    Style frame;
    Style label;
    Style strong;
    Style accent;
    Style good;
    Style bad;
    Style selected;
};

Theme make_theme(const Settings& settings, int terminal_colours);
// For a slow link: only blocks in the well keep their colours, which halves the largest frames.
Theme thrifty(Theme theme);

} // namespace wallkick
