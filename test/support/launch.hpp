// Starting the real binary, with an environment of the test's own.
#pragma once

#include "support/scratch.hpp"
#include "wallkick/posix/descriptor.hpp"
#include "wallkick/term/canvas.hpp"

#include <map>
#include <optional>

namespace wallkick::test {

std::string wallkick_binary();

struct Launch {
    std::vector<std::string> args{};
    // On top of HOME, PATH, TERM and LANG. Nothing removes a variable.
    std::map<std::string, std::optional<std::string>> env{};
    std::string program = wallkick_binary();

    // What kind of terminal it gets, if it gets one.
    Size size{80, 24};
    bool kitty = false;
    bool answers = true;
    bool wide_glyphs = false;
};

struct PtyEnds {
    Descriptor master; // non-blocking
    Descriptor slave;
};

PtyEnds open_pty();
// In a session of its own, with that as its terminal. Returns the process.
int start_on(const Descriptor& slave, const Launch& launch, const Scratch& home);

// As a shell gives it: 128 plus the number of a fatal signal.
int exit_status(int wait_status);

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

// To its end, without a terminal.
Ran run(const Scratch& home, const Launch& launch);

} // namespace wallkick::test
