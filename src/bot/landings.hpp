// What the move generator finds, as bitboards: Placements lists them, and perft counts them.
#pragma once

#include "wallkick/bot/placements.hpp"

#include <span>

namespace wallkick {

// Facings beyond these cover the same cells as an earlier one.
constexpr int distinct_facings(Shape shape) {
    if (shape == Shape::O)
        return 1;
    return shape == Shape::I || shape == Shape::S || shape == Shape::Z ? 2 : 4;
}

// The cell that stands for a piece on a bitboard, from its (x, y). With the corner, pieces that cover the same cells
// have the same bit. With the centre, a turn without a kick moves no bit.
constexpr Point anchor_of(Shape shape, int facing) {
    return distinct_facings(shape) < 4 ? corner_of(offsets_of(shape, all_facings[facing])) : Point{};
}

struct Landings {
    // The board and its ceiling, in whole vectors.
    static constexpr int most_rows = 48;

    // By spin and facing, four rows a word. Only the first `spins`, distinct_facings() and `rows` are set.
    alignas(32) std::uint64_t anchors[3][4][most_rows / 4];
    int spins;
    int rows;
    int count;
};

// The search for one shape.
using FindLandings = void (*)(const Board& board, const MoveRules& rules, Landings& found);

// The same search, compiled for one instruction set.
struct Generator {
    const char* instruction_set;
    std::array<FindLandings, all_shapes.size()> by_shape;
};

// Those that this processor can run, the fastest first.
std::span<const Generator> generators();

} // namespace wallkick
