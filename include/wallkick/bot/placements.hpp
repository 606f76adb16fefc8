// The move generator: everywhere that a new piece can come to rest.
#pragma once

#include "wallkick/engine/board.hpp"

namespace wallkick {

// What a piece may do besides shifts, soft drops and quarter turns.
struct MoveRules {
    bool kicks = true;
    bool half_turns = false;
    bool spins = true; // without them, every placement has Spin::None
};

struct Generator;

// A list that needs no heap. It is large, so keep it on the stack, and copy out what must last.
class Placements {
public:
    // Every placement that can be reached from spawn(), with no gravity or lock delay; none on a block out.
    // Those with the same cells and spin are listed once, in any one of the facings that cover the cells, which may
    // not be the facing that gets there: compare with covers_same_cells(). Lock outs are listed too.
    Placements(const Board& board, Shape shape, MoveRules rules = {});
    // With a chosen instruction set, for tests.
    Placements(const Generator& generator, const Board& board, Shape shape, const MoveRules& rules);

    const Placement* begin() const { return list_; }
    const Placement* end() const { return list_ + size_; }
    const Placement& operator[](std::size_t nth) const { return list_[nth]; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    // A piece rests in at most every other row of a column, in four facings and with three spins.
    static constexpr std::size_t capacity = board_width * (board_height / 2) * 4 * 3;

private:
    std::size_t size_ = 0;
    // In a union, so that nothing is spent on clearing it.
    union {
        Placement list_[capacity];
    };
};

} // namespace wallkick
