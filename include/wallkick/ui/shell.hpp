// The stack of screens, and what they share.
#pragma once

#include "wallkick/lobby/lobby.hpp"
#include "wallkick/store/keeper.hpp"
#include "wallkick/store/settings_file.hpp"
#include "wallkick/term/terminal.hpp"
#include "wallkick/ui/controls.hpp"
#include "wallkick/ui/screen.hpp"
#include "wallkick/ui/theme.hpp"

namespace wallkick {

using ScreenPtr = std::unique_ptr<Screen>;

class Shell {
public:
    Shell(Terminal& player_terminal, Store& player_store, SettingsHome home, Settings settings);

    // For the loop.
    bool done() const { return screens_.empty(); }
    void watch(Wait& wait) const;
    void advance(const Wait& wait);
    void on_key(const Key& key);
    void interrupt(Interruption what);
    void draw(Canvas& canvas);
    bool touch_up(Canvas& canvas);
    void after_frame();
    // Leaves every screen, and makes the last saves.
    void shut_down();
    // To print once the terminal has been given back.
    const std::vector<std::string>& farewells() const { return farewells_; }

    // For screens. A change of screen takes effect when the current call returns.
    void open(ScreenPtr screen) { next_ = {0, std::move(screen)}; }
    void replace(ScreenPtr screen) { next_ = {1, std::move(screen)}; }
    // To the screen below; from the last one, to the menu.
    void back();
    void quit();
    // Carries out a change of screen that was asked for.
    void navigate();

    // Shown at the bottom for a few seconds.
    void say(std::string text);
    void say_at_exit(const std::string& text);
    // For a screen that is being left.
    void say_if_quitting(const std::string& text);

    const Settings& settings() const { return settings_; }
    void change_settings(const Settings& changed);
    const Theme& theme() const { return theme_; }

    // Saves outside live play. If the database is locked, the shell goes on trying.
    Keeper::Status keep(const std::shared_ptr<Keeper>& keeper);
    // Tells the player what they need to know of a save's outcome.
    void report(const Keeper& keeper, Keeper::Status status);

    // In an arcade the player is a stranger: no files, no commands, no suspending.
    bool arcade() const { return store.shared(); }
    bool out_of_bot_time() const;
    // Joined on first use. Null if this host's folder cannot hold one.
    Lobby* lobby();
    // Who is waiting for an answer to a challenge.
    std::optional<std::string> challenger() const { return lobby_ ? lobby_->challenger() : std::nullopt; }

    Terminal& terminal;
    Store& store;
    Controls controls;
    Millis now = 0;
    std::string player_name; // empty until an arcade's newcomer has chosen one
    int bot_seconds = 0;     // of processor time; 0 is no limit

private:
    struct Step {
        std::size_t closing = 0;
        ScreenPtr opening;
    };

    template <class Work>
    void guarded(Work work);
    void draw_notice(Canvas& canvas) const;
    void retry_saves(Millis patience);

    SettingsHome home_;
    Settings settings_;
    Theme theme_;
    std::unique_ptr<Lobby> lobby_;
    bool lobby_tried_ = false;
    std::vector<ScreenPtr> screens_;
    Step next_;
    bool quitting_ = false;
    std::string notice_;
    Millis notice_until_ = 0;
    std::vector<std::string> farewells_;
    std::vector<std::shared_ptr<Keeper>> unsaved_;
    Millis retry_at_ = 0;
};

} // namespace wallkick
