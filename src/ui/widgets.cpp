#include "widgets.hpp"

namespace wallkick {

constexpr Size page_size{76, 30};

Rect centred(const Canvas& canvas, Size wanted) {
    const int width = std::min(wanted.width, canvas.width());
    const int height = std::min(wanted.height, canvas.height());
    return {(canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height};
}

void draw_box(Canvas& canvas, const Theme& theme, Rect box, std::string_view title) {
    canvas.fill(box.x, box.y, {box.width, box.height}, U'─', theme.frame);
    canvas.fill(box.x, box.y + 1, {box.width, box.height - 2}, U'│', theme.frame);
    canvas.fill(box.x + 1, box.y + 1, {box.width - 2, box.height - 2});
    canvas.put(box.x, box.y, U'┌', theme.frame);
    canvas.put(box.right() - 1, box.y, U'┐', theme.frame);
    canvas.put(box.x, box.bottom() - 1, U'└', theme.frame);
    canvas.put(box.right() - 1, box.bottom() - 1, U'┘', theme.frame);
    if (!title.empty())
        canvas.text_centred(box.middle(), box.y, " " + std::string(title) + " ", theme.label);
}

void draw_cell(Canvas& canvas, int x, int y, const Brush& brush, int scale) {
    for (int dy = 0; dy < scale; ++dy)
        for (int dx = 0; dx < 2 * scale; ++dx)
            canvas.put(x + dx, y + dy, dx % 2 == 0 ? brush.left : brush.right, brush.style);
}

int draw_paragraph(Canvas& canvas, Rect area, std::string_view text, Style style) {
    for (const std::string& line : wrap(text, area.width))
        canvas.text(area.x, area.y++, line, style);
    return area.y;
}

void draw_figures(Canvas& canvas, const Theme& theme, Rect area, const std::vector<Figure>& figures) {
    for (int row = 0; row < std::min<int>(area.height, static_cast<int>(figures.size())); ++row) {
        canvas.text(area.x, area.y + row, figures[row].label, theme.label);
        canvas.text_right(area.right(), area.y + row, figures[row].value);
    }
}

void draw_hints(Canvas& canvas, const Theme& theme, int y, const std::vector<KeyHint>& hints) {
    constexpr int gap = 3;
    int width = -gap;
    std::size_t count = 0;
    for (; count < hints.size(); ++count) {
        const int more = gap + text_width(hints[count].key) + 1 + text_width(hints[count].label);
        if (width + more > canvas.width())
            break;
        width += more;
    }
    int x = (canvas.width() - width) / 2;
    for (const KeyHint& hint : std::span(hints).first(count))
        x = canvas.text(canvas.text(x, y, hint.key, theme.strong) + 1, y, hint.label, theme.label) + gap;
}

Rect draw_page(Canvas& canvas, const Theme& theme, std::string_view title, const std::vector<KeyHint>& hints) {
    const Rect page = centred(canvas, {std::min(page_size.width, canvas.width() - 2), page_size.height});
    canvas.fill(page.x, page.y, {page.width, 1}, U'─', theme.frame);
    canvas.text_centred(page.middle(), page.y, " " + std::string(title) + " ", theme.accent);
    draw_hints(canvas, theme, page.bottom() - 1, hints);
    return {page.x, page.y + 2, page.width, page.height - 4};
}

std::string key_label(const Settings& settings, Command command) {
    const auto& chords = settings.keys.of(command);
    if (chords.empty())
        return "-";
    constexpr std::array arrows{"↑", "↓", "→", "←"};
    const Chord first = chords.front();
    const bool arrow = first == Chord{first.code} && first.code - keys::up < arrows.size();
    return arrow ? arrows[first.code - keys::up] : chord_name(first);
}

std::string key_list(const Settings& settings, Command command) {
    std::string list;
    for (const Chord chord : settings.keys.of(command))
        list += (list.empty() ? "" : "  ") + chord_name(chord);
    return list.empty() ? "(no key)" : list;
}

bool is_confirm(const Key& key) {
    return key.stroke == Stroke::Press && (key.is(keys::enter) || key.is(keys::space));
}

bool leave_on(Shell& shell, const Key& key) {
    if (key.stroke != Stroke::Press)
        return false;
    if (key.is('q'))
        shell.quit();
    else if (key.is(keys::escape))
        shell.back();
    else
        return false;
    return true;
}

bool Selection::move(const Key& key, int count) {
    constexpr int page = 10;
    if (key.is(keys::up) || key.is('k'))
        index = index > 0 ? index - 1 : count - 1;
    else if (key.is(keys::down) || key.is('j'))
        index = index + 1 < count ? index + 1 : 0;
    else if (key.is(keys::page_up) || key.is(keys::page_down))
        index += key.is(keys::page_up) ? -page : page;
    else if (key.is(keys::home) || key.is(keys::end))
        index = key.is(keys::home) ? 0 : count;
    else
        return false;
    index = std::clamp(index, 0, std::max(count - 1, 0));
    return true;
}

int Selection::scroll(int count, int rows) {
    rows = std::max(rows, 1);
    index = std::clamp(index, 0, std::max(count - 1, 0));
    first = std::clamp(std::min(first, count - rows), std::max(index - rows + 1, 0), index);
    return std::min(first + rows, count);
}

void draw_row(Canvas& canvas, const Theme& theme, Rect list, int row, std::string_view text, bool chosen, Style style) {
    if (chosen)
        canvas.fill(list.x, list.y + row, {list.width, 1}, ' ', theme.selected);
    // The mark is for terminals, and screen readers, that show no highlight.
    canvas.text(list.x, list.y + row, (chosen ? "> " : "  ") + std::string(text), chosen ? theme.selected : style);
}

} // namespace wallkick
