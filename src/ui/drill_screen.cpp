// One drill being tried.
#include "play_screen.hpp"
#include "wallkick/play/drills.hpp"
#include "wallkick/store/records.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

class DrillScreen : public PlayScreen {
public:
    DrillScreen(Shell& shell, std::size_t number)
        : PlayScreen(shell, std::make_shared<Session>(Recording(drill_game(all_drills()[number])))), number_(number),
          drill_(all_drills()[number]) {}

    void on_shown() override {
        if (verdict() == Verdict::Open)
            go_live();
    }

    void on_key(const Key& key) override {
        const bool pressed = key.stroke == Stroke::Press;
        if (pressed && key.is(keys::enter) && verdict() != Verdict::Open)
            verdict() == Verdict::Won ? go_to(number_ + 1) : go_to(number_);
        else if (pressed && key.is(keys::escape))
            shell_.back();
        else if (pressed && key.is('v') && (verdict() != Verdict::Open || !shell_.settings().keys.find(key)))
            shell_.open(replay_screen(shell_, solution_of(drill_)));
        else
            PlayScreen::on_key(key);
    }

    // The lesson may be inside the well.
    bool touch_up(Canvas& /*canvas*/) override { return false; }

    void draw(Canvas& canvas) override {
        const std::string retry = key_label(shell_.settings(), Command::Retry);
        Scene shown = scene();
        shown.own_figures = false;
        shown.title = fmt::format("Drill {}/{}", number_ + 1, all_drills().size());
        shown.keys.insert(shown.keys.end(), {{"V", "solution"}, {retry, "retry"}, {"Esc", "back"}});
        const SideLayout place = draw_scene(canvas, shown).sides.front();
        const Theme& theme = shell_.theme();
        if (verdict() == Verdict::Won)
            draw_banner(canvas, theme, place, "SOLVED!", {}, {{"Enter", "next"}, {retry, "again"}});
        else if (verdict() == Verdict::Lost)
            draw_banner(canvas, theme, place, "NOT QUITE", {}, {{retry, "retry"}, {"V", "solution"}});
        else
            draw_lesson(canvas, place);
    }

private:
    Verdict verdict() const { return judge_drill(drill_, session_->game()); }

    // Beside the well, or where there is no room there, in its empty top.
    void draw_lesson(Canvas& canvas, const SideLayout& place) const {
        const int room = std::min(place.well.x - 3, 24);
        Rect area = room >= 16 ? Rect{place.well.x - 2 - room, place.well.y, room}
                               : Rect{place.well.x, place.well.y + 2, place.well.width};
        area.y = draw_paragraph(canvas, area, drill_.title, shell_.theme().strong);
        area.y = draw_paragraph(canvas, area, "Goal: " + goal_of(drill_), shell_.theme().accent) + 1;
        draw_paragraph(canvas, area, drill_.lesson);
    }

    void go_to(std::size_t number) {
        number < all_drills().size() ? shell_.replace(drill_screen(shell_, number)) : shell_.back();
    }

    void on_command(Command command) override {
        if (command == Command::Retry || command == Command::Undo)
            go_to(number_);
        else if (command == Command::Pause)
            shell_.back();
        else if (command == Command::Quit)
            shell_.quit();
        else if (command == Command::Help)
            shell_.open(help_screen(shell_));
    }

    void on_change() override {
        if (verdict() == Verdict::Open)
            return;
        stop();
        if (verdict() == Verdict::Won)
            mark_solved(shell_.store, drill_.name);
    }

    std::size_t number_;
    const Drill& drill_;
};

} // namespace

ScreenPtr drill_screen(Shell& shell, std::size_t drill) {
    return std::make_unique<DrillScreen>(shell, drill);
}

} // namespace wallkick
