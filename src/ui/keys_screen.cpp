// Each key as it is decoded, and what the terminal can do.
#include "setting_text.hpp"
#include "wallkick/ui/screens.hpp"
#include "widgets.hpp"

#include <fmt/core.h>

#include <deque>

namespace wallkick {
namespace {

constexpr std::size_t longest_log = 30;

class KeysScreen : public Screen {
public:
    using Screen::Screen;

    void on_key(const Key& key) override {
        // Esc is a key to be tested too, so only a second one in a row leaves.
        if (key.stroke == Stroke::Press && (key.is('q') || std::exchange(after_escape_, key.is(keys::escape))))
            leave_on(shell_, key);
        constexpr std::array strokes{"press", "repeat", "release"};
        const auto command = shell_.settings().keys.find(key);
        const std::string gap = log_.empty() ? "" : fmt::format("+{} ms", shell_.now - last_key_);
        log_.push_front(fmt::format("{:<14} {:<8}{:>10}  {}", chord_name(key.chord), strokes[index_of(key.stroke)], gap,
                                    command ? info_of(*command).label : ""));
        log_.resize(std::min(log_.size(), longest_log));
        last_key_ = shell_.now;
    }

    void draw(Canvas& canvas) override {
        const Theme& theme = shell_.theme();
        const Rect page = draw_page(canvas, theme, "KEY TEST", {{"Esc Esc", "back"}, {"Q", "quit"}});
        const TerminalFacts& facts = shell_.terminal.facts();
        int y = draw_paragraph(canvas, page,
                               fmt::format("{}, {}x{}, {} colours, {}. {}", facts.name, canvas.width(), canvas.height(),
                                           facts.colours, facts.unicode ? "Unicode" : "ASCII",
                                           facts.round_trip ? fmt::format("Round trip {} ms.", *facts.round_trip)
                                                            : "It has not answered queries."),
                               theme.strong);
        y = draw_paragraph(canvas, {page.x, y, page.width}, keyboard_explanation(shell_), theme.label) + 1;
        if (log_.empty())
            canvas.text(page.x, y, "Press any key.");
        for (const std::string& line : log_)
            if (y < page.bottom())
                canvas.text(page.x, y++, line);
    }

private:
    std::deque<std::string> log_; // newest first
    Millis last_key_ = 0;
    bool after_escape_ = false;
};

} // namespace

ScreenPtr keys_screen(Shell& shell) {
    return std::make_unique<KeysScreen>(shell);
}

} // namespace wallkick
