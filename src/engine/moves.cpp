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

// A piece as rows of bits, from the bottom left of its bounding box.
struct Footprint {
    Point corner;
    int height = 0;
    std::array<Row, 4> rows{};
};

constexpr Footprint footprint_of(const Cells& cells) {
    Footprint footprint{.corner = corner_of(cells)};
    for (const Point cell : cells) {
        footprint.rows[cell.y - footprint.corner.y] |= 1U << (cell.x - footprint.corner.x);
        footprint.height = std::max(footprint.height, cell.y - footprint.corner.y + 1);
    }
    return footprint;
}

constexpr auto footprints = [] {
    std::array<std::array<Footprint, 4>, 7> table{};
    for (const Shape shape : all_shapes)
        for (const Facing facing : all_facings)
            table[index_of(shape)][index_of(facing)] = footprint_of(offsets_of(shape, facing));
    return table;
}();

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
    return std::any_of(cells.begin(), cells.end(), [&](Point cell) {
        Row above = 0;
        for (int y = cell.y + 1; y < board_height; ++y)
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
    RowSet full = 0;
    for (int nth = 0; nth < footprint.height; ++nth) {
        const int y = piece.y + footprint.corner.y + nth;
        board.rows[y] |= footprint.rows[nth] << (piece.x + footprint.corner.x);
        if (board.rows[y] == full_row)
            full |= RowSet{1} << y;
    }
    if (full != 0)
        board.remove(full);
    return full;
}

} // namespace wallkick
