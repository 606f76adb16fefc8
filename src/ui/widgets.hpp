// The parts that screens are made of.
#pragma once

#include "wallkick/play/summary.hpp"
#include "wallkick/ui/shell.hpp"

namespace wallkick {

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    int right() const { return x + width; }
    int bottom() const { return y + height; }
    int middle() const { return x + width / 2; }
};

// No larger than the canvas.
Rect centred(const Canvas& canvas, Size wanted);
// The title goes in the top line. The inside is emptied.
void draw_box(Canvas& canvas, const Theme& theme, Rect box, std::string_view title = {});
// At (x, y), as large as `scale` cells each way.
void draw_cell(Canvas& canvas, int x, int y, const Brush& brush, int scale = 1);
// Returns the row after the text.
int draw_paragraph(Canvas& canvas, Rect area, std::string_view text, Style style = {});
// Labels on the left, values on the right, as many as fit.
void draw_figures(Canvas& canvas, const Theme& theme, Rect area, const std::vector<Figure>& figures);

// A key, and what it does.
struct KeyHint {
    std::string key;
    std::string label;
};

// In one centred line, leaving out those that do not fit.
void draw_hints(Canvas& canvas, const Theme& theme, int y, const std::vector<KeyHint>& hints);
// A title, a line of hints, and between them the area that it returns.
Rect draw_page(Canvas& canvas, const Theme& theme, std::string_view title, const std::vector<KeyHint>& hints);

// The command's first key, short: arrows are drawn as arrows.
std::string key_label(const Settings& settings, Command command);
// "X, Up"
std::string key_list(const Settings& settings, Command command);

// Enter or Space, pressed anew.
bool is_confirm(const Key& key);
// Q and Esc do the same on every page. True if the key was one of them.
bool leave_on(Shell& shell, const Key& key);

// The chosen row of a list, and the part of the list that shows.
struct Selection {
    int index = 0;
    int first = 0;

    // Arrows, J and K, Home, End and the page keys. True if the key was one of them.
    bool move(const Key& key, int count);
    // Scrolls to the chosen row, and returns the end of the rows that show.
    int scroll(int count, int rows);
};

// One row of a list, highlighted from edge to edge if it is chosen.
void draw_row(Canvas& canvas, const Theme& theme, Rect list, int row, std::string_view text, bool chosen,
              Style style = {});

} // namespace wallkick
