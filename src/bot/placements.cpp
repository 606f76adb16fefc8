#include "wallkick/bot/placements.hpp"

#include "landings.hpp"

#include <bit>

namespace wallkick {
namespace {

// The pieces whose anchor is at (0, 0).
constexpr auto origins = [] {
    std::array<std::array<Piece, 4>, all_shapes.size()> table{};
    for (const Shape shape : all_shapes)
        for (int facing = 0; facing < 4; ++facing) {
            const Point anchor = anchor_of(shape, facing);
            table[index_of(shape)][facing] = moved({shape, all_facings[facing]}, -anchor.x, -anchor.y);
        }
    return table;
}();

Placement* list_four_rows(std::uint64_t anchors, Placement origin, Placement* next) {
    constexpr int reversal = std::endian::native == std::endian::big ? 3 : 0;
    for (; anchors != 0; anchors &= anchors - 1) {
        const unsigned bit = std::countr_zero(anchors);
        *next++ = {moved(origin.piece, bit % 16, bit / 16 ^ reversal), origin.spin};
    }
    return next;
}

} // namespace

Placements::Placements(const Board& board, Shape shape, MoveRules rules)
    : Placements(generators().front(), board, shape, rules) {}

Placements::Placements(const Generator& generator, const Board& board, Shape shape, const MoveRules& rules) {
    Landings found;
    generator.by_shape[index_of(shape)](board, rules, found);
    size_ = found.count;
    Placement* next = list_;
    for (int spin = 0; spin < found.spins; ++spin)
        for (int facing = 0; facing < distinct_facings(shape); ++facing) {
            // Which words are empty cannot be predicted, so that is found without a branch for each.
            const auto& words = found.anchors[spin][facing];
            unsigned used = 0;
            for (int word = 0; word < found.rows / 4; ++word)
                used |= unsigned{words[word] != 0} << word;
            for (; used != 0; used &= used - 1) {
                const int word = std::countr_zero(used);
                const Placement origin{moved(origins[index_of(shape)][facing], 0, 4 * word), static_cast<Spin>(spin)};
                next = list_four_rows(words[word], origin, next);
            }
        }
}

} // namespace wallkick
