// Every key of the game, and what this terminal makes of them.
#include "setting_text.hpp"
#include "wallkick/ui/screens.hpp"
#include "widgets.hpp"

namespace wallkick {
namespace {

constexpr int column_width = 38;

class HelpScreen : public Screen {
public:
    using Screen::Screen;

    void on_key(const Key& key) override {
        const bool closes =
            is_confirm(key) || (key.stroke == Stroke::Press && shell_.settings().keys.find(key) == Command::Help);
        if (closes)
            shell_.back();
        else if (!leave_on(shell_, key))
            scrolled_ += int{key.is(keys::down)} - int{key.is(keys::up) && scrolled_ > 0};
    }

    void draw(Canvas& canvas) override {
        const Theme& theme = shell_.theme();
        const Rect page = draw_page(canvas, theme, "KEYS", {{"Esc", "back"}, {"Q", "quit"}, {"↑ ↓", "scroll"}});
        std::vector<Figure> rows;
        for (const CommandInfo& info : all_commands())
            rows.push_back({std::string(info.label), key_list(shell_.settings(), info.command)});
        rows.push_back({"Redraw", "Ctrl+L"});

        const int columns = page.width >= 2 * column_width ? 2 : 1;
        const int height = columns == 2 ? static_cast<int>(Command::Pause) : page.height;
        scrolled_ = std::clamp(scrolled_, 0, std::max(static_cast<int>(rows.size()) - columns * height, 0));
        for (int i = 0; i + scrolled_ < std::ssize(rows) && i < columns * height; ++i) {
            const int x = page.x + i / height * (column_width + 4);
            canvas.text(x, page.y + i % height, rows[i + scrolled_].label, theme.label);
            canvas.text(x + 20, page.y + i % height, rows[i + scrolled_].value);
        }
        if (page.height >= height + 4)
            draw_paragraph(canvas, {page.x, page.y + height + 1, page.width}, keyboard_explanation(shell_));
    }

private:
    int scrolled_ = 0;
};

} // namespace

ScreenPtr help_screen(Shell& shell) {
    return std::make_unique<HelpScreen>(shell);
}

} // namespace wallkick
