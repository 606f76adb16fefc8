// The copy of libwallkick that the Makefile installs under the build folder, as its users would meet it.
#pragma once

#include <string>

namespace wallkick::test {

// Runs a shell command in the stage, where pkg-config and the loader find that copy, and returns its output.
// $CC and $PYTHON suit the way that it was built, and $PREFIX is its root. Throws if the command fails.
std::string run_staged(const std::string& command);

} // namespace wallkick::test
