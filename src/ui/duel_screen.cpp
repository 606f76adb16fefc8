// A match against another person. Nothing pauses it.
#include "play_screen.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

class DuelScreen : public PlayScreen {
public:
    // Until the first round begins, an empty one stands in for it.
    DuelScreen(Shell& shell, std::unique_ptr<Duel> duel)
        : PlayScreen(shell, std::make_shared<Session>(
                                Recording(versus_game("human", shell.player_name, duel->other_name(), 0)))),
          duel_(std::move(duel)) {}

    void on_key(const Key& key) override {
        const bool pressed = key.stroke == Stroke::Press;
        if (in_match_ && pressed && key.is('y') && shell_.now < forfeit_offered_until_)
            quitting_ ? shell_.quit() : shell_.back();
        else if (in_match_)
            PlayScreen::on_key(key);
        else if (pressed && shell_.settings().keys.find(key) == Command::Retry)
            duel_->say_ready();
        else if (!leave_on(shell_, key) && pressed && key.is(keys::enter))
            shell_.back();
    }

    void advance() override {
        duel_->receive(shell_.now);
        if (!in_match_ && duel_->said_ready() && duel_->other_ready())
            begin_round(nullptr);
        if (!in_match_ && !result_ && !duel_->connected()) {
            shell_.say(duel_->other_name() + " is no longer waiting.");
            return shell_.back();
        }
        PlayScreen::advance();
        settle();
    }

    void after_frame() override { duel_->send(shell_.now, shell_.terminal.stalled()); }

    void watch(Wait& wait) const override {
        PlayScreen::watch(wait);
        duel_->watch(wait);
        if (in_match_ ? session_->finished() : duel_->said_ready() && duel_->other_ready())
            wait.until(shell_.now);
    }

    void on_leave() override {
        if (!in_match_)
            return;
        duel_->receive(shell_.now);
        duel_->resign(shell_.now);
        if (session_->finished())
            record_round();
    }

    std::shared_ptr<const Session> shown_game() const override { return in_match_ || result_ ? session_ : nullptr; }

    void draw(Canvas& canvas) override {
        Scene shown = scene();
        shown.hidden = !in_match_ && !result_;
        const Layout layout = draw_scene(canvas, shown);
        const Theme& theme = shell_.theme();
        if (!in_match_)
            draw_between_matches(canvas, layout.sides.front());
        else if (shell_.terminal.stalled())
            draw_banner(canvas, theme, layout.sides.front(), "YOUR LINK STALLED");
        else if (duel_->other_stalled(shell_.now) && layout.sides.size() == 2)
            draw_banner(canvas, theme, layout.sides.back(), "LINK STALLED",
                        fmt::format("{} forfeits after {} seconds.", duel_->other_name(), forfeit_after / 1000));
    }

private:
    void draw_between_matches(Canvas& canvas, const SideLayout& place) const {
        const std::string& other = duel_->other_name();
        std::string text = result_ ? result_->text + " " : "";
        std::vector<KeyHint> hints{{"Enter", "lobby"}, {"Q", "quit"}};
        if (!duel_->connected())
            text += other + " has left.";
        else if (duel_->said_ready())
            text += "Waiting for " + other + "...";
        else if (duel_->other_ready())
            text += other + " wants a rematch.";
        if (duel_->connected() && !duel_->said_ready())
            hints.insert(hints.begin(), {key_label(shell_.settings(), Command::Retry), "rematch"});
        draw_banner(canvas, shell_.theme(), place,
                    !result_       ? "VERSUS"
                    : result_->won ? "YOU WON!"
                                   : "YOU LOST",
                    text, hints);
    }

    void on_command(Command command) override {
        if (command != Command::Quit && command != Command::Pause)
            return;
        quitting_ = command == Command::Quit;
        forfeit_offered_until_ = shell_.now + 4000;
        shell_.say("This match cannot pause. Y forfeits it.");
    }

    void begin_round(const std::shared_ptr<Session>& last_round) {
        session_ = duel_->begin_round(last_round.get(), shell_.now);
        in_match_ = true;
        start_in(countdown + (last_round ? intermission : 0), last_round);
    }

    Summary record_round() {
        duel_->send(shell_.now, false);
        const auto keeper = std::make_shared<Keeper>(shell_.store, session_, wall_now() - session_->game().now());
        shell_.keep(keeper);
        return keeper->summary();
    }

    void settle() {
        while (in_match_ && session_->finished()) {
            const Summary summary = record_round();
            if (summary.match_won) {
                const auto seats = standings(session_->recording());
                const bool forfeit = seats[*summary.match_won ? 0 : 1].wins < wins_a_match;
                result_ = {*summary.match_won, fmt::format("{} : {}{}.", seats.front().wins, seats.back().wins,
                                                           forfeit ? " by forfeit" : "")};
                in_match_ = false;
                stop();
            } else {
                begin_round(std::shared_ptr(session_));
            }
            duel_->receive(shell_.now);
        }
    }

    struct Result {
        bool won = false;
        std::string text;
    };

    std::unique_ptr<Duel> duel_;
    std::optional<Result> result_;
    Millis forfeit_offered_until_ = 0;
    bool in_match_ = false;
    bool quitting_ = false;
};

} // namespace

ScreenPtr duel_screen(Shell& shell, std::unique_ptr<Duel> duel) {
    return std::make_unique<DuelScreen>(shell, std::move(duel));
}

} // namespace wallkick
