// Keys to what the player means by them, on terminals with key releases and without.
#pragma once

#include "wallkick/engine/input.hpp"
#include "wallkick/store/keymap.hpp"
#include "wallkick/term/repeat_filter.hpp"

#include <variant>

namespace wallkick {

struct Intent {
    std::variant<Action, Command> what; // a Command only where it is not the game's to carry out
    Millis pressed = 0;
};

class Controls {
public:
    std::vector<Intent> on_key(const Key& key, const KeyMap& map, bool releases, Millis now);
    // Hard drops that have waited long enough not to be auto-repeat.
    std::vector<Intent> expire(Millis now);
    Millis deadline() const { return filter_.deadline(); }

    // The presses of the movement keys that are down.
    std::vector<Action> held() const;
    // A key that is still down counts as pressed anew when it next repeats.
    void release_all() { held_.clear(); }
    void drop_waiting() { filter_.drop_waiting(); }

private:
    struct Held {
        char32_t identity;
        Command command;
    };

    std::vector<Intent> on_stroke(const Key& key, std::optional<Command> command, Millis now);
    std::vector<Intent> on_tap(const Key& key, std::optional<Command> command, Millis now);

    std::vector<Held> held_;
    RepeatFilter filter_;
    Millis last_tap_ = 0;
};

} // namespace wallkick
