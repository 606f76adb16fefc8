// What all screens with a live game share: the countdown, the game's clock, and keys that move the piece.
#pragma once

#include "stage.hpp"
#include "wallkick/ui/screens.hpp"

namespace wallkick {

constexpr Millis countdown = 1200;
// Before the countdown of a match's next round, the end of the last one stays in view.
constexpr Millis intermission = 2000;

class PlayScreen : public Screen {
public:
    PlayScreen(Shell& shell, std::shared_ptr<Session> session) : Screen(shell), session_(std::move(session)) {}

    void on_key(const Key& key) override;
    bool touch_up(Canvas& canvas) override;
    void watch(Wait& wait) const override;
    void advance() override;
    void on_interruption(Interruption what) override;
    Size least_size() const override { return least_well_size; }

protected:
    // The commands that are not the game's own.
    virtual void on_command(Command command) = 0;
    // After each action and each advance.
    virtual void on_change() {}

    // The clock starts after that long. `last_round` shows until the countdown proper.
    void start_in(Millis delay, std::shared_ptr<const Session> last_round = nullptr);
    void go_live();
    void stop();
    bool live() const { return live_; }
    bool stopped() const { return !live_ && starts_at_ == forever; }
    // Call after the game has jumped in time.
    void realign();
    // Goes back to what the player is known to have seen.
    void rewind_to_seen();

    // The game with the keys that move it, for draw_scene.
    Scene scene() const;
    Layout draw_scene(Canvas& canvas, const Scene& scene);

    std::shared_ptr<Session> session_;

private:
    void carry_out(const std::vector<Intent>& intents);
    void sync_handling();
    Tick tick_at(Millis time) const;

    Stage stage_;
    std::shared_ptr<const Session> last_round_;
    Millis starts_at_ = forever;
    Millis origin_ = 0;
    Tick live_since_ = 0;
    bool live_ = false;
    bool drawn_live_ = false;
};

} // namespace wallkick
