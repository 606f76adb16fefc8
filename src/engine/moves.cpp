#include "wallkick/engine/moves.hpp"

namespace wallkick {
namespace {

Spin spin_after(const Board& board, Piece piece, Turn turn, int kick) {
    if (piece.shape != Shape::T)
        return Spin::None;
    // Clockwise from the top left, so that a T facing f points between corners f and f + 1.
    constexpr std::array<Point, 4> corners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
    const auto filled = [&](std::size_t nth) {
        const Point corner = corners[(index_of(piece.facing) + nth) % 4];
        return int{board.blocked({piece.x + corner.x, piece.y + corner.y})};
    };
    const int front = filled(0) + filled(1);
    if (front + filled(2) + filled(3) < 3)
        return Spin::None;
    return front == 2 || (kick == 4 && turn != Turn::Half) ? Spin::Full : Spin::Mini;
}

} // namespace

bool fits(const Board& board, Piece piece) {
    const Footprint& footprint = footprint_of(piece);
    const Point corner{piece.x + footprint.corner.x, piece.y + footprint.corner.y};
    if (corner.x < 0 || corner.y < 0 || corner.x + footprint.size.x > board_width ||
        corner.y + footprint.size.y > board_height)
        return false;
    const auto [base, cells] = print_of(piece);
    return (band_at(&board.rows[base]) & cells) == 0;
}

bool resting(const Board& board, Piece piece) {
    return !fits(board, moved(piece, 0, -1));
}

bool under_roof(const Board& board, Piece piece) {
    const auto [base, cells] = print_of(piece);
    unsigned below = 0; // the columns in which the piece has a cell under this row
    unsigned roof = 0;
    for (int y = base; const Row row : rows_of(cells)) {
        roof |= board.rows[y++] & below;
        below |= row;
    }
    // Over all rows, since a loop of fixed length needs no branches.
    Row far_above = 0;
    for (std::int16_t y = 0; y < board_height; ++y)
        far_above |= board.rows[y] & -static_cast<Row>(y >= static_cast<std::int16_t>(base + 4));
    return (roof | (far_above & below)) != 0;
}

std::optional<Piece> spawn(const Board& board, Shape shape) {
    const Piece piece = spawn_position(shape);
    if (!fits(board, piece))
        return std::nullopt;
    return shift(board, piece, 0, -1).value_or(piece);
}

std::optional<Piece> shift(const Board& board, Piece piece, int dx, int dy) {
    piece = moved(piece, dx, dy);
    return fits(board, piece) ? std::optional(piece) : std::nullopt;
}

Piece drop(const Board& board, Piece piece) {
    while (!resting(board, piece))
        --piece.y;
    return piece;
}

std::optional<Rotation> rotate(const Board& board, Piece piece, Turn turn, bool kicks) {
    const Kicks& table = kicks ? kicks_of(piece.shape, piece.facing, turn) : tables::no_kicks;
    piece.facing = turned(piece.facing, turn);
    for (int kick = 0; kick < table.count; ++kick)
        if (const auto kicked = shift(board, piece, table.tests[kick].x, table.tests[kick].y))
            return Rotation{*kicked, kick, spin_after(board, *kicked, turn, kick)};
    return std::nullopt;
}

RowSet clear_rows(Board& board, Print print) {
    RowSet full = 0;
    for (int y = print.base; const Row row : rows_of(print.cells)) {
        full |= RowSet{row != 0 && board.rows[y] == full_row} << y;
        ++y;
    }
    board.remove(full);
    return full;
}

} // namespace wallkick
