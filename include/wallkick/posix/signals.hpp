// Signals as flags for the loop.
#pragma once

namespace wallkick {

struct Signals {
    bool terminate = false; // SIGHUP, SIGINT, SIGQUIT or SIGTERM
    bool suspend = false;
    bool resumed = false;
    bool resized = false;
    bool operator==(const Signals&) const = default;
};

// From here on they arrive only in Wait::block and take_signals, and a failed write gives an error, not a signal.
// Call it before curses starts, which takes any signal that has no handler.
void catch_signals();
// What has arrived since the last call.
Signals take_signals();
// Stops the whole job as Ctrl-Z would. Returns once it is continued, with what arrived meanwhile.
Signals stop_job();

// The handler must be async-signal-safe. The process then dies of its signal.
void on_crash(void (*handler)());

} // namespace wallkick
