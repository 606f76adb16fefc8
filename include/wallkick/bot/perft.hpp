// Counts sequences of placements, to check and to time the move generator.
#pragma once

#include "wallkick/engine/board.hpp"

#include <span>

namespace wallkick {

// At 40 placements a piece, as on a typical board, one more would overflow the count.
constexpr std::size_t longest_perft_queue = 12;

// The ways to place the pieces in order, without hold or half turns. Placements with the same cells count once.
// Throws BadInput if the queue is empty or too long.
std::uint64_t perft(const Board& board, std::span<const Shape> queue);

} // namespace wallkick
