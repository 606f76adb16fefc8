// A well without gravity, to try DAS, ARR and soft drop while changing them.
#include "play_screen.hpp"
#include "setting_text.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/posix/entropy.hpp"

namespace wallkick {
namespace {

constexpr std::array<std::string_view, 3> setting_names{"das", "arr", "soft_drop"};

class HandlingScreen : public PlayScreen {
public:
    explicit HandlingScreen(Shell& shell)
        : PlayScreen(shell, std::make_shared<Session>(Recording(standard_game("zen", random_number())))) {
        go_live();
    }

    void on_key(const Key& key) override {
        if (key.stroke == Stroke::Press && key.is(keys::escape))
            shell_.back();
        else if (key.is(keys::tab))
            chosen_ = (chosen_ + 1) % setting_names.size();
        else if (key.is('+') || key.is('=') || key.is('-'))
            adjust(shell_, setting(chosen_), key.is('-') ? -1 : 1);
        else
            PlayScreen::on_key(key);
    }

    void draw(Canvas& canvas) override {
        Scene shown = scene();
        shown.title = "Handling";
        shown.own_figures = false;
        for (std::size_t i = 0; i < setting_names.size(); ++i)
            shown.figures.push_back({(i == chosen_ ? "> " : "  ") + upper_case(setting_label(setting(i))),
                                     std::to_string(setting(i).get(shell_.settings()))});
        shown.keys.insert(shown.keys.end(), {{"Tab", "choose"}, {"+ -", "change"}, {"Esc", "back"}});
        if (!shell_.terminal.facts().releases)
            shown.note = "This terminal reports no key releases, so these settings have no effect here.";
        draw_scene(canvas, shown);
    }

private:
    static const Setting& setting(std::size_t index) { return *find_setting("handling", setting_names[index]); }

    void on_command(Command command) override {
        if (command == Command::Pause)
            shell_.back();
        else if (command == Command::Quit)
            shell_.quit();
        else if (command == Command::Retry)
            shell_.replace(handling_screen(shell_));
    }

    std::size_t chosen_ = 0;
};

} // namespace

ScreenPtr handling_screen(Shell& shell) {
    return std::make_unique<HandlingScreen>(shell);
}

} // namespace wallkick
