// Settings as TOML; see wallkick.toml(5). Errors are BadInput: "source:line: cause".
#pragma once

#include "wallkick/store/settings.hpp"

namespace wallkick {

constexpr std::size_t most_settings_bytes = 32 << 10;

Settings parse_settings(std::string_view text, std::string_view source);
// All of them, with their explanations.
std::string format_settings(const Settings& settings);
// The text with what differs between `before` and `after` changed in place, and all else left as it is.
std::string update_settings(std::string text, std::string_view source, const Settings& before, const Settings& after);

// Where one player's settings are kept.
struct SettingsHome {
    std::string name;
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;

    Settings load() const { return parse_settings(read(), name); }
    // Reads again first, so an edit made meanwhile is kept, and a faulty file is never overwritten.
    // Returns the settings as they now read.
    Settings save(const Settings& before, const Settings& after) const {
        const std::string text = update_settings(read(), name, before, after);
        write(text);
        return parse_settings(text, name);
    }
};

// A missing file is an empty one.
SettingsHome settings_in_file(const std::string& path);

} // namespace wallkick
