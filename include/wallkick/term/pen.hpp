// Shortens the colour changes in curses' output, which are about half of a frame.
#pragma once

#include <string>
#include <string_view>

namespace wallkick {

// The bytes must begin and end with plain attributes, as a whole update by curses does. The result looks the same:
// changes that follow each other are merged, and a text colour waits until there is text to show it.
std::string with_fewer_pen_changes(std::string_view bytes);

} // namespace wallkick
