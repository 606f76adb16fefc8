// The engine's values in the structs of wallkick.h.
#pragma once

#include "session.hpp"
#include "wallkick.h"

namespace wallkick::capi {

wallkick_event no_event();
wallkick_event view_of(const Lock& lock);
wallkick_state view_of(const Game& game);
void write_cells(const Matrix& matrix, std::int8_t* cells);
// Either array may be null.
void write_choices(const Game& game, Choices choices, wallkick_placement* placements, wallkick_board* boards);

} // namespace wallkick::capi
