// The one door into a game: people, the bot, replays and remote players all speak Input.
#pragma once

#include "wallkick/engine/types.hpp"

namespace wallkick {

// The values are part of the replay format: add at the end only.
enum class Action : std::uint8_t {
    // One step each. These wait for a piece if there is none.
    Left,
    Right,
    Down,
    WallLeft,
    WallRight,
    Floor,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Hold,
    HardDrop,
    // A press steps once, then repeats until its release.
    PressLeft,
    PressRight,
    PressDown,
    ReleaseLeft,
    ReleaseRight,
    ReleaseDown,
    ReleaseAll,
    Resign,
    // These carry a value. The first four follow the order of handling_fields().
    SetDas,
    SetArr,
    SetSoftDrop,
    SetRoundTrip,
    Garbage,
};

constexpr bool carries_value(Action action) {
    return action >= Action::SetDas;
}

struct Input {
    Action action = Action::Left;
    std::uint16_t value = 0;
    bool operator==(const Input&) const = default;
};

// Whether the action exists and its value is in range. Check what comes from outside before Game::apply.
bool valid(Input input);

} // namespace wallkick
