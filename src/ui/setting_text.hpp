// A setting as screens show and change it.
#pragma once

#include "wallkick/ui/shell.hpp"

namespace wallkick {

// "Lock delay", "DAS"
std::string setting_label(const Setting& setting);
std::string setting_value(const Setting& setting, const Settings& settings);
// One step up or down. Choices go round; numbers stop at their limits.
void adjust(Shell& shell, const Setting& setting, int direction);
void set_value(Shell& shell, const Setting& setting, int value);

// What this terminal makes of a held key.
std::string keyboard_explanation(const Shell& shell);

} // namespace wallkick
