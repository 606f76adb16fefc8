#include "wallkick/bot/placements.hpp"

#include "wallkick/engine/moves.hpp"

namespace wallkick {

Placements::Placements(const Board& board, Shape shape, MoveRules rules) {
    constexpr int margin = 2;
    std::array<std::array<std::array<Row, board_height + 2 * margin>, 4>, 3> seen{};
    std::array<Placement, 2 * capacity> pending;
    std::size_t waiting = 0;
    const auto visit = [&](Piece piece, Spin spin) {
        Row& row = seen[index_of(spin)][index_of(piece.facing)][piece.y + margin];
        if ((row >> (piece.x + margin) & 1) == 0)
            pending[waiting++] = {piece, spin};
        row |= 1U << (piece.x + margin);
    };
    if (const auto piece = spawn(board, shape))
        visit(*piece, Spin::None);
    while (waiting > 0) {
        const Placement at = pending[--waiting];
        const auto same = [&](Placement other) {
            return other.spin == at.spin && covers_same_cells(other.piece, at.piece);
        };
        if (resting(board, at.piece) && std::none_of(begin(), end(), same))
            list_[size_++] = at;
        for (const Point step : {Point{-1, 0}, Point{1, 0}, Point{0, -1}})
            if (const auto piece = shift(board, at.piece, step.x, step.y))
                visit(*piece, Spin::None);
        for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise, Turn::Half})
            if (turn != Turn::Half || rules.half_turns)
                if (const auto rotation = rotate(board, at.piece, turn, rules.kicks))
                    visit(rotation->piece, rules.spins ? rotation->spin : Spin::None);
    }
}

} // namespace wallkick
