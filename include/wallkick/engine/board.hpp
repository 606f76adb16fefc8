// The playfield: Board knows which cells are filled, Matrix also their colours.
#pragma once

#include "wallkick/engine/piece.hpp"

namespace wallkick {

// Bit x is column x.
using Row = std::uint16_t;
constexpr Row full_row = (1U << board_width) - 1;

// Bit y is row y.
using RowSet = std::uint64_t;

struct Board {
    std::array<Row, board_height> rows{};

    // Walls, floor and ceiling count as filled.
    constexpr bool blocked(Point cell) const {
        return cell.x < 0 || cell.x >= board_width || cell.y < 0 || cell.y >= board_height ||
               (rows[cell.y] >> cell.x & 1) != 0;
    }

    constexpr void fill(Point cell) { rows[cell.y] |= static_cast<Row>(1U << cell.x); }

    // The number of rows up to the highest filled cell.
    int height() const;
    RowSet full_rows() const;
    void remove(RowSet removed);
    // Inserts a row at the bottom; the top row is lost.
    void raise(Row bottom);

    bool operator==(const Board&) const = default;
};

class Matrix {
public:
    const Board& board() const { return planes_[0]; }
    Mino at(Point cell) const;
    // The cell must be empty.
    void fill(Point cell, Mino mino);
    void remove(RowSet removed);
    // Inserts a garbage row at the bottom. False if that pushed a block out at the top.
    bool raise(int hole);

    bool operator==(const Matrix&) const = default;

private:
    // The filled cells, then one plane for each bit of their Mino, so that rows move by Board's logic.
    std::array<Board, 4> planes_{};
};

} // namespace wallkick
