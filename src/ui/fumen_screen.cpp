// The position as a fumen code, on screen and on the clipboard.
#include "wallkick/engine/fumen.hpp"
#include "wallkick/ui/screens.hpp"
#include "widgets.hpp"

namespace wallkick {
namespace {

class FumenScreen : public Screen {
public:
    FumenScreen(Shell& shell, const Game& game) : Screen(shell), code_(position_as_fumen(game)) {
        shell.terminal.copy_to_clipboard(code_);
    }

    void on_key(const Key& key) override {
        if (!leave_on(shell_, key) && is_confirm(key))
            shell_.back();
    }

    void draw(Canvas& canvas) override {
        const Rect page = draw_page(canvas, shell_.theme(), "FUMEN", {{"Esc", "back"}, {"Q", "quit"}});
        const int y = draw_paragraph(canvas, page, code_);
        draw_paragraph(canvas, {page.x, y + 1, page.width},
                       "This is on your clipboard too, if your terminal allows that. It opens in any fumen editor, and "
                       "with: wallkick zen --board CODE",
                       shell_.theme().label);
    }

private:
    std::string code_;
};

} // namespace

ScreenPtr fumen_screen(Shell& shell, const Game& game) {
    return std::make_unique<FumenScreen>(shell, game);
}

} // namespace wallkick
