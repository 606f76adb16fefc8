#include "wallkick/bot/perft.hpp"

#include "wallkick/bot/placements.hpp"
#include "wallkick/engine/moves.hpp"

namespace wallkick {

std::uint64_t perft(const Board& board, std::span<const Shape> queue) {
    if (queue.empty())
        return 1;
    const Placements placements(board, queue.front(), {.spins = false});
    if (queue.size() == 1)
        return placements.size();
    std::uint64_t count = 0;
    for (const Placement placement : placements) {
        Board after = board;
        lock(after, placement.piece);
        count += perft(after, queue.subspan(1));
    }
    return count;
}

} // namespace wallkick
