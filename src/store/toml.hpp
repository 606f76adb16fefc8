// What reading and writing the settings file share.
#pragma once

#include <toml++/toml.h>

namespace wallkick {

// Throws BadInput.
toml::table parse_toml(std::string_view text, std::string_view source);
// A section's or setting's name as the table of settings spells it.
std::string plain_name(const toml::key& key);

} // namespace wallkick
