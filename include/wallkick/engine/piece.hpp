// The shapes of the pieces and their SRS kick tables.
#pragma once

#include "wallkick/engine/types.hpp"

#include <algorithm>

namespace wallkick {

using Cells = std::array<Point, 4>;

// The offsets that a rotation tries, in order.
struct Kicks {
    int count = 1;
    std::array<Point, 6> tests{};
};

namespace tables {

inline constexpr std::array<Cells, 7> north_cells{{
    {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},  // I
    {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},   // O
    {{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}},  // T
    {{{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}}, // J
    {{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}},  // L
    {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}},  // S
    {{{0, 0}, {1, 0}, {-1, 1}, {0, 1}}},  // Z
}};

constexpr Point turned_clockwise(Shape shape, Point cell) {
    if (shape == Shape::O)
        return cell;
    // The I turns about a corner between cells, the others about a cell.
    return {shape == Shape::I ? cell.y + 1 : cell.y, -cell.x};
}

inline constexpr auto cells = [] {
    std::array<std::array<Cells, 4>, 7> table{};
    for (const Shape shape : all_shapes) {
        Cells turning = north_cells[index_of(shape)];
        for (Cells& entry : table[index_of(shape)]) {
            entry = turning;
            for (Point& cell : turning)
                cell = turned_clockwise(shape, cell);
        }
    }
    return table;
}();

// By starting facing, then clockwise, half turn, anticlockwise. The half turns are TETR.IO's.
using KickTable = std::array<std::array<Kicks, 3>, 4>;

inline constexpr KickTable common_kicks{{
    {{{5, {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}}},
      {6, {{{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}}},
      {5, {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}}}}},
    {{{5, {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}}},
      {6, {{{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}}},
      {5, {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}}}}},
    {{{5, {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}}},
      {6, {{{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}}},
      {5, {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}}}}},
    {{{5, {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}},
      {6, {{{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}}},
      {5, {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}}},
}};

inline constexpr KickTable i_kicks{{
    {{{5, {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}}},
      {2, {{{0, 0}, {0, 1}}}},
      {5, {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}}}}},
    {{{5, {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}}},
      {2, {{{0, 0}, {1, 0}}}},
      {5, {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}}}}},
    {{{5, {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}}},
      {2, {{{0, 0}, {0, -1}}}},
      {5, {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}}}},
    {{{5, {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}},
      {2, {{{0, 0}, {-1, 0}}}},
      {5, {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}}}}},
}};

inline constexpr Kicks no_kicks{};

} // namespace tables

// Relative to the piece's (x, y).
constexpr const Cells& offsets_of(Shape shape, Facing facing) {
    return tables::cells[index_of(shape)][index_of(facing)];
}

constexpr const Kicks& kicks_of(Shape shape, Facing from, Turn turn) {
    if (shape == Shape::O)
        return tables::no_kicks;
    return (shape == Shape::I ? tables::i_kicks : tables::common_kicks)[index_of(from)][index_of(turn) - 1];
}

constexpr Cells cells_of(Piece piece) {
    Cells cells = offsets_of(piece.shape, piece.facing);
    for (Point& cell : cells)
        cell = {cell.x + piece.x, cell.y + piece.y};
    return cells;
}

constexpr Piece moved(Piece piece, int dx, int dy) {
    piece.x = static_cast<std::int8_t>(piece.x + dx);
    piece.y = static_cast<std::int8_t>(piece.y + dy);
    return piece;
}

constexpr Piece spawn_position(Shape shape) {
    return {shape, Facing::North, 4, visible_height};
}

// The bottom left of the bounding box.
constexpr Point corner_of(const Cells& cells) {
    return {std::min({cells[0].x, cells[1].x, cells[2].x, cells[3].x}),
            std::min({cells[0].y, cells[1].y, cells[2].y, cells[3].y})};
}

constexpr int bottom_of(Piece piece) {
    return corner_of(cells_of(piece)).y;
}

// I, O, S and Z can cover the same cells in more than one facing.
inline bool covers_same_cells(Piece a, Piece b) {
    const Cells first = cells_of(a);
    const Cells second = cells_of(b);
    return std::is_permutation(first.begin(), first.end(), second.begin());
}

} // namespace wallkick
