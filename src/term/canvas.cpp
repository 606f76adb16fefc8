#include "wallkick/term/canvas.hpp"

#include "wallkick/engine/text.hpp"

#include <algorithm>
#include <cstring>

namespace wallkick {

void Canvas::clear() {
    if (cells_.empty())
        return;
    // Copying the first row is several times quicker than assigning each cell, and this runs for every key.
    std::fill_n(cells_.begin(), width(), Cell{});
    for (int y = 1; y < height(); ++y)
        std::memcpy(&cells_[y * width()], cells_.data(), row(0).size_bytes());
}

void Canvas::fill(int x, int y, Size area, char32_t glyph, Style style) {
    const int left = std::clamp(x, 0, width());
    const int count = std::clamp(x + area.width, left, width()) - left;
    for (int row = std::max(y, 0); row < std::min(y + area.height, height()); ++row)
        std::fill_n(cells_.begin() + row * width() + left, count, Cell{static_cast<char16_t>(glyph), style});
}

int Canvas::text(int x, int y, std::string_view utf8, Style style) {
    while (!utf8.empty())
        put(x++, y, take_utf8(utf8), style);
    return x;
}

void Canvas::text_right(int end, int y, std::string_view utf8, Style style) {
    text(end - text_width(utf8), y, utf8, style);
}

void Canvas::text_centred(int middle, int y, std::string_view utf8, Style style) {
    text(std::max(middle - (text_width(utf8) + 1) / 2, 0), y, utf8, style);
}

int text_width(std::string_view utf8) {
    int width = 0;
    for (; !utf8.empty(); ++width)
        take_utf8(utf8);
    return width;
}

std::vector<std::string> wrap(std::string_view utf8, int width) {
    std::vector<std::string> lines;
    while (!utf8.empty()) {
        std::string_view rest = utf8;
        for (int column = 0; column < std::max(width, 1) && !rest.empty(); ++column)
            take_utf8(rest);
        const std::size_t fitting = utf8.size() - rest.size();
        const std::size_t space = rest.empty() ? std::string_view::npos : utf8.rfind(' ', fitting);
        lines.emplace_back(utf8.substr(0, std::min(space, fitting)));
        utf8.remove_prefix(space == std::string_view::npos ? fitting : space + 1);
    }
    return lines;
}

} // namespace wallkick
