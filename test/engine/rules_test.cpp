// The rules, case by case, on boards drawn as text.
#include "wallkick/engine/game.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/play/modes.hpp"

#include <boost/test/unit_test.hpp>

#include <cmath>

using namespace wallkick;
using enum Action;

namespace {

Game game_with(std::string_view queue, std::string_view rows = "-", const Rules& rules = {}) {
    return Game({.rules = rules, .seed = 1, .matrix = parse_rows(rows), .queue = parse_queue(queue)});
}

void press(Game& game, std::initializer_list<Action> actions) {
    for (const Action action : actions)
        game.apply(action);
}

void pass(Game& game, Tick ticks) {
    game.advance_to(game.now() + ticks);
}

std::string drawn(const Game& game) {
    return format_rows(game.matrix());
}

std::string tidy(std::string_view rows) {
    return format_rows(parse_rows(rows));
}

std::string tower(std::string_view row, int height) {
    std::string rows;
    for (int y = 0; y < height; ++y)
        (rows += row) += ' ';
    return rows;
}

int column(const Game& game) {
    return game.piece()->x;
}

int row(const Game& game) {
    return bottom_of(*game.piece());
}

} // namespace

BOOST_AUTO_TEST_SUITE(rules)

BOOST_AUTO_TEST_CASE(pieces_spawn_in_the_middle_and_step_into_view) {
    const std::array<std::string, 7> landed{"...IIII...",
                                            "....OO..../....OO....",
                                            "....T...../...TTT....",
                                            "...J....../...JJJ....",
                                            ".....L..../...LLL....",
                                            "....SS..../...SS.....",
                                            "...ZZ...../....ZZ...."};
    for (const Shape shape : all_shapes) {
        Game game = game_with(std::string(1, letter_of(shape)));
        BOOST_TEST(row(game) == 19);
        game.apply(HardDrop);
        BOOST_TEST(drawn(game) == landed[index_of(shape)]);
        BOOST_TEST(game.stats().score == 2 * 19);
    }
}

BOOST_AUTO_TEST_CASE(t_spin_triple) {
    Game game = game_with("T", "##........ "
                               "#......... "
                               "#.######## "
                               "#..####### "
                               "#.######## ");
    press(game, {Left, Floor, Left, Clockwise, HardDrop});
    BOOST_TEST(drawn(game) == "##......../#.........");
    BOOST_TEST(game.last_lock().points == 1600);
    BOOST_TEST(game.last_lock().sent == 6);
}

BOOST_AUTO_TEST_CASE(i_kicks_off_the_floor) {
    Game game = game_with("I");
    press(game, {Floor, Clockwise, HardDrop});
    BOOST_TEST(drawn(game) == tidy("......I... "
                                   "......I... "
                                   "......I... "
                                   "......I... "));
}

BOOST_AUTO_TEST_CASE(i_kicks_off_both_walls) {
    Game game = game_with("II");
    press(game, {Clockwise, WallLeft, Clockwise, HardDrop, Clockwise, WallRight, Anticlockwise, HardDrop});
    BOOST_TEST(drawn(game) == "IIII..IIII");
}

BOOST_AUTO_TEST_CASE(a_half_turn_kicks_up_from_the_floor) {
    Game game = game_with("T");
    press(game, {Floor, HalfTurn, HardDrop});
    BOOST_TEST(drawn(game) == tidy("...TTT.... "
                                   "....T..... "));
}

BOOST_AUTO_TEST_CASE(a_spin_needs_a_turn_as_the_last_move) {
    Game turned = game_with("T", ".#########");
    press(turned, {WallLeft, Floor, Clockwise, HardDrop});
    BOOST_TEST(turned.last_lock().points == 200);

    Game dropped = game_with("T", ".#########");
    press(dropped, {Clockwise, WallLeft, HardDrop});
    BOOST_TEST(drawn(dropped) == drawn(turned));
    BOOST_TEST(dropped.last_lock().points == 100);
}

BOOST_AUTO_TEST_CASE(back_to_back_survives_a_spin_without_lines) {
    Streak streak;
    int total = 0;
    for (const auto& [lines, spin] :
         {std::pair{4, Spin::None}, {2, Spin::Full}, {0, Spin::Full}, {4, Spin::None}, {1, Spin::Full}}) {
        total += points_for(judge(streak, lines, spin, false), 1);
        judge(streak, 0, Spin::None, false);
    }
    BOOST_TEST(total == 5400);
    judge(streak, 3, Spin::None, false);
    BOOST_TEST(!streak.back_to_back);
}

