#include "wallkick/bot/features.hpp"

#include <bit>

namespace wallkick {
namespace {

// A group has a feature for each combination of a few small numbers. Those out of range count as the nearest in range.
template <class Previous, int... Sizes>
struct Group {
    static constexpr int end = Previous::end + (Sizes * ...);

    static Feature of(auto... numbers) {
        int index = 0;
        ((index = index * Sizes + std::clamp(static_cast<int>(numbers), 0, Sizes - 1)), ...);
        return static_cast<Feature>(Previous::end + index);
    }
};

struct Start {
    static constexpr int end = 0;
};

// The order and sizes are those of the rows in weights.inc, so a change here needs a new training run.
using RowKind = Group<Start, 7, 3, 3, 2>;         // open cells, covered cells, gaps - 1, whether a cell is roofed
using Hole = Group<RowKind, 4, 8>;                // rows with a roofed cell above this one, cells on top of it - 1
using TopHole = Group<Hole, 5, 4>;                // columns from the wall, cells on top of it - 1
using Cave = Group<TopHole, 2, 2, 2, 2, 2, 2, 2>; // the cells around a roofed cell that is open to one side
using Slot = Group<Cave, 2, 2, 4, 5>;             // second slot, upright T, lines, cells that its rows still lack
using Slope = Group<Slot, 4, 9, 9>;               // columns from the wall - 1, steps up to both neighbours + 4
using Well = Group<Slope, 5, 7>;                  // the lowest column: columns from the wall, depth
using Middle = Group<Well, 22>;                   // the height under the spawn position
using Danger = Group<Middle, 26>;                 // the height once all incoming garbage has risen
using Remains = Group<Danger, 20>;                // pairs of cells in a stack low enough for a perfect clear
using Incoming = Group<Remains, 11>;
using Combo = Group<Incoming, 8, 2>;  // and back-to-back
using Spare = Group<Combo, 5, 2>;     // its kind, calm
using WaitForT = Group<Spare, 11, 2>; // and whether the spare is one
using WaitForI = Group<WaitForT, 10, 2>;
static_assert(WaitForI::end == feature_count);

// Mirror images are of one kind.
constexpr std::array spare_kinds{0, 1, 2, 3, 3, 4, 4};

// Not every x86-64 can count bits in one instruction.
constexpr auto cells_in = [] {
    std::array<std::uint8_t, full_row + 1> table{};
    for (unsigned row = 0; row <= full_row; ++row)
        table[row] = static_cast<std::uint8_t>(std::popcount(row));
    return table;
}();

// A row as ten counters in one word, so that one addition counts in all columns.
constexpr int counter_bits = 6;
constexpr auto counters_of = [] {
    std::array<std::uint64_t, full_row + 1> table{};
    for (unsigned row = 1; row <= full_row; ++row)
        table[row] = table[row >> 1] << counter_bits | (row & 1);
    return table;
}();

int counter(std::uint64_t counters, int x) {
    return static_cast<int>(counters >> x * counter_bits & ((1 << counter_bits) - 1));
}

int from_wall(int x) {
    return std::min(x, board_width - 1 - x);
}

// Bit x of the result is the cell at x + dx.
unsigned beside(unsigned row, int dx) {
    return dx > 0 ? row >> dx : row << -dx;
}

// A T-spin by way of roofed cells in row y, which have room for a T to pass on the side towards dx.
std::optional<Piece> slot_under_roof(const Board& board, int y, unsigned caves, int dx) {
    const unsigned floor = board.rows[y - 1];
    if (const unsigned flat = caves & floor & ~beside(floor, dx) & beside(floor, 2 * dx))
        return moved({Shape::T, Facing::South}, std::countr_zero(flat) + dx, y);

    const unsigned shafts = caves & ~floor & beside(floor, dx);
    if (shafts == 0)
        return std::nullopt;
    const Piece entering = moved({Shape::T, Facing::North}, std::countr_zero(shafts) + dx, y);
    const auto upright = rotate(board, entering, dx > 0 ? Turn::Clockwise : Turn::Anticlockwise);
    if (upright && upright->spin == Spin::Full && resting(board, upright->piece))
        return upright->piece;
    return std::nullopt;
}

std::optional<Piece> highest_slot(const Board& board, int height) {
    unsigned covered = 0;
    for (int y = height - 2; y >= 1; --y) {
        covered |= board.rows[y + 1];
        const unsigned open = full_row & ~(covered | board.rows[y]);
        if ((open & open >> 1) == 0)
            break;
        // Of the two cells below a cave and its mouth, a slot has exactly one filled.
        const unsigned roofed = ~board.rows[y] & board.rows[y + 1];
        const unsigned floor = board.rows[y - 1];
#pragma GCC unroll 2
        for (const int dx : {1, -1})
            if (const unsigned caves = roofed & beside(open, dx) & beside(open, 2 * dx) & (floor ^ beside(floor, dx)))
                if (const auto slot = slot_under_roof(board, y, caves, dx))
                    return slot;
    }
    return std::nullopt;
}

int wait_for(Shape shape, const Situation& situation, std::size_t next) {
    const auto from = situation.queue.begin() + static_cast<int>(std::min(next, situation.queue.size()));
    const auto found = std::find(from, situation.queue.end(), shape);
    const int in_view = static_cast<int>(found - from);
    if (found != situation.queue.end())
        return in_view;
    constexpr int bag_size = all_shapes.size();
    const int left_in_bag = bag_size - static_cast<int>(situation.drawn.count());
    return in_view + (situation.drawn[index_of(shape)] ? left_in_bag + bag_size / 2 : left_in_bag / 2);
}

} // namespace

Outlook outlook_of(const Situation& situation, std::size_t next) {
    return {wait_for(Shape::T, situation, next), wait_for(Shape::I, situation, next), situation.calm};
}

template <class Group>
void Features::add(auto... numbers) {
    list_[size_++] = Group::of(numbers...);
}

Features::Features(const Position& position, Outlook outlook) {
    Board board = position.board;
    int height = board.height();
    add<Danger>(height + position.incoming);
    add<Incoming>(position.incoming);
    add<Combo>(position.streak.combo, position.streak.back_to_back);
    add<Spare>(spare_kinds[index_of(position.spare.value_or(Shape::O))], outlook.calm);
    add<WaitForT>(outlook.t_wait, position.spare == Shape::T);
    add<WaitForI>(outlook.i_wait, position.spare == Shape::I);
    add_slots(board, height);
    add_stack(board, height);
}

// Plays the T-spins that are ready, since a stack is best judged by what they leave.
void Features::add_slots(Board& board, int& height) {
    for (const bool second : {false, true}) {
        const auto slot = highest_slot(board, height);
        if (!slot)
            return;
        const bool upright = slot->facing != Facing::South;
        int lacking = -4;
        for (int y = slot->y - 1; y <= slot->y + int{upright}; ++y)
            lacking += board_width - cells_in[board.rows[y]];
        Board after = board;
        const int lines = std::popcount(lock(after, *slot));
        add<Slot>(second, upright, lines, (lacking + 1) / 2);
        if (lines < 2)
            return;
        board = after;
        height -= lines;
    }
}

void Features::add_stack(const Board& board, int height) {
    std::uint64_t heights = 0; // above the current row
    unsigned covered = 0;
    unsigned roof = 0;
    int roofed_rows = 0;
    int cells = 0;
    for (int y = height - 1; y >= 0; --y) {
        const unsigned row = board.rows[y];
        const unsigned empty = full_row ^ row;
        const unsigned open = empty & ~covered;
        const unsigned roofed = empty & roof;
        add<RowKind>(cells_in[open], cells_in[empty & covered], cells_in[empty & ~(empty >> 1)] - 1, roofed != 0);
        if (roofed != 0) {
            const int x = std::countr_zero(roofed);
            if (roofed_rows == 0)
                add<TopHole>(from_wall(x), counter(heights, x) - 1);
            add<Hole>(roofed_rows++, counter(heights, x) - 1);
            if (const unsigned caves = roofed & (open << 1 | open >> 1)) {
                const int cave = std::countr_zero(caves);
                add_cave(board, {cave, y}, (open >> cave & 2) != 0 ? 1 : -1, static_cast<Row>(open));
            }
        }
        roof = row;
        covered |= row;
        heights += counters_of[covered];
        cells += cells_in[row];
    }
    if (height <= 4 && roofed_rows == 0)
        add<Remains>(cells / 2);
    add_surface(heights);
}

void Features::add_cave(const Board& board, Point cave, int towards_mouth, Row open) {
    const auto filled = [&](int out, int up) { return board.blocked({cave.x + out * towards_mouth, cave.y + up}); };
    const bool wide_mouth = (beside(open, 2 * towards_mouth) >> cave.x & 1) != 0;
    add<Cave>(wide_mouth, filled(0, 2), filled(-1, 0), filled(0, -1), filled(1, -1), filled(2, -1), filled(1, -2));
}

void Features::add_surface(std::uint64_t packed_heights) {
    std::array<int, board_width> heights;
    int lowest = std::numeric_limits<int>::max(); // its height, then its x: unlike min_element, this has no branch
#pragma GCC unroll 10
    for (int x = 0; x < board_width; ++x) {
        heights[x] = counter(packed_heights, x);
        lowest = std::min(lowest, heights[x] * 16 + x);
    }
#pragma GCC unroll 4
    for (int x = 1; x < board_width / 2; ++x) {
        const int mirror = board_width - 1 - x;
        add<Slope>(x - 1, heights[x - 1] - heights[x] + 4, heights[x + 1] - heights[x] + 4);
        add<Slope>(x - 1, heights[mirror + 1] - heights[mirror] + 4, heights[mirror - 1] - heights[mirror] + 4);
    }
    const int well = lowest % 16;
    const int rim = std::min(heights[well == 0 ? 1 : well - 1], heights[well == board_width - 1 ? well - 1 : well + 1]);
    add<Well>(from_wall(well), rim - heights[well]);
    add<Middle>(std::max(std::max(heights[3], heights[4]), std::max(heights[5], heights[6])));
}

} // namespace wallkick
