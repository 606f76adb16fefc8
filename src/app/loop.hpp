// The only loop: wait, advance, apply keys, draw once.
#pragma once

#include "wallkick/ui/shell.hpp"

namespace wallkick {

// Rules that can end a visit. The default has none.
class Warden {
public:
    virtual ~Warden() = default;
    virtual void watch(Wait& /*wait*/) const {}
    virtual void check(Shell& /*shell*/, Millis /*last_key*/) {}
};

// Runs until the last screen is left, gives the terminal back, and prints the shell's farewells.
// catch_signals() must have been called before the Terminal was made.
void run_loop(Shell& shell, ScreenPtr first, Warden& warden);

} // namespace wallkick
