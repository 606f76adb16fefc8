// Tells a held key from taps on a terminal that reports no releases.
// Auto-repeat has a shape: one event, 200 to 800 ms of silence, then the same key at a short period.
#pragma once

#include "wallkick/posix/clock.hpp"

#include <cstdint>

namespace wallkick {

class RepeatFilter {
public:
    enum class Policy : std::uint8_t {
        Always, // every event acts
        Twice,  // acts at once, but a run stops after its second event, so double taps count
        Once,   // an event that may begin a run waits to see whether it does
    };

    struct Decision {
        int earlier = 0; // waiting presses that now act, before this one
        bool acts = false;
    };

    Decision press(char32_t key, Policy policy, Millis now);
    // The waiting presses whose time is up.
    int expire(Millis now);
    Millis deadline() const;
    void drop_waiting() { waiting_ = 0; }

private:
    char32_t key_ = 0;
    Millis last_ = 0;
    int run_ = 0; // events since the silence, if they may be repeats
    bool repeating_ = false;
    int waiting_ = 0;
};

} // namespace wallkick
