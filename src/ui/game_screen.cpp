// A game alone or against a bot: pausing, saving, and surviving the link.
#include "autosave.hpp"
#include "coach.hpp"
#include "play_screen.hpp"
#include "wallkick/bot/cpu.hpp"
#include "wallkick/posix/entropy.hpp"

namespace wallkick {
namespace {

bool is_screen_command(std::optional<Command> command) {
    return command >= Command::Pause && command <= Command::Help;
}

class GameScreen : public PlayScreen {
public:
    GameScreen(Shell& shell, std::shared_ptr<Keeper> keeper, GameMaker maker)
        : PlayScreen(shell, keeper->session()), keeper_(std::move(keeper)), maker_(std::move(maker)),
          autosave_(shell, keeper_), coach_(shell) {}

    void begin(std::shared_ptr<const Session> last_round = nullptr) {
        const Millis delay = countdown + (last_round ? intermission : 0);
        start_in(delay, std::move(last_round));
        // Where nothing falls, there is nothing to get ready for.
        if (session_->game().rules().forgiving())
            go_live();
    }

    void pause(std::string why = {}) {
        stop();
        why_paused_ = std::move(why);
        interrupted_ = true;
        autosave_.request();
    }

    void on_key(const Key& key) override {
        const bool pressed = key.stroke == Stroke::Press && !key.is_modifier();
        if (question_ && pressed && !asked_by(key))
            return answer(key.is('y'));
        if (stopped() && pressed && key.is('m') && !is_screen_command(shell_.settings().keys.find(key)))
            return leave(false);
        PlayScreen::on_key(key);
    }

    void advance() override {
        PlayScreen::advance();
        coach_.think();
        if (session_->driver() && !stopped() && shell_.out_of_bot_time())
            pause("The CPU has used up its time for this visit.");
        if (settled())
            conclude();
    }

    void watch(Wait& wait) const override {
        PlayScreen::watch(wait);
        if (coach_.thinking() || settled())
            wait.until(shell_.now);
        autosave_.watch(wait, live());
    }

    void on_interruption(Interruption what) override {
        PlayScreen::on_interruption(what);
        // Only a stall or its absence can say whether a loss counts.
        if (session_->finished() && what != Interruption::Stalled)
            return;
        if (stopped()) {
            if (what == Interruption::Recovered)
                autosave_.request(); // to find out whether it has been resumed elsewhere
        } else if (what == Interruption::Stalled) {
            rewind_to_seen();
            pause("The link stalled, so the game went back to what you last saw.");
        } else if (what == Interruption::FocusLost && shell_.settings().pause_on_focus_loss) {
            pause("The window lost the focus.");
        } else if (what == Interruption::Suspended || what == Interruption::TooSmall) {
            pause();
        }
        if (what == Interruption::Suspended)
            autosave_.save_now();
    }

    void after_frame() override {
        if (!std::exchange(prepared_, true))
            coach_.prepare(session_->header());
        autosave_.after_frame(live());
    }

    void on_leave() override {
        if (closed_)
            return;
        const bool unseen = session_->finished() || shell_.now >= shell_.terminal.link().overdue_at();
        if (unseen && session_->recording().verdict() != Verdict::Won)
            rewind_to_seen();
        const bool never_began = untouched() && (session_->game().now() == 0 || session_->game().rules().forgiving() ||
                                                 !resumable(session_->header()));
        if (never_began)
            keeper_->discard();
        else if (!resumable(session_->header()))
            session_->apply(Action::Resign);
        if (close() == Keeper::Status::Saved && keeper_->id() && !never_began && !session_->finished())
            shell_.say_if_quitting(shell_.arcade() ? "Your game is kept for when you come back."
                                                   : "Your game is kept: 'wallkick resume' continues it.");
    }

    std::shared_ptr<const Session> shown_game() const override { return session_; }

    void draw(Canvas& canvas) override {
        Scene shown = scene();
        if (!session_->recording().versus())
            coach_.annotate(shown, *session_);
        if (mode_of(session_->header()).name == "zen") {
            shown.keys.push_back({key(Command::Undo), "undo"});
            shown.keys.push_back({key(Command::Redo), "redo"});
            shown.keys.push_back({key(Command::Hint), "hint"});
            shown.keys.push_back({key(Command::Fumen), "fumen"});
        }
        shown.keys.push_back({key(Command::Pause), "pause"});
        shown.keys.push_back({key(Command::Help), "all keys"});
        if (autosave_.failing())
            shown.remarks.insert(shown.remarks.begin(), "NOT SAVED");
        shown.hidden = stopped() && mode_of(session_->header()).timed();
        draw_state(canvas, draw_scene(canvas, shown).sides.front());
    }

private:
    std::string key(Command command) const { return key_label(shell_.settings(), command); }
    bool practice() const { return !session_->header().ranked && !session_->recording().versus(); }

    // A loss counts only once the player is known to have seen it.
    bool settled() const {
        const Link& link = shell_.terminal.link();
        return session_->finished() && (session_->recording().verdict() == Verdict::Won || stopped() ||
                                        !link.answers() || link.seen_until() >= ended_at_);
    }

    // Nothing has been placed, in this round or an earlier one.
    bool untouched() const {
        const auto& seats = session_->header().seats;
        return session_->game().stats().pieces == 0 && seats.front().wins + seats.back().wins == 0;
    }

