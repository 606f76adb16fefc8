// Any bot that speaks the Tetris Bot Protocol, as an opponent in real time.
#pragma once

#include "wallkick/bot/driver.hpp"
#include "wallkick/tbp/remote.hpp"

#include <memory>

namespace wallkick {

// Runs the shell command until the driver is destroyed or the bot forfeits; failure() then says why.
// Some bots think without end, and fill the memory: call reset() on a pause and at the end of a round to stop them.
std::unique_ptr<Driver> make_external_bot(const std::string& command, Millis timeout = tbp::default_timeout);

} // namespace wallkick
