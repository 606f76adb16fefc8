// A piece as bits, so that one word tests or places all four of its cells.
#pragma once

#include "wallkick/engine/board.hpp"

#include <cstring>

namespace wallkick {

// Four rows side by side, as they lie in memory.
using Band = std::uint64_t;
constexpr Band each_row = 0x0001000100010001;

// A piece at the left wall, in the bottom rows of a band. Under the ceiling it lies up to three rows higher.
struct Footprint {
    Point corner;
    Point size;
    std::array<std::array<Row, 4>, 4> by_lift{};
};

constexpr Footprint footprint_of(const Cells& cells) {
    Footprint footprint{.corner = corner_of(cells), .size = {}};
    for (const Point cell : cells) {
        footprint.size = {std::max(footprint.size.x, cell.x - footprint.corner.x + 1),
                          std::max(footprint.size.y, cell.y - footprint.corner.y + 1)};
        for (int lift = 0, y = cell.y - footprint.corner.y; y + lift < 4; ++lift)
            footprint.by_lift[lift][y + lift] |= 1U << (cell.x - footprint.corner.x);
    }
    return footprint;
}

inline constexpr auto footprints = [] {
    std::array<std::array<Footprint, 4>, 7> table{};
    for (const Shape shape : all_shapes)
        for (const Facing facing : all_facings)
            table[index_of(shape)][index_of(facing)] = footprint_of(offsets_of(shape, facing));
    return table;
}();

inline Band band_at(const Row* rows) {
    Band band = 0;
    std::memcpy(&band, rows, sizeof band);
    return band;
}

inline const Footprint& footprint_of(Piece piece) {
    return footprints[index_of(piece.shape)][index_of(piece.facing)];
}

// A piece's cells in the four rows from `base` up. It must be inside the board.
struct Print {
    int base;
    Band cells;
};

inline Print print_of(Piece piece) {
    const Footprint& footprint = footprint_of(piece);
    const int bottom = piece.y + footprint.corner.y;
    const int base = std::min(bottom, board_height - 4);
    return {base, band_at(footprint.by_lift[bottom - base].data()) << (piece.x + footprint.corner.x)};
}

inline std::array<Row, 4> rows_of(Band band) {
    std::array<Row, 4> rows{};
    std::memcpy(rows.data(), &band, sizeof band);
    return rows;
}

} // namespace wallkick
