// The player's settings, and the one table that describes them to the file and the settings screen.
#pragma once

#include "wallkick/engine/rules.hpp"
#include "wallkick/store/keymap.hpp"

#include <functional>

namespace wallkick {

enum class ThemeName : std::uint8_t { Default, Colourblind, Light, Mono };
enum class Finesse : std::uint8_t { Off, Show, Trainer };

constexpr int theme_colour = -1;

// Palette numbers, or theme_colour.
struct OwnColours {
    int i = theme_colour, o = theme_colour, t = theme_colour, j = theme_colour;
    int l = theme_colour, s = theme_colour, z = theme_colour, garbage = theme_colour;
    bool operator==(const OwnColours&) const = default;
};

struct Settings {
    Finesse finesse = Finesse::Show;
    bool pause_on_focus_loss = true;
    bool allow_spectators = true;
    ThemeName theme = ThemeName::Default;
    bool effects = true;
    OwnColours colours;
    Handling handling;
    Preset preset = Preset::Guideline;
    KeyMap keys{Preset::Guideline};
    Rules custom;
    bool operator==(const Settings&) const = default;
};

// Everything but the key bindings is a bounded number.
struct Setting {
    std::string_view section;
    std::string_view name;
    std::string_view help;
    int min = 0;
    int max = 1;
    int step = 1;
    std::span<const std::string_view> choices;
    bool is_switch = false;
    std::function<int(const Settings&)> get;
    std::function<void(Settings&, int)> set;

    // The number of the choice with that name, in any letter case.
    std::optional<int> choice(std::string_view text) const;
    // "true or false", "a whole number from 0 to 500"
    std::string expectation() const;
};

// Grouped by section.
const std::vector<Setting>& all_settings();
// Null if there is none.
const Setting* find_setting(std::string_view section, std::string_view name);

} // namespace wallkick
