#include "well_view.hpp"

#include <bit>

namespace wallkick {
namespace {

constexpr int shown_rows = visible_height + 2;
constexpr int danger_height = 16;
constexpr Tick wall_flash = 150;
constexpr int wipe_steps = 3;

// During a line-clear delay the rows are shown where they were, though the engine has removed them.
bool in_clear_delay(const Game& game) {
    const Lock& lock = game.last_lock();
    return lock.cleared_rows != 0 && !game.over() && game.now() < lock.tick + game.rules().clear_delay;
}

Tick wipe_step_length(const Game& game) {
    return (game.rules().clear_delay + wipe_steps - 1) / wipe_steps;
}

class WellPainter {
public:
    WellPainter(Canvas& canvas, const Theme& theme, const SideLayout& layout, const Game& game)
        : canvas_(canvas), theme_(theme), layout_(layout), game_(game) {}

    void walls() {
        const Rect& well = layout_.well;
        canvas_.fill(well.x, well.bottom(), {well.width, 1}, U'─', theme_.frame);
        canvas_.put(well.x - 1, well.bottom(), U'└', theme_.frame);
        canvas_.put(well.right(), well.bottom(), U'┘', theme_.frame);
        const bool danger = game_.board().height() >= danger_height && !game_.over();
        for (int row = 0; row < visible_height; ++row) {
            const bool alarm = danger && row >= danger_height - 1;
            wall_pair(row, alarm ? '!' : U'│', alarm ? theme_.bad : theme_.frame);
        }
        for (int row = 0; row < std::min(game_.incoming(), visible_height); ++row)
            canvas_.fill(well.x - 1, layout_.y_of(row), {1, layout_.scale}, ' ', theme_.meter.style);
    }

    // A dotted line after every second column: enough to aim by, and each dot that a piece uncovers costs bytes.
    void guide() {
        for (int row = 0; row < visible_height; ++row)
            for (int column = 2; column < board_width; column += 2)
                canvas_.put(layout_.x_of(column) - 1, layout_.y_of(row), theme_.guide.glyph, theme_.guide.style);
    }

    void stack(bool effects) {
        const RowSet gaps = in_clear_delay(game_) ? game_.last_lock().cleared_rows : 0;
        const bool lost = game_.over() && game_.outcome() != Outcome::Won;
        for (int row = 0, source = 0; row < shown_rows; ++row) {
            if ((gaps >> row & 1) != 0) {
                if (effects)
                    wipe(row);
                continue;
            }
            for (unsigned filled = game_.board().rows[source]; filled != 0; filled &= filled - 1) {
                const int column = std::countr_zero(filled);
                cell({column, row}, lost ? theme_.spent : theme_.minos[index_of(game_.matrix().at({column, source}))]);
            }
            ++source;
        }
    }

    // With no delay to flash the rows in, the walls beside them do it.
    void flash_walls() {
        const Lock& lock = game_.last_lock();
        if (game_.over() || game_.rules().clear_delay > 0 || game_.now() >= lock.tick + wall_flash)
            return;
        for (int row = 0; row < visible_height; ++row)
            if ((lock.cleared_rows >> row & 1) != 0)
                wall_pair(row, theme_.flash.left, theme_.flash.style);
    }

    void piece(Piece shown, const Brush& brush) {
        for (const Point point : cells_of(shown))
            cell(point, brush);
    }

private:
    void cell(Point point, const Brush& brush) {
        if (point.y < shown_rows)
            draw_cell(canvas_, layout_.x_of(point.x), layout_.y_of(point.y), brush, layout_.scale);
    }

    void wall_pair(int row, char32_t glyph, Style style) {
        for (const int x : {layout_.well.x - 1, layout_.well.right()})
            canvas_.fill(x, layout_.y_of(row), {1, layout_.scale}, glyph, style);
    }

    // From the middle outwards.
    void wipe(int row) {
        const int step = (game_.now() - game_.last_lock().tick) / wipe_step_length(game_);
        for (int column = 0; column < board_width / 2 - 2 * step; ++column) {
            cell({column, row}, theme_.flash);
            cell({board_width - 1 - column, row}, theme_.flash);
        }
    }

    Canvas& canvas_;
    const Theme& theme_;
    const SideLayout& layout_;
    const Game& game_;
};

} // namespace

void draw_well(Canvas& canvas, const Theme& theme, const SideLayout& layout, const Game& game,
               const WellOptions& options) {
    WellPainter painter(canvas, theme, layout, game);
    painter.walls();
    redraw_inside(canvas, theme, layout, game, options);
    if (options.effects && !options.hidden)
        painter.flash_walls();
}

void redraw_inside(Canvas& canvas, const Theme& theme, const SideLayout& layout, const Game& game,
                   const WellOptions& options) {
    WellPainter painter(canvas, theme, layout, game);
    canvas.fill(layout.well.x, layout.y_of(shown_rows - 1), {layout.well.width, shown_rows * layout.scale});
    painter.guide();
    if (options.hidden)
        return;
    painter.stack(options.effects);
    const auto& piece = game.piece();
    if (piece && game.rules().ghost)
        painter.piece(drop(game.board(), *piece), theme.ghosts[index_of(piece->shape)]);
    if (options.hint)
        painter.piece(*options.hint, theme.hint);
    if (piece)
        painter.piece(*piece, theme.minos[index_of(piece->shape)]);
}

Tick next_flash_change(const Game& game) {
    const Lock& lock = game.last_lock();
    const Tick age = game.now() - lock.tick;
    if (in_clear_delay(game))
        return lock.tick + (age / wipe_step_length(game) + 1) * wipe_step_length(game);
    return lock.cleared_rows != 0 && age < wall_flash ? lock.tick + wall_flash : never;
}

void draw_banner(Canvas& canvas, const Theme& theme, const SideLayout& layout, std::string_view title,
                 std::string_view text, const std::vector<KeyHint>& hints) {
    const Rect& well = layout.well;
    const auto lines = wrap(text, well.width - 2);
    const auto block = [](std::size_t rows) { return rows == 0 ? 0 : static_cast<int>(rows) + 1; };
    const int height = 3 + block(lines.size()) + block(hints.size());
    int y = well.y + std::max(0, (well.height - height) / 3);
    canvas.fill(well.x, y, {well.width, height});
    canvas.text_centred(well.middle(), ++y, title, theme.accent);
    y += int{!lines.empty()};
    for (const std::string& line : lines)
        canvas.text_centred(well.middle(), ++y, line);
    ++y;
    for (const KeyHint& hint : hints) {
        canvas.text_right(well.middle() - 3, ++y, hint.key, theme.strong);
        canvas.text(well.middle() - 1, y, hint.label, theme.label);
    }
}

} // namespace wallkick
