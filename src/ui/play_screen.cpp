#include "play_screen.hpp"

#include <fmt/core.h>

namespace wallkick {

constexpr Millis countdown_step = countdown / 3;

void PlayScreen::start_in(Millis delay, std::shared_ptr<const Session> last_round) {
    stop();
    starts_at_ = shell_.now + delay;
    last_round_ = std::move(last_round);
}

void PlayScreen::go_live() {
    starts_at_ = forever;
    live_ = true;
    realign();
    sync_handling();
    // A direction held through the countdown takes effect at once.
    for (const Action press : shell_.controls.held())
        session_->apply(press);
}

void PlayScreen::stop() {
    live_ = drawn_live_ = false;
    starts_at_ = forever;
    last_round_.reset();
    if (session_->driver())
        session_->driver()->reset(); // an outside bot would think on and on
    session_->release_keys();
    shell_.controls.release_all();
    shell_.controls.drop_waiting();
}

void PlayScreen::realign() {
    live_since_ = session_->game().now();
    origin_ = shell_.now - live_since_;
}

void PlayScreen::rewind_to_seen() {
    if (live_)
        session_->rewind(std::max(tick_at(shell_.terminal.link().seen_until()), live_since_));
}

Tick PlayScreen::tick_at(Millis time) const {
    return static_cast<Tick>(std::clamp<Millis>(time - origin_, 0, longest_game + 1));
}

void PlayScreen::sync_handling() {
    Handling handling = shell_.settings().handling;
    handling.round_trip = shell_.terminal.link().round_trip();
    session_->set_handling(handling);
}

void PlayScreen::advance() {
    if (shell_.now >= starts_at_ - countdown)
        last_round_.reset();
    if (shell_.now >= starts_at_)
        go_live();
    if (live_) {
        session_->advance_to(tick_at(shell_.now));
        sync_handling();
        on_change();
    }
    carry_out(shell_.controls.expire(shell_.now));
}

void PlayScreen::on_key(const Key& key) {
    carry_out(shell_.controls.on_key(key, shell_.settings().keys, shell_.terminal.facts().releases, shell_.now));
}

void PlayScreen::carry_out(const std::vector<Intent>& intents) {
    for (const Intent& intent : intents) {
        const auto* const action = std::get_if<Action>(&intent.what);
        if (action == nullptr) {
            on_command(std::get<Command>(intent.what));
        } else if (live_ && !(*action == Action::HardDrop && session_->game().drop_is_late(tick_at(intent.pressed)))) {
            session_->apply(*action);
            on_change();
        }
    }
}

void PlayScreen::on_interruption(Interruption what) {
    if (what == Interruption::Recovered || what == Interruption::TooSmall)
        return;
    session_->release_keys();
    shell_.controls.release_all();
}

void PlayScreen::watch(Wait& wait) const {
    wait.until(shell_.controls.deadline());
    if (starts_at_ != forever)
        wait.until(starts_at_ - std::max<Millis>(starts_at_ - shell_.now - 1, 0) / countdown_step * countdown_step);
    if (!live_ || session_->finished())
        return;
    Tick next = std::min(session_->next_deadline(), stage_.next_change(session_->game()));
    if (session_->driver()) {
        wait.for_reading(session_->driver()->descriptor());
        next = std::min(next, stage_.next_change(session_->recording().sides.back().game(), 1));
    }
    if (next != never)
        wait.until(origin_ + next);
}

Scene PlayScreen::scene() const {
    Scene scene = scene_of((last_round_ ? last_round_ : session_)->recording());
    const auto key = [&](Command command) { return key_label(shell_.settings(), command); };
    const auto pair = [&](Command a, Command b) { return key(a) + " " + key(b); };
    const TerminalFacts& facts = shell_.terminal.facts();

    scene.keys = {{pair(Command::Left, Command::Right), "move"}};
    if (!facts.releases)
        scene.keys.push_back({pair(Command::WallLeft, Command::WallRight), "to wall"});
    scene.keys.push_back({pair(Command::Anticlockwise, Command::Clockwise), "turn"});
    scene.keys.push_back({key(Command::HalfTurn), "180"});
    scene.keys.push_back({key(Command::SoftDrop), "down"});
    if (!facts.releases)
        scene.keys.push_back({key(Command::Floor), "to floor"});
    scene.keys.push_back({key(Command::HardDrop), "drop"});
    if (session_->game().rules().hold)
        scene.keys.push_back({key(Command::Hold), "hold"});

    scene.remarks = {facts.releases ? "kitty keyboard" : "plain keyboard"};
    if (facts.remote && facts.round_trip)
        scene.remarks.push_back(fmt::format("ping {} ms", *facts.round_trip));
    return scene;
}

// A bot moves its piece in between, so its well would need a second write.
bool PlayScreen::touch_up(Canvas& canvas) {
    return live_ && drawn_live_ && !session_->driver() && stage_.touch_up(canvas, shell_, session_->game());
}

Layout PlayScreen::draw_scene(Canvas& canvas, const Scene& scene) {
    drawn_live_ = live_;
    Layout layout = stage_.draw(canvas, shell_, scene);
    const Theme& theme = shell_.theme();
    if (last_round_) {
        const Verdict verdict = last_round_->recording().verdict();
        const auto seats = standings(last_round_->recording());
        draw_banner(canvas, theme, layout.sides.front(),
                    verdict == Verdict::Won    ? "ROUND WON"
                    : verdict == Verdict::Lost ? "ROUND LOST"
                                               : "DRAW",
                    fmt::format("{} : {}", seats.front().wins, seats.back().wins));
    } else if (starts_at_ != forever) {
        const Millis count = std::clamp<Millis>((starts_at_ - shell_.now - 1) / countdown_step + 1, 1, 3);
        draw_banner(canvas, theme, layout.sides.front(), fmt::format("READY  {}", count));
    }
    return layout;
}

} // namespace wallkick