BOOST_AUTO_TEST_CASE(combos_and_perfect_clears_add_to_the_score) {
    Game game = game_with("II", tower("#########.", 8), {.level = 2});
    press(game, {Clockwise, WallRight, HardDrop});
    BOOST_TEST(game.last_lock().points == 2 * 800);
    press(game, {Clockwise, WallRight, HardDrop});
    BOOST_TEST(game.last_lock().points == 2 * (1200 + 3200 + 50));
    BOOST_TEST(game.last_lock().sent == 10);
}

BOOST_AUTO_TEST_CASE(hold_works_once_a_piece) {
    Game game = game_with("TIO");
    press(game, {Clockwise, Hold, Hold});
    BOOST_TEST(letter_of(game.piece()->shape) == 'I');
    press(game, {HardDrop, Hold, HardDrop});
    BOOST_TEST(drawn(game) == "....T...../...TTT..../...IIII...");
    BOOST_TEST(letter_of(*game.held()) == 'O');
}

BOOST_AUTO_TEST_CASE(gravity_follows_the_guideline_curve) {
    for (int level = 1; level <= 18; ++level) {
        const double ms_a_row = 1000 * std::pow(0.8 - 0.007 * (level - 1), level - 1);
        Game game = game_with("O", "-", {.level = level});
        pass(game, static_cast<Tick>(18 * ms_a_row) - 1);
        BOOST_TEST(row(game) > 1);
        pass(game, 2);
        BOOST_TEST(row(game) <= 1);
    }
    BOOST_TEST(row(game_with("O", "-", {.level = 19})) == 0);
}

BOOST_AUTO_TEST_CASE(auto_shift_waits_repeats_and_keeps_its_charge) {
    Game game = game_with("OO");
    game.apply(PressLeft);
    pass(game, 166);
    BOOST_TEST(column(game) == 3);
    pass(game, 1);
    BOOST_TEST(column(game) == 2);
    pass(game, 66);
    BOOST_TEST(column(game) == 0);
    BOOST_TEST(game.next_deadline() == 1000); // against the wall it costs nothing
    pass(game, 100);
    game.apply(HardDrop);
    BOOST_TEST(column(game) == 3);
    game.apply(PressRight);
    pass(game, 167);
    BOOST_TEST(column(game) == 5);
}

BOOST_AUTO_TEST_CASE(an_instant_slide_falls_into_a_gap_only_at_20g) {
    Game slow = game_with("O", "#..#######");
    press(slow, {Floor, WallLeft});
    BOOST_TEST(column(slow) == 0);
    Game fast = game_with("O", "#..#######", {.gravity = Gravity::Instant});
    fast.apply(WallLeft);
    BOOST_TEST(column(fast) == 1);
    BOOST_TEST(row(fast) == 0);
}

BOOST_AUTO_TEST_CASE(soft_drop_moves_at_once_and_scores_each_row) {
    Game game = game_with("O");
    game.apply(PressDown);
    pass(game, 100);
    game.apply(ReleaseDown);
    pass(game, 900);
    BOOST_TEST(row(game) == 16);
    BOOST_TEST(game.stats().score == 3);
    game.apply({SetSoftDrop, instant_soft_drop});
    game.apply(PressDown);
    BOOST_TEST(row(game) == 0);
    BOOST_TEST(game.stats().pieces == 0);
}

BOOST_AUTO_TEST_CASE(the_three_lock_down_styles) {
    const auto moves_until_lock = [](LockDown style) {
        Game game = game_with("T", "-", {.lock_down = style});
        game.apply(Floor);
        int moves = 0;
        while (pass(game, 499), game.stats().pieces == 0 && moves < 100)
            game.apply(++moves % 2 == 0 ? Left : Right);
        return moves;
    };
    BOOST_TEST(moves_until_lock(LockDown::Extended) == 15);
    BOOST_TEST(moves_until_lock(LockDown::Infinite) == 100);
    BOOST_TEST(moves_until_lock(LockDown::Step) == 1);
}

BOOST_AUTO_TEST_CASE(failed_moves_do_not_restart_the_timer_and_a_new_low_does) {
    Game stuck = game_with("O");
    press(stuck, {WallLeft, Floor});
    pass(stuck, 499);
    stuck.apply(Left);
    pass(stuck, 1);
    BOOST_TEST(stuck.stats().pieces == 1);

    Game game = game_with("O", "....######");
    game.apply(Floor);
    for (int i = 0; i < 7; ++i)
        press(game, {Right, Left});
    press(game, {WallLeft, Floor}); // the fifteenth move, into the air
    for (int i = 0; i < 7; ++i)
        press(game, {Right, Left});
    BOOST_TEST(game.stats().pieces == 0);
    game.apply(Right);
    BOOST_TEST(game.stats().pieces == 1);
}

