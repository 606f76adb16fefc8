// The CPU plays one Marathon after another.
#include "play_screen.hpp"
#include "wallkick/bot/cpu.hpp"
#include "wallkick/posix/entropy.hpp"

namespace wallkick {
namespace {

constexpr int demo_level = 8;

std::shared_ptr<Session> demo_game() {
    auto session = std::make_shared<Session>(Recording(standard_game("marathon", random_number())));
    session->set_driver(make_cpu(demo_level, random_number()));
    return session;
}

class DemoScreen : public PlayScreen {
public:
    explicit DemoScreen(Shell& shell) : PlayScreen(shell, demo_game()) { go_live(); }

    void on_key(const Key& key) override {
        if (!leave_on(shell_, key) && is_confirm(key))
            shell_.back();
    }

    void draw(Canvas& canvas) override {
        Scene shown = scene_of(session_->recording());
        shown.keys = {{"Esc", "menu"}, {"Q", "quit"}};
        shown.remarks = {"DEMO"};
        draw_scene(canvas, shown);
    }

private:
    void on_command(Command /*command*/) override {}

    void on_change() override {
        if (!session_->finished())
            return;
        session_ = demo_game();
        start_in(countdown);
    }
};

} // namespace

ScreenPtr demo_screen(Shell& shell) {
    return std::make_unique<DemoScreen>(shell);
}

} // namespace wallkick
