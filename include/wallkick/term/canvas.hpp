// A grid of styled characters: what screens draw on. Anything outside it is clipped.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wallkick {

struct Size {
    int width = 0;
    int height = 0;
    bool holds(Size other) const { return width >= other.width && height >= other.height; }
    bool operator==(const Size&) const = default;
};

// An index into the terminal's palette.
using Colour = std::int16_t;
constexpr Colour default_colour = -1;

struct Style {
    Colour foreground = default_colour;
    Colour background = default_colour;
    bool bold = false;
    bool reverse = false;
    bool operator==(const Style&) const = default;
};

struct Cell {
    char16_t glyph = ' ';
    Style style;
    bool operator==(const Cell&) const = default;
};

class Canvas {
public:
    Canvas() = default;
    explicit Canvas(Size size) : size_(size), cells_(static_cast<std::size_t>(size.width * size.height)) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    std::span<const Cell> row(int y) const { return std::span(cells_).subspan(y * width(), width()); }

    void clear();
    void put(int x, int y, char32_t glyph, Style style = {}) {
        if (x >= 0 && x < width() && y >= 0 && y < height())
            cells_[y * width() + x] = {static_cast<char16_t>(glyph <= 0xffff ? glyph : '?'), style};
    }
    void fill(int x, int y, Size area, char32_t glyph = ' ', Style style = {});
    // UTF-8, one column a character. Returns the column after the text.
    int text(int x, int y, std::string_view utf8, Style style = {});
    // The text ends just before that column.
    void text_right(int end, int y, std::string_view utf8, Style style = {});
    void text_centred(int middle, int y, std::string_view utf8, Style style = {});

private:
    Size size_;
    std::vector<Cell> cells_;
};

int text_width(std::string_view utf8);
// Breaks at spaces where it can.
std::vector<std::string> wrap(std::string_view utf8, int width);

} // namespace wallkick
