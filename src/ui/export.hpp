// Writes a replay into the current folder, and tells the player its name.
#pragma once

#include "wallkick/ui/shell.hpp"

namespace wallkick {

void export_replay(Shell& shell, const Replay& replay, std::optional<GameId> id);

} // namespace wallkick
