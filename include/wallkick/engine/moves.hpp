// Timeless moves of a piece on a board, shared by Game, the bot and finesse.
#pragma once

#include "wallkick/engine/footprint.hpp"

#include <optional>

namespace wallkick {

bool fits(const Board& board, Piece piece);
bool resting(const Board& board, Piece piece);
// Whether a filled cell lies anywhere above one of the piece's cells.
bool under_roof(const Board& board, Piece piece);

// The new piece, one row below its spawn position if there is room. Nothing on a block out.
std::optional<Piece> spawn(const Board& board, Shape shape);
std::optional<Piece> shift(const Board& board, Piece piece, int dx, int dy = 0);
Piece drop(const Board& board, Piece piece);

struct Rotation {
    Piece piece;
    int kick = 0;           // which test fitted
    Spin spin = Spin::None; // if the piece locks without moving again
};

std::optional<Rotation> rotate(const Board& board, Piece piece, Turn turn, bool kicks = true);

// Removes and returns the full rows among those that the print touches.
RowSet clear_rows(Board& board, Print print);

// Adds the piece to the board and removes the full rows, which it returns. Inline, since searches mostly do this.
inline RowSet lock(Board& board, Piece piece) {
    const Print print = print_of(piece);
    const Band band = band_at(&board.rows[print.base]) | print.cells;
    std::memcpy(&board.rows[print.base], &band, sizeof band);
    // Only in a full row does adding one carry past the wall.
    return ((band + each_row) & each_row << board_width) == 0 ? 0 : clear_rows(board, print);
}

constexpr bool locks_out(Piece piece) {
    return bottom_of(piece) >= visible_height;
}

} // namespace wallkick
