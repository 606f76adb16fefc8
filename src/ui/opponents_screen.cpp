// The CPU's levels, with the player's record against each.
#include "wallkick/store/records.hpp"
#include "wallkick/ui/screens.hpp"
#include "widgets.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

constexpr std::array<std::string_view, cpu_levels> level_names{
    "Beginner", "Learner", "Casual", "Regular", "Keen", "Skilled", "Strong", "Expert", "Master", "World class"};

class OpponentsScreen : public Screen {
public:
    using Screen::Screen;

    void on_shown() override {
        for (int level = 1; level <= cpu_levels; ++level)
            records_[level - 1] = match_record(shell_.store, std::to_string(level));
    }

    void on_key(const Key& key) override {
        if (is_confirm(key))
            shell_.open(game_screen(shell_, games_against_cpu(shell_, selection_.index + 1)));
        else if (!leave_on(shell_, key))
            selection_.move(key, cpu_levels);
    }

    void draw(Canvas& canvas) override {
        const Theme& theme = shell_.theme();
        const Rect page = draw_page(canvas, theme, "VERSUS CPU", {{"Enter", "play"}, {"Esc", "back"}, {"Q", "quit"}});
        const Rect list{page.middle() - 19, page.y + 1, 38};
        canvas.text(list.x, page.y, fmt::format("  {:<22}{:>6}{:>7}", "Level", "Won", "Lost"), theme.label);
        const int end = selection_.scroll(cpu_levels, page.height - 1);
        for (int i = selection_.first; i < end; ++i)
            draw_row(canvas, theme, list, i - selection_.first,
                     fmt::format("{:>2}  {:<18}{:>6}{:>7}", i + 1, level_names[i], records_[i].won, records_[i].lost),
                     i == selection_.index);
        if (page.height >= cpu_levels + 7)
            draw_paragraph(canvas, {list.x, list.y + cpu_levels + 1, list.width},
                           "Clearing two or more lines at once, T-spins and combos send garbage to the other well. "
                           "Whoever tops out loses the round. First to three.",
                           theme.label);
    }

private:
    std::array<MatchRecord, cpu_levels> records_{};
    Selection selection_;
};

} // namespace

ScreenPtr opponents_screen(Shell& shell) {
    return std::make_unique<OpponentsScreen>(shell);
}

} // namespace wallkick
