// An arcade's newcomer chooses a name.
#include "wallkick/engine/error.hpp"
#include "wallkick/store/players.hpp"
#include "wallkick/ui/screens.hpp"
#include "widgets.hpp"

namespace wallkick {
namespace {

class NameScreen : public Screen {
public:
    NameScreen(Shell& shell, std::string key, std::function<ScreenPtr(Shell&)> next)
        : Screen(shell), key_(std::move(key)), next_(std::move(next)) {}

    void on_key(const Key& key) override {
        if (!key.down())
            return;
        problem_.clear();
        if (key.is(keys::enter))
            submit();
        else if (key.is(keys::backspace) && !name_.empty())
            name_.pop_back();
        else if (key.text > ' ' && key.text < keys::backspace && !key.chord.ctrl && name_.size() < longest_name)
            name_ += static_cast<char>(key.text);
    }

    void draw(Canvas& canvas) override {
        const Theme& theme = shell_.theme();
        const Rect page = draw_page(canvas, theme, "WELCOME TO WALLKICK", {{"Enter", "done"}, {"Ctrl+C", "quit"}});
        const int y =
            draw_paragraph(canvas, page,
                           "Your SSH key is your account here: it keeps your settings, records and unfinished "
                           "games. Choose the name that others will see.");
        const int end = canvas.text(canvas.text(page.x, y + 1, "Name: ", theme.label), y + 1, name_, theme.strong);
        canvas.put(end, y + 1, ' ', theme.selected);
        draw_paragraph(canvas, {page.x, y + 3, page.width}, problem_, theme.bad);
    }

private:
    void submit() {
        try {
            const Player player = add_player(shell_.store, key_, name_);
            shell_.store.player = player.id;
            shell_.player_name = player.name;
        } catch (const BadInput& error) {
            problem_ = std::string("Sorry, ") + error.what() + ".";
            return;
        }
        shell_.replace(next_(shell_));
    }

    std::string key_;
    std::function<ScreenPtr(Shell&)> next_;
    std::string name_;
    std::string problem_;
};

} // namespace

ScreenPtr name_screen(Shell& shell, std::string key, std::function<ScreenPtr(Shell&)> next) {
    return std::make_unique<NameScreen>(shell, std::move(key), std::move(next));
}

} // namespace wallkick
