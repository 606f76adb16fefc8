// Takes the terminal on standard input and output, and gives it back as it was, after a crash too.
#pragma once

#include "wallkick/posix/clock.hpp"
#include "wallkick/term/canvas.hpp"

#include <string_view>

namespace wallkick::tty {

// Throws unless both are a terminal.
void require();
Size size();

// Raw and non-blocking. `leave_sequence` undoes whatever the caller then sends.
void take(std::string_view leave_sequence);
// Keeps give_back informed: how many status queries are unanswered, and how long they are worth waiting for.
void expect_answers(std::size_t count, Millis patience);
// Sends the leave sequence and swallows the answers still due, so that none reaches the shell.
// Does nothing if the terminal is not taken. Async-signal-safe.
void give_back();

} // namespace wallkick::tty
