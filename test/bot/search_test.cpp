#include "wallkick/bot/hint.hpp"
#include "wallkick/bot/routes.hpp"
#include "wallkick/engine/notation.hpp"

#include <boost/test/unit_test.hpp>

using namespace wallkick;

namespace {

constexpr std::string_view spin_double = "##......../#...######/##.#######/#########.";
constexpr std::string_view four_lines = "#........./#########./#########./#########./#########.";

Game game_on(std::string_view rows, std::string_view queue, Rules rules = {}) {
    return Game(Setup{.rules = rules, .matrix = parse_rows(rows), .queue = parse_queue(queue)});
}

void make(Game& game, Move move) {
    if (move.hold)
        game.apply(Action::Hold);
    game.place(move.placement);
}

// Presses the keys to a goal, with no time passing.
void follow_route(Game& game, Placement goal, int fall) {
    for (int keys = 0; keys < 50 && game.stats().pieces == 0; ++keys) {
        const auto key = next_key(game, goal, fall);
        BOOST_REQUIRE(key);
        game.apply(*key);
    }
}

std::vector<Feature> sorted_features(std::string_view rows) {
    const Features features({.board = parse_rows(rows).board(), .streak = {}, .spare = {}}, {});
    std::vector<Feature> list(features.begin(), features.end());
    std::sort(list.begin(), list.end());
    return list;
}

} // namespace

BOOST_AUTO_TEST_SUITE(search)

BOOST_AUTO_TEST_CASE(a_situation_foresees_what_the_game_does) {
    Game game(Setup{.seed = 3});
    Search search({.depth = 2, .width = 2});
    for (int piece = 0; piece < 60; ++piece) {
        Situation foreseen = situation_of(game);
        const Move move = *search.choose(foreseen);
        foreseen.play(move.placement);
        make(game, move);
        const Situation seen = situation_of(game);
        while (foreseen.queue.size() < seen.queue.size())
            foreseen.reveal(seen.queue[foreseen.queue.size()]);
        BOOST_REQUIRE(foreseen.board == seen.board && foreseen.queue == seen.queue && foreseen.held == seen.held);
        BOOST_REQUIRE(foreseen.streak == seen.streak && foreseen.drawn == seen.drawn);
    }
}

BOOST_AUTO_TEST_CASE(a_situation_has_only_the_pieces_in_view) {
    BOOST_CHECK(situation_of(game_on("-", "TIOJLSZ", {.previews = 2})).queue == parse_queue("TIO"));
    BOOST_CHECK(!situation_of(game_on("-", "TI", {.previews = 0})).after_hold());
}

BOOST_AUTO_TEST_CASE(mirror_images_have_the_same_features) {
    BOOST_CHECK(sorted_features(spin_double) == sorted_features("........##/######...#/#######.##/.#########"));
    BOOST_CHECK(sorted_features(spin_double) != sorted_features("#........./#...######/##.#######/#########."));
}

BOOST_AUTO_TEST_CASE(garbage_is_cancelled_or_rises_with_no_hole) {
    Position position{parse_rows(four_lines).board(), {}, 16, {}};
    BOOST_CHECK_EQUAL(advance(position, {{Shape::I, Facing::East, 8, 2}}), 0);
    BOOST_CHECK_EQUAL(position.incoming, 12);
    advance(position, {{Shape::O, Facing::North, 4, 0}});
    BOOST_CHECK_EQUAL(position.incoming, 2);
    BOOST_CHECK_EQUAL(position.board.full_rows(), 0x3ffU);
}

BOOST_AUTO_TEST_CASE(it_finds_a_perfect_clear_three_pieces_away) {
    Game game = game_on("####....##/####....##/####....##", "JJISZSZ");
    Search search({.depth = full_depth, .width = 100});
    for (int piece = 0; piece < 3; ++piece)
        make(game, *search.choose(situation_of(game)));
    BOOST_CHECK_EQUAL(game.stats().perfect_clears, 1);
}

BOOST_AUTO_TEST_CASE(it_answers_a_deadly_attack) {
    std::string rows(spin_double);
    for (int row = 0; row < 9; ++row)
        rows += row % 2 == 0 ? "/####.#####" : "/#######.##";
    Game game = game_on(rows, "OTSZSZ");
    game.apply(Input{Action::Garbage, 10});
    make(game, *Search({.depth = 3, .width = 10}).choose(situation_of(game)));
    BOOST_CHECK(game.last_lock().clear.spin == Spin::Full);
    BOOST_CHECK_EQUAL(game.incoming(), 6);
}

BOOST_AUTO_TEST_CASE(even_a_narrow_search_attacks_well) {
    Game game(Setup{.seed = 1});
    Search search({.depth = 4, .width = 4});
    while (!game.over() && game.stats().pieces < 300)
        make(game, *search.choose(situation_of(game)));
    BOOST_CHECK(!game.over());
    BOOST_CHECK_GT(game.stats().attack, 200);
}

BOOST_AUTO_TEST_CASE(a_search_keeps_nothing_from_the_one_before) {
    Game game(Setup{.seed = 2});
    const Effort effort{.depth = 3, .width = 6};
    Search used(effort);
    for (int piece = 0; piece < 20; ++piece) {
        const auto move = used.choose(situation_of(game));
        BOOST_REQUIRE(move == Search(effort).choose(situation_of(game)));
        make(game, *move);
    }
}

BOOST_AUTO_TEST_CASE(routes_reach_every_placement_of_the_move_generator) {
    for (const std::string_view queue : {"TI", "SL"}) {
        const Game start = game_on("...##...../....#...../###.####../##..#####./###.######", queue);
        for (const Move move : moves_from_spawn(situation_of(start))) {
            Game game = start;
            follow_route(game, move.placement, 0);
            BOOST_CHECK(same_outcome({game.last_lock().piece, game.last_lock().clear.spin}, move.placement));
        }
    }
}

BOOST_AUTO_TEST_CASE(at_20g_only_what_can_be_reached_is_offered) {
    const Game start =
        game_on("..#......./..#......./..#......./..#......./..#.......", "TO", {.gravity = Gravity::Instant});
    const std::vector<Move> moves = moves_in_reach(start, board_height);
    BOOST_CHECK_GT(moves.size(), 20U);
    for (const Move move : moves) {
        Game game = start;
        follow_route(game, move.placement, board_height);
        BOOST_CHECK(covers_same_cells(game.last_lock().piece, move.placement.piece));
        BOOST_CHECK_GT(move.placement.piece.x, 2);
    }
    BOOST_CHECK(!next_key(start, {{Shape::T, Facing::East, 0, 1}}, board_height));
}

BOOST_AUTO_TEST_CASE(a_hint_holds_only_if_it_may) {
    const auto advice = [](const Game& game) {
        Hint hint(game);
        while (hint.think()) {
        }
        return hint.move();
    };
    const std::string_view rows = "#########./#########./#########./#########.";
    Game game = game_on(rows, "SI", {.previews = 1, .gravity = Gravity::None});
    const Move move = advice(game);
    make(game, move);
    BOOST_CHECK(move.hold && game.last_lock().clear.perfect);

    game = game_on(rows, "IS", {.previews = 1, .gravity = Gravity::None});
    game.apply(Action::Hold);
    BOOST_CHECK(!advice(game).hold);
}

BOOST_AUTO_TEST_SUITE_END()
