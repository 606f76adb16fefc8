// What must hold in every game, tried on seeded random ones, and the text forms of a position.
#include "support/player.hpp"
#include "support/tables.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/engine/fumen.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/play/modes.hpp"

#include <boost/test/unit_test.hpp>

#include <bit>

using namespace wallkick;

namespace {

Rules random_rules(Random& random) {
    Rules rules;
    for (const auto& field : rule_fields())
        field.set(rules, field.min + random.below(std::min(field.max - field.min, 300) + 1));
    return rules;
}

int cells_on(const Board& board) {
    int cells = 0;
    for (const Row row : board.rows)
        cells += std::popcount(row);
    return cells;
}

Matrix random_matrix(Random& random, int height) {
    Matrix matrix;
    for (int cell = 0; cell < height * board_width; ++cell)
        if (random.below(3) > 0)
            matrix.fill({cell % board_width, cell / board_width}, static_cast<Mino>(random.below(8)));
    return matrix;
}

} // namespace

BOOST_AUTO_TEST_SUITE(properties)

BOOST_AUTO_TEST_CASE(every_bag_is_a_permutation) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Dealer dealer({.seed = seed, .queue = parse_queue("TTT")});
        for (int preset = 0; preset < 3; ++preset)
            BOOST_TEST(letter_of(dealer.deal()) == 'T');
        for (int bag = 0; bag < 40; ++bag) {
            std::array<Shape, 7> dealt{};
            std::ranges::generate(dealt, [&] { return dealer.deal(); });
            BOOST_TEST_REQUIRE(std::is_permutation(dealt.begin(), dealt.end(), all_shapes.begin()));
        }
    }
}

BOOST_AUTO_TEST_CASE(cells_are_conserved) {
    int lines = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Session session(Recording(standard_game("marathon", seed)));
        while (!session.finished() && session.game().stats().pieces < 100) {
            test::play_until(session, session.game().now() + 1);
            const Stats& stats = session.game().stats();
            BOOST_TEST_REQUIRE(cells_on(session.game().board()) == 4 * stats.pieces - 10 * stats.lines);
        }
        lines += session.game().stats().lines;
    }
    BOOST_TEST(lines > 500);
}

BOOST_AUTO_TEST_CASE(slicing_time_or_copying_the_game_changes_nothing) {
    int pieces = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        Random random{seed};
        Game whole({.rules = random_rules(random), .seed = seed});
        Game sliced = whole;
        for (int step = 0; step < 300 && !whole.over(); ++step) {
            const Tick target = whole.now() + random.below(2) * random.below(400);
            whole.advance_to(target);
            for (Tick tick = sliced.now(); tick < target;) {
                Game copy = sliced;
                copy.advance_to(tick = std::min(tick + random.below(40), target));
                sliced = copy;
            }
            const Input input = test::random_input(random);
            whole.apply(input);
            sliced.apply(input);
            BOOST_TEST_REQUIRE(whole.digest() == sliced.digest());
            BOOST_TEST_REQUIRE((!whole.piece() || fits(whole.board(), *whole.piece())));
            BOOST_TEST_REQUIRE(whole.next_deadline() > whole.now());
        }
        pieces += whole.stats().pieces;
    }
    BOOST_TEST(pieces > 2000);
}

BOOST_AUTO_TEST_CASE(rows_and_fumens_round_trip) {
    Random random{7};
    for (int trial = 0; trial < 200; ++trial) {
        const Matrix matrix = random_matrix(random, trial % 24);
        BOOST_TEST_REQUIRE((parse_rows(format_rows(matrix)) == matrix));
        const std::string comment(trial % 9, static_cast<char>(' ' + trial % 95));
        const Fumen fumen = decode_fumen(encode_fumen(matrix, comment));
        BOOST_TEST_REQUIRE((fumen.field == matrix && fumen.comment == comment && fumen.pages == 1));
    }
}

BOOST_AUTO_TEST_CASE(base64_round_trips) {
    BOOST_TEST(to_base64("wall") == "d2FsbA==");
    for (const std::string text : {"", "a", "\xff\x80", "kick!!"})
        BOOST_TEST(from_base64(to_base64(text)) == text);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(notation)

BOOST_AUTO_TEST_CASE(a_position_survives_as_a_fumen_quiz) {
    Game game({.matrix = parse_rows("##..######"), .queue = parse_queue("SZTIOLJS")});
    game.apply(Action::Hold);
    Setup setup;
    load_position(position_as_fumen(game), setup);
    BOOST_TEST(format_rows(setup.matrix) == "##..######");
    BOOST_TEST((setup.hold == Shape::S && setup.queue == parse_queue("ZTIOLJ")));
}

BOOST_AUTO_TEST_CASE(a_fumen_is_found_as_people_paste_it) {
    for (const char* const text :
         {"https://example.org/?v115@9gC8AeK8AeH8Ae?N8KeAgH#english.js", " m115@9gC8AeK8\nAeH8AeN8KeAgH\r\n",
          "https://example.org/#?d=v115%409gC8AeK8AeH8AeN8KeAgH&lng=en"}) {
        Setup setup;
        load_position(text, setup);
        BOOST_TEST(format_rows(setup.matrix) == "###.######/#####.####/####.#####/#########.");
    }
}

BOOST_AUTO_TEST_CASE(bad_text_is_refused) {
    Setup setup;
    for (const char* const text : {"###", "####x#####", "v110@7eEfE8AeE8", "v115@9gC8Ae", "v115@////", "v115@!"})
        BOOST_CHECK_THROW(load_position(text, setup), BadInput);
    BOOST_CHECK_THROW(parse_queue("TX"), BadInput);
    BOOST_CHECK_THROW(parse_queue(std::string(longest_queue + 1, 'T')), BadInput);
    BOOST_TEST(excerpt("\x1b[2J") == "'?[2J'");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(conformance)

BOOST_AUTO_TEST_CASE(fumen_codes) {
    for (const auto& row : test::read_table("fumen.tsv", 5)) {
        BOOST_TEST_INFO_SCOPE(row[4]);
        const Fumen fumen = decode_fumen(row[0]);
        BOOST_TEST(format_rows(fumen.field) == format_rows(parse_rows(row[1])));
        BOOST_TEST(fumen.pages == std::stoi(row[2]));
        BOOST_TEST(fumen.comment == row[3]);
        BOOST_TEST((decode_fumen(encode_fumen(fumen.field, "")).field == fumen.field));
    }
}

BOOST_AUTO_TEST_SUITE_END()
