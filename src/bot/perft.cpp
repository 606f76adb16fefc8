#include "wallkick/bot/perft.hpp"

#include "landings.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/engine/moves.hpp"

#include <vector>

namespace wallkick {
namespace {

constexpr MoveRules without_spins{.spins = false};

using Boards = std::vector<Board>;

std::uint64_t count_placements(const Boards& boards, Shape shape) {
    const FindLandings find = generators().front().by_shape[index_of(shape)];
    std::uint64_t count = 0;
    Landings found;
    for (const Board& board : boards) {
        find(board, without_spins, found);
        count += found.count;
    }
    return count;
}

// Siblings are all copied, then all locked, then all searched: a load stalls if it spans stores that are still fresh.
std::uint64_t count_sequences(std::span<Boards> plies, std::span<const Shape> queue) {
    if (queue.size() == 1)
        return count_placements(plies[0], queue[0]);
    std::uint64_t count = 0;
    for (const Board& board : plies[0]) {
        const Placements placements(board, queue[0], without_spins);
        plies[1].assign(placements.size(), board);
        for (std::size_t nth = 0; nth < placements.size(); ++nth)
            lock(plies[1][nth], placements[nth].piece);
        count += count_sequences(plies.subspan(1), queue.subspan(1));
    }
    return count;
}

} // namespace

std::uint64_t perft(const Board& board, std::span<const Shape> queue) {
    if (queue.empty())
        throw BadInput("perft needs at least one piece");
    if (queue.size() > longest_perft_queue)
        throw BadInput("perft takes at most " + std::to_string(longest_perft_queue) +
                       " pieces, or its count could overflow");
    std::vector<Boards> plies(queue.size(), {board});
    return count_sequences(plies, queue);
}

} // namespace wallkick
