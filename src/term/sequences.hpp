// What a complete escape sequence means.
#pragma once

#include "wallkick/term/decoder.hpp"

namespace wallkick {

// `parameters` is what stood between the introducer (CSI or SS3) and the final byte. Nothing if it is of no use here.
std::optional<Decoded> decode_sequence(std::string_view parameters, char final, bool ss3);

// A byte or character that a terminal sent for itself.
Key decode_character(char32_t character);

} // namespace wallkick
