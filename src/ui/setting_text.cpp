#include "setting_text.hpp"

#include "wallkick/engine/text.hpp"

#include <algorithm>

namespace wallkick {

std::string setting_label(const Setting& setting) {
    const std::size_t capitals = setting.name.size() <= 3 ? 3 : 1;
    std::string label = upper_case(setting.name.substr(0, capitals));
    label += setting.name.substr(label.size());
    std::ranges::replace(label, '_', ' ');
    return label;
}

std::string setting_value(const Setting& setting, const Settings& settings) {
    const int value = setting.get(settings);
    if (setting.is_switch)
        return value != 0 ? "on" : "off";
    if (!setting.choices.empty())
        return std::string(setting.choices[value]);
    return value == theme_colour ? "theme" : std::to_string(value);
}

void adjust(Shell& shell, const Setting& setting, int direction) {
    const int value = setting.get(shell.settings());
    if (setting.is_switch || !setting.choices.empty())
        return set_value(shell, setting, (value + direction + setting.max + 1) % (setting.max + 1));
    // Onto a multiple of the step.
    const int steps = direction > 0 ? value / setting.step + 1 : (value + setting.step - 1) / setting.step - 1;
    set_value(shell, setting, steps * setting.step);
}

void set_value(Shell& shell, const Setting& setting, int value) {
    Settings changed = shell.settings();
    setting.set(changed, std::clamp(value, setting.min, setting.max));
    if (changed != shell.settings())
        shell.change_settings(changed);
}

std::string keyboard_explanation(const Shell& shell) {
    if (shell.terminal.facts().releases)
        return "Kitty keyboard: this terminal reports key releases, so a held key shifts and drops at the speeds in "
               "your settings.";
    return "Plain keyboard: this terminal reports no key releases, so DAS, ARR and soft drop speed have no effect. "
           "Each key is one step; for speed, use the keys to the wall and to the floor. kitty, foot, Alacritty, "
           "Ghostty and iTerm2 do report them, outside tmux.";
}

} // namespace wallkick
