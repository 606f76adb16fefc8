// `wallkick perft`.
#pragma once

#include "wallkick/engine/board.hpp"

#include <span>

namespace wallkick {

// Prints the count alone on standard output, and the rate on standard error. Throws BadInput for an unusable queue.
void perft_command(const Board& board, std::span<const Shape> queue);

} // namespace wallkick
