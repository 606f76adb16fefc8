// One thing that the player can look at: keys go in, cells come out.
#pragma once

#include "wallkick/lobby/directory.hpp"
#include "wallkick/play/session.hpp"
#include "wallkick/posix/wait.hpp"
#include "wallkick/term/canvas.hpp"
#include "wallkick/term/key.hpp"

namespace wallkick {

class Shell;

enum class Interruption : std::uint8_t { FocusLost, Overdue, Stalled, Recovered, Suspended, TooSmall };

class Screen {
public:
    explicit Screen(Shell& shell) : shell_(shell) {}
    virtual ~Screen() = default;

    virtual void on_key(const Key& key) = 0;
    virtual void draw(Canvas& canvas) = 0;

    // May redraw, on its last frame, just what a key has most likely changed. draw() follows as soon as that is out.
    virtual bool touch_up(Canvas& /*canvas*/) { return false; }
    // Says what should wake the loop.
    virtual void watch(Wait& /*wait*/) const {}
    // Catches up with the shell's clock, before any key.
    virtual void advance() {}
    // For work that must not delay the frame.
    virtual void after_frame() {}
    virtual void on_interruption(Interruption /*what*/) {}
    // Whenever it comes to the top, and once before it goes for good.
    virtual void on_shown() {}
    virtual void on_leave() {}

    virtual Size least_size() const { return {40, 12}; }
    // Whether others can challenge the player here, and what they could watch.
    virtual Activity activity() const { return Activity::Busy; }
    virtual std::shared_ptr<const Session> shown_game() const { return nullptr; }

protected:
    Shell& shell_;
};

} // namespace wallkick
