// The error for text or bytes that cannot be used.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace wallkick {

// what() is one line for the player that names the cause.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Someone's text made fit for a message: in quotes, short, and with nothing that a terminal would obey.
std::string excerpt(std::string_view text);

} // namespace wallkick
