// The list of drills, with the chosen one's position.
#include "stage.hpp"
#include "wallkick/play/drills.hpp"
#include "wallkick/store/records.hpp"
#include "wallkick/ui/screens.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

constexpr int list_width = 36;
constexpr int shown_rows = 8;

class DrillsScreen : public Screen {
public:
    using Screen::Screen;

    void on_shown() override {
        solved_ = solved_drills(shell_.store);
        for (int tried = 0; tried < count() && solved(all_drills()[selection_.index]); ++tried)
            selection_.index = (selection_.index + 1) % count();
    }

    void on_key(const Key& key) override {
        if (is_confirm(key))
            shell_.open(drill_screen(shell_, selection_.index));
        else if (key.is('v'))
            shell_.open(replay_screen(shell_, solution_of(all_drills()[selection_.index])));
        else if (!leave_on(shell_, key))
            selection_.move(key, count());
    }

    void draw(Canvas& canvas) override {
        const Theme& theme = shell_.theme();
        const auto done = std::ranges::count_if(all_drills(), [&](const Drill& drill) { return solved(drill); });
        const Rect page = draw_page(canvas, theme, fmt::format("DRILLS  {}/{} solved", done, count()),
                                    {{"Enter", "try it"}, {"V", "view solution"}, {"Esc", "back"}, {"Q", "quit"}});
        const int end = selection_.scroll(count(), page.height);
        for (int i = selection_.first; i < end; ++i) {
            const Drill& drill = all_drills()[i];
            draw_row(canvas, theme, {page.x, page.y, list_width}, i - selection_.first,
                     fmt::format("{:<29}{}", drill.title, solved(drill) ? "done" : ""), i == selection_.index,
                     solved(drill) ? theme.label : Style{});
        }
        if (page.width >= list_width + 28 && page.height >= 16)
            draw_drill(canvas, {page.x + list_width + 4, page.y, page.width - list_width - 4},
                       all_drills()[selection_.index]);
    }

private:
    static int count() { return static_cast<int>(all_drills().size()); }
    bool solved(const Drill& drill) const { return solved_.contains(std::string(drill.name)); }

    void draw_drill(Canvas& canvas, Rect area, const Drill& drill) const {
        const Theme& theme = shell_.theme();
        const Setup setup = drill_game(drill).setup;
        const Rect box{area.x, area.y, 2 * board_width + 2, shown_rows + 2};
        draw_box(canvas, theme, box);
        for (int y = 0; y < shown_rows; ++y)
            for (int x = 0; x < board_width; ++x)
                if (const Mino mino = setup.matrix.at({x, y}); mino != Mino::Empty)
                    draw_cell(canvas, box.x + 1 + 2 * x, box.bottom() - 2 - y, theme.minos[index_of(mino)]);
        for (int i = 0; i < std::min<int>(static_cast<int>(setup.queue.size()), 3); ++i)
            draw_preview(canvas, box.right() + 2, box.y + 1 + 3 * i, setup.queue[i],
                         theme.minos[index_of(setup.queue[i])]);
        canvas.text(area.x, box.bottom() + 1, "Goal: " + goal_of(drill), theme.accent);
        draw_paragraph(canvas, {area.x, box.bottom() + 2, area.width}, drill.lesson);
    }

    std::set<std::string> solved_;
    Selection selection_;
};

} // namespace

ScreenPtr drills_screen(Shell& shell) {
    return std::make_unique<DrillsScreen>(shell);
}

} // namespace wallkick