BOOST_AUTO_TEST_CASE(a_drop_just_after_a_timer_lock_is_ignored) {
    Game game = game_with("OO");
    game.apply({SetRoundTrip, 100});
    game.apply(Floor);
    pass(game, 500 + 149);
    game.apply(HardDrop);
    BOOST_TEST(game.stats().pieces == 1);
    pass(game, 1);
    game.apply(HardDrop);
    BOOST_TEST(game.stats().pieces == 2);
}

BOOST_AUTO_TEST_CASE(inputs_in_a_delay_act_in_order_when_the_piece_appears) {
    Game game = game_with("IO", "###....###", {.entry_delay = 100, .clear_delay = 200});
    press(game, {HardDrop, WallLeft, Right, HardDrop});
    pass(game, 299);
    BOOST_TEST(drawn(game) == "-");
    pass(game, 1);
    BOOST_TEST(drawn(game) == ".OO......./.OO.......");
}

BOOST_AUTO_TEST_CASE(block_out_and_lock_out) {
    Game partly_above = game_with("OO", tower("....##....", 19));
    partly_above.apply(HardDrop);
    BOOST_TEST((partly_above.outcome() == Outcome::BlockOut));

    Game aside = game_with("OO", tower("....##....", 19) + "##..##....");
    press(aside, {WallRight, HardDrop});
    BOOST_TEST(aside.over() == false);
    aside.apply(HardDrop);
    BOOST_TEST((aside.outcome() == Outcome::LockOut));
}

BOOST_AUTO_TEST_CASE(garbage_is_cancelled_then_rises_ten_at_a_time) {
    Game game = game_with("IOO", tower("#########.", 5));
    game.apply({Action::Garbage, 16});
    press(game, {Clockwise, WallRight, HardDrop});
    BOOST_TEST(game.last_lock().sent == 0);
    BOOST_TEST(game.incoming() == 12);
    game.apply(HardDrop);
    BOOST_TEST(game.incoming() == 2);
    BOOST_TEST(game.board().height() == 13);
    BOOST_TEST(game.board().rows[0] == game.board().rows[9]);

    Game tall = game_with("O", tower("#.........", 35));
    tall.apply({Action::Garbage, 6});
    tall.apply(HardDrop);
    BOOST_TEST((tall.outcome() == Outcome::TopOut));
}

BOOST_AUTO_TEST_CASE(levels_rise_every_ten_lines_from_the_start_level) {
    for (const auto& [start, expected] : {std::pair{1, 2}, {2, 2}, {5, 5}}) {
        Game game = game_with("III", tower("#########.", 13), {.level = start, .levelling = Levelling::Lines});
        for (int i = 0; i < 3; ++i)
            press(game, {Clockwise, WallRight, HardDrop});
        BOOST_TEST(game.stats().level == expected);
    }
}

BOOST_AUTO_TEST_CASE(each_mode_keeps_its_promise) {
    Game ultra(standard_game("ultra", 1).setup);
    ultra.advance_to(200'000);
    BOOST_TEST((ultra.outcome() == Outcome::Won && ultra.now() == 120'000));

    const Game dig(standard_game("dig", 1).setup);
    BOOST_TEST(dig.board().height() == 9);
    for (int y = 1; y < 9; ++y)
        BOOST_TEST(dig.board().rows[y] != dig.board().rows[y - 1]);

    const Rules& master = find_mode("master")->rules;
    BOOST_TEST((lock_delay_at(master, 1) == 500 && lock_delay_at(master, 15) == 250));

    Game classic = game_with("I", "-", find_mode("classic")->rules);
    press(classic, {Hold, Floor, Clockwise});
    pass(classic, 1000);
    BOOST_TEST(drawn(classic) == "...IIII...");

    Game zen = game_with("OO", tower("....##....", 19), find_mode("zen")->rules);
    pass(zen, 100'000);
    BOOST_TEST(row(zen) == 19);
    zen.apply(HardDrop);
    BOOST_TEST((!zen.over() && drawn(zen) == "-"));

    Game versus(standard_game("versus", 1).setup);
    versus.advance_to(60'000);
    BOOST_TEST(versus.stats().level == 3);
}

BOOST_AUTO_TEST_CASE(digging_ends_when_the_garbage_is_gone) {
    Game game = game_with("I", "-", {.goal = Goal::Garbage, .goal_amount = 1});
    press(game, {Clockwise, WallLeft});
    for (int x = 0; game.board().blocked({x, 0}); ++x)
        game.apply(Right);
    game.apply(HardDrop);
    BOOST_TEST((game.outcome() == Outcome::Won));
}

BOOST_AUTO_TEST_SUITE_END()
