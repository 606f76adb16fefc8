#include "../../src/bot/landings.hpp"
#include "support/tables.hpp"
#include "wallkick/bot/perft.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/engine/moves.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/engine/random.hpp"

#include <boost/test/unit_test.hpp>

#include <cstdlib>

using namespace wallkick;

namespace {

// The same for placements with the same cells and spin.
std::uint64_t key_of(Placement placement) {
    std::array<int, 4> cells{};
    std::ranges::transform(cells_of(placement.piece), cells.begin(), [](Point at) { return at.y * 100 + at.x; });
    std::ranges::sort(cells);
    std::uint64_t key = index_of(placement.spin);
    for (const int cell : cells)
        key = key * 10000 + cell;
    return key;
}

template <class List>
std::vector<std::uint64_t> sorted_keys(const List& placements) {
    std::vector<std::uint64_t> keys;
    std::ranges::transform(placements, std::back_inserter(keys), key_of);
    std::ranges::sort(keys);
    return keys;
}

// One move at a time, by the engine's own shift and rotate.
std::vector<std::uint64_t> plain_search(const Board& board, Shape shape, MoveRules rules) {
    std::vector<Placement> states;
    Row seen[3][4][board_height + 1]{};
    const auto visit = [&](Piece piece, Spin spin) {
        Row& row = seen[index_of(spin)][index_of(piece.facing)][piece.y];
        if (std::exchange(row, row | 1U << (piece.x + 1)) >> (piece.x + 1) & 1)
            return;
        states.push_back({piece, spin});
    };
    if (const auto spawned = spawn(board, shape))
        visit(*spawned, Spin::None);
    for (std::size_t done = 0; done < states.size();) {
        const Piece piece = states[done++].piece;
        for (const Point step : {Point{-1, 0}, Point{1, 0}, Point{0, -1}})
            if (const auto shifted = shift(board, piece, step.x, step.y))
                visit(*shifted, Spin::None);
        for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise, Turn::Half})
            if (const auto rotation = rotate(board, piece, turn, rules.kicks);
                rotation && (turn != Turn::Half || rules.half_turns))
                visit(rotation->piece, rules.spins ? rotation->spin : Spin::None);
    }
    std::erase_if(states, [&](Placement state) { return !resting(board, state.piece); });
    auto keys = sorted_keys(states);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

// Scattered cells make far more tucks and kicks than play does.
Matrix scattered_cells(Random& random, int height) {
    Matrix matrix;
    const int percent = 5 + random.below(50);
    const bool clear_spawn = random.below(8) != 0;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < board_width; ++x)
            if (random.below(100) < percent && !(clear_spawn && x >= 3 && x <= 6 && (y == 20 || y == 21)))
                matrix.fill({x, y}, Mino::Garbage);
    return matrix;
}

void check_against_plain_search(const Matrix& matrix, Shape shape, MoveRules rules) {
    const auto expected = plain_search(matrix.board(), shape, rules);
    for (const Generator& generator : generators())
        if (sorted_keys(Placements(generator, matrix.board(), shape, rules)) != expected)
            BOOST_FAIL(generator.instruction_set << " differs for " << letter_of(shape) << " on " << format_rows(matrix)
                                                 << " with kicks " << rules.kicks << ", half turns " << rules.half_turns
                                                 << ", spins " << rules.spins);
}

int count_with(Spin spin, const Placements& placements) {
    return static_cast<int>(std::ranges::count(placements, spin, &Placement::spin));
}

} // namespace

BOOST_AUTO_TEST_SUITE(placements)

BOOST_AUTO_TEST_CASE(equal_a_plain_search_at_every_height) {
    const char* const wanted = std::getenv("WALLKICK_TEST_BOARDS");
    const int boards = wanted != nullptr ? std::stoi(wanted) : 1000;
    BOOST_TEST_REQUIRE(boards > board_height);
    Random random{1};
    for (int nth = 0; nth < boards; ++nth) {
        const Matrix matrix = scattered_cells(random, nth % (board_height + 1));
        const MoveRules unusual{random.below(3) != 0, random.below(3) != 0, random.below(3) != 0};
        for (const Shape shape : all_shapes)
            for (const MoveRules rules : {MoveRules{}, unusual})
                check_against_plain_search(matrix, shape, rules);
    }
}

BOOST_AUTO_TEST_CASE(a_piece_can_climb_to_the_ceiling) {
    // An L kicks its way up these rungs.
    Matrix matrix;
    for (int y = 16; y + 2 < board_height; y += 3) {
        matrix.fill({0, y}, Mino::Garbage);
        matrix.fill({9, y + 2}, Mino::Garbage);
    }
    const Placements placements(matrix.board(), Shape::L);
    BOOST_TEST(std::ranges::any_of(placements, [](Placement at) { return at.piece.y >= 38; }));
    for (const Shape shape : all_shapes)
        check_against_plain_search(matrix, shape, {});
}

BOOST_AUTO_TEST_CASE(a_lock_fills_the_cells_and_clears_their_rows_up_to_the_ceiling) {
    for (const Shape shape : all_shapes)
        for (const Facing facing : all_facings)
            for (const int y : {2, 36, 37, 38, 39}) {
                const Piece piece = moved({shape, facing}, 4, y);
                if (!fits({}, piece))
                    continue;
                Board expected;
                for (const Point cell : cells_of(piece))
                    expected.fill(cell);
                Board board;
                BOOST_TEST((lock(board, piece) == 0 && board == expected));

                const int top = expected.height() - 1;
                board = {};
                board.rows[top] = full_row ^ expected.rows[top];
                expected.rows[top] = 0;
                BOOST_TEST((lock(board, piece) == RowSet{1} << top && board == expected));
            }
}

BOOST_AUTO_TEST_CASE(a_t_slot_has_a_full_spin_only_where_spins_count) {
    const Board board = parse_rows("####....../###...####/####.#####").board();
    BOOST_TEST(count_with(Spin::Full, Placements(board, Shape::T)) > 0);
    BOOST_TEST(count_with(Spin::Full, Placements(board, Shape::T, {.spins = false})) == 0);
}

BOOST_AUTO_TEST_CASE(a_block_out_has_none) {
    Board board;
    board.fill({4, visible_height});
    BOOST_TEST(Placements(board, Shape::T).empty());
    BOOST_TEST(perft(board, parse_queue("TI")) == 0);
}

BOOST_AUTO_TEST_CASE(perft_refuses_an_empty_or_overlong_queue) {
    BOOST_CHECK_THROW(perft({}, {}), BadInput);
    BOOST_CHECK_THROW(perft({}, std::vector(longest_perft_queue + 1, Shape::T)), BadInput);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(conformance)

BOOST_AUTO_TEST_CASE(perft_counts) {
    for (const auto& row : test::read_table("perft.tsv", 4)) {
        BOOST_TEST_INFO_SCOPE(row[0] << ' ' << row[1]);
        const std::vector<Shape> queue = parse_queue(row[1]);
        BOOST_TEST(queue.size() == std::stoul(row[2]));
        BOOST_TEST(perft(parse_rows(row[0]).board(), queue) == std::stoull(row[3]));
    }
}

BOOST_AUTO_TEST_SUITE_END()
