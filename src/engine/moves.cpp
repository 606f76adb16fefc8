#include "wallkick/engine/moves.hpp"

#include <cstring>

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

// Four rows side by side, as they lie in memory.
using Band = std::uint64_t;
constexpr Band each_row = 0x0001000100010001;

// A piece at the left wall, in the bottom rows of a band. Under the ceiling it lies up to three rows higher.
struct Footprint {
    Point corner;
    std::array<std::array<Row, 4>, 4> by_lift{};
};

constexpr Footprint footprint_of(const Cells& cells) {
    Footprint footprint{.corner = corner_of(cells)};
    for (const Point cell : cells)
        for (int lift = 0, y = cell.y - footprint.corner.y; y + lift < 4; ++lift)
            footprint.by_lift[lift][y + lift] |= 1U << (cell.x - footprint.corner.x);
    return footprint;
}

constexpr auto footprints = [] {
    std::array<std::array<Footprint, 4>, 7> table{};
    for (const Shape shape : all_shapes)
        for (const Facing facing : all_facings)
            table[index_of(shape)][index_of(facing)] = footprint_of(offsets_of(shape, facing));
    return table;
}();

Band band_at(const Row* rows) {
    Band band = 0;
    std::memcpy(&band, rows, sizeof band);
    return band;
}

} // namespace

bool fits(const Board& board, Piece piece) {
    const Cells cells = cells_of(piece);
    return std::none_of(cells.begin(), cells.end(), [&](Point cell) { return board.blocked(cell); });
}

bool resting(const Board& board, Piece piece) {
    return !fits(board, moved(piece, 0, -1));
}

bool under_roof(const Board& board, Piece piece) {
    const Cells cells = cells_of(piece);
    const int clear_of_piece = std::min(corner_of(cells).y + 4, board_height);
    Row far_above = 0;
    for (int y = clear_of_piece; y < board_height; ++y)
        far_above |= board.rows[y];
    return std::any_of(cells.begin(), cells.end(), [&](Point cell) {
        Row above = far_above;
        for (int y = cell.y + 1; y < clear_of_piece; ++y)
            above |= board.rows[y];
        return (above >> cell.x & 1) != 0;
    });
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

RowSet lock(Board& board, Piece piece) {
    const Footprint& footprint = footprints[index_of(piece.shape)][index_of(piece.facing)];
    const int bottom = piece.y + footprint.corner.y;
    const int base = std::min(bottom, board_height - 4);
    const auto& piece_rows = footprint.by_lift[bottom - base];
    const Band band = band_at(&board.rows[base]) | band_at(piece_rows.data()) << (piece.x + footprint.corner.x);
    std::memcpy(&board.rows[base], &band, sizeof band);
    // Only in a full row does adding one carry past the wall.
    if (((band + each_row) & each_row << board_width) == 0)
        return 0;
    RowSet full = 0;
    for (int nth = 0; nth < 4; ++nth)
        full |= RowSet{piece_rows[nth] != 0 && board.rows[base + nth] == full_row} << (base + nth);
    board.remove(full);
    return full;
}

} // namespace wallkick
