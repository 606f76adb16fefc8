#include "wallkick/engine/board.hpp"

#include <bit>

namespace wallkick {

int Board::height() const {
    int height = board_height;
    while (height > 0 && rows[height - 1] == 0)
        --height;
    return height;
}

RowSet Board::full_rows() const {
    RowSet full = 0;
    for (int y = 0; y < board_height; ++y)
        full |= RowSet{rows[y] == full_row} << y;
    return full;
}

void Board::remove(RowSet removed) {
    while (removed != 0) {
        const int highest = static_cast<int>(std::bit_width(removed)) - 1;
        std::copy(rows.begin() + highest + 1, rows.end(), rows.begin() + highest);
        rows.back() = 0;
        removed ^= RowSet{1} << highest;
    }
}

void Board::raise(Row bottom) {
    std::copy_backward(rows.begin(), rows.end() - 1, rows.end());
    rows.front() = bottom;
}

Mino Matrix::at(Point cell) const {
    if (!board().blocked(cell))
        return Mino::Empty;
    unsigned bits = 0;
    for (unsigned bit = 0; bit < 3; ++bit)
        bits |= unsigned{planes_[bit + 1].blocked(cell)} << bit;
    return static_cast<Mino>(bits);
}

void Matrix::fill(Point cell, Mino mino) {
    planes_[0].fill(cell);
    for (unsigned bit = 0; bit < 3; ++bit)
        if ((index_of(mino) >> bit & 1) != 0)
            planes_[bit + 1].fill(cell);
}

void Matrix::remove(RowSet removed) {
    for (Board& plane : planes_)
        plane.remove(removed);
}

bool Matrix::raise(int hole) {
    static_assert(index_of(Mino::Garbage) == 7, "garbage is set in every plane");
    const bool had_room = board().rows.back() == 0;
    for (Board& plane : planes_)
        plane.raise(static_cast<Row>(full_row ^ 1U << hole));
    return had_room;
}

} // namespace wallkick
