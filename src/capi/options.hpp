// The `rules` text of wallkick_create().
#pragma once

#include "wallkick/engine/setup.hpp"

namespace wallkick::capi {

struct Options {
    Setup setup;
    Handling handling;
    bool half_turns = false; // in the listing; the key always works
};

// Words of the form name=value, apart by white space. Throws BadInput.
Options parse_options(std::string_view text);

} // namespace wallkick::capi
