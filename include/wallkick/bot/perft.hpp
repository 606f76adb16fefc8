// Counts sequences of placements, to check and to time the move generator.
#pragma once

#include "wallkick/engine/board.hpp"

#include <span>

namespace wallkick {

// The ways to place the pieces in order, without hold or half turns. Placements with the same cells count once.
std::uint64_t perft(const Board& board, std::span<const Shape> queue);

} // namespace wallkick