    void draw_state(Canvas& canvas, const SideLayout& place) const {
        const Theme& theme = shell_.theme();
        if (session_->finished())
            draw_banner(canvas, theme, place, session_->recording().verdict() == Verdict::Won ? "FINISH" : "GAME OVER");
        else if (question_)
            draw_banner(canvas, theme, place, "PAUSED",
                        question_ == Command::Retry ? "Give up this game and start again?"
                                                    : "This game cannot be kept. Leave it?",
                        {{"Y", "yes"}, {"N", "no"}});
        else if (stopped())
            draw_banner(canvas, theme, place, "PAUSED", why_paused_,
                        {{key(Command::Pause), "continue"},
                         {key(Command::Retry), "retry"},
                         {"M", "menu"},
                         {key(Command::Quit), "quit"}});
    }

    void on_change() override {
        if (coach_.review(*session_))
            realign();
        if (!session_->finished())
            ended_at_ = forever;
        else if (ended_at_ == forever)
            ended_at_ = shell_.now;
    }

    void on_command(Command command) override {
        if (question_ || (session_->finished() && command != Command::Quit))
            return;
        switch (command) {
        case Command::Pause: return stopped() ? go_on() : pause();
        case Command::Retry: return untouched() || mode_of(session_->header()).timed() ? retry() : ask(command);
        case Command::Quit: return leave(true);
        case Command::Help: return pause_under(help_screen(shell_));
        default: return practice() && live() ? use_tool(command) : void();
        }
    }

    void use_tool(Command command) {
        if (command == Command::Fumen) {
            pause_under(fumen_screen(shell_, session_->game()));
        } else if (command == Command::Hint) {
            if (!shell_.out_of_bot_time())
                coach_.ask_for_hint(session_->game());
        } else if (command == Command::Undo ? session_->undo() : session_->redo()) {
            shell_.controls.release_all();
            realign();
            on_change();
        }
    }

    // Only the top screen is told of frames, so the pause's save cannot wait for one.
    void pause_under(ScreenPtr screen) {
        pause();
        shell_.open(std::move(screen));
        autosave_.save_now();
    }

    void go_on() {
        begin();
        autosave_.request();
    }

    void ask(Command command) {
        pause();
        question_ = command;
    }

    // A key that is held, or hit twice, must not answer its own question.
    bool asked_by(const Key& key) const { return shell_.settings().keys.find(key) == question_ && !key.is('y'); }

    void answer(bool yes) {
        const Command command = *std::exchange(question_, std::nullopt);
        if (yes && command == Command::Retry)
            retry();
        else if (yes)
            quitting_ ? shell_.quit() : shell_.back();
    }

    void leave(bool quit) {
        quitting_ = quit;
        const bool kept = !autosave_.failing() && shell_.store.player != guest_player && resumable(session_->header());
        if (!kept && !untouched() && !session_->finished())
            return ask(Command::Quit);
        quit ? shell_.quit() : shell_.back();
    }

    void retry() {
        if (untouched())
            keeper_->discard();
        session_->apply(Action::Resign);
        if (close() != Keeper::Status::TakenOver)
            shell_.replace(game_screen(shell_, maker_));
    }

    // The last save that this screen makes.
    Keeper::Status close() {
        closed_ = true;
        stop();
        if (interrupted_ && shell_.arcade() && session_->finished())
            keeper_->count_lost_time();
        return shell_.keep(keeper_);
    }

    void conclude() {
        if (close() == Keeper::Status::TakenOver)
            return;
        if (!session_->recording().versus() || keeper_->summary().match_won.has_value())
            return shell_.replace(result_screen(shell_, keeper_, maker_, coach_.taken_back()));
        Header header = session_->header();
        header.seats = standings(session_->recording());
        header.setup.seed = random_number();
        const auto round = std::make_shared<Session>(Recording(std::move(header)));
        round->set_driver(session_->driver());
        auto next =
            std::make_unique<GameScreen>(shell_, std::make_shared<Keeper>(shell_.store, round, wall_now()), maker_);
        next->begin(session_);
        shell_.replace(std::move(next));
    }

    std::shared_ptr<Keeper> keeper_;
    GameMaker maker_;
    Autosave autosave_;
    Coach coach_;
    std::string why_paused_;
    std::optional<Command> question_;
    Millis ended_at_ = forever;
    bool prepared_ = false;
    bool interrupted_ = false;
    bool quitting_ = false;
    bool closed_ = false;
};

} // namespace

ScreenPtr game_screen(Shell& shell, GameMaker maker) {
    auto keeper = std::make_shared<Keeper>(shell.store, maker(), wall_now() + countdown);
    auto screen = std::make_unique<GameScreen>(shell, std::move(keeper), std::move(maker));
    screen->begin();
    return screen;
}

ScreenPtr resumed_game_screen(Shell& shell, std::shared_ptr<Keeper> keeper) {
    Session& session = *keeper->session();
    if (const auto level = cpu_level(session.header()))
        session.set_driver(make_cpu(*level, random_number()));
    auto screen = std::make_unique<GameScreen>(shell, std::move(keeper), games_like(shell, session.header()));
    screen->pause();
    return screen;
}

} // namespace wallkick
