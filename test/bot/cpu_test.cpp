#include "support/simulation.hpp"
#include "wallkick/bot/cpu.hpp"

#include <boost/test/unit_test.hpp>

using namespace wallkick;

namespace {

Game played(int level, Rules rules, Tick end, std::uint64_t cpu_seed = 0) {
    const auto cpu = make_cpu(level, cpu_seed);
    std::array contenders{test::Contender{Game(Setup{rules, 7}), cpu.get()}};
    test::simulate(contenders, end);
    return contenders[0].game;
}

} // namespace

BOOST_AUTO_TEST_SUITE(cpu)

BOOST_AUTO_TEST_CASE(each_level_is_faster_than_the_one_below) {
    // With no previews even the top levels think little.
    int below = 0;
    for (int level = 1; level <= cpu_levels; ++level) {
        const int pieces = played(level, {.previews = 0}, 30'000).stats().pieces;
        BOOST_CHECK_GT(pieces, below);
        below = pieces;
    }
}

BOOST_AUTO_TEST_CASE(a_higher_level_wins) {
    BOOST_CHECK_EQUAL(test::share_of_wins(6, 3, 3), 1);
    BOOST_CHECK_EQUAL(test::share_of_wins(1, 4, 3), 0);
}

BOOST_AUTO_TEST_CASE(the_seed_decides_its_mistakes) {
    BOOST_CHECK_EQUAL(played(2, {}, 30'000, 1).digest(), played(2, {}, 30'000, 1).digest());
    BOOST_CHECK_NE(played(2, {}, 30'000, 1).digest(), played(2, {}, 30'000, 2).digest());
}

BOOST_AUTO_TEST_CASE(it_keeps_up_under_any_gravity) {
    for (const int level : {10, 13, 15, 17, 20}) {
        const Game game = played(8, {.level = level, .clear_delay = 200}, 50'000);
        BOOST_TEST_INFO_SCOPE("gravity level " << level);
        BOOST_CHECK(!game.over());
        BOOST_CHECK_GT(game.stats().lines, 20);
    }
}

BOOST_AUTO_TEST_CASE(it_plays_without_hold_kicks_or_spins) {
    const Game game = played(8, {.previews = 1, .hold = false, .kicks = false, .spins = false}, 40'000);
    BOOST_CHECK(!game.over());
    BOOST_CHECK_GT(game.stats().lines, 15);
}

BOOST_AUTO_TEST_CASE(it_plans_again_when_its_piece_is_taken_off_course) {
    const auto cpu = make_cpu(7, 0);
    std::array contenders{test::Contender{Game(Setup{.seed = 5}), cpu.get()}};
    Game& game = contenders[0].game;
    for (Tick time = 1000; time <= 40'000; time += 1000) {
        test::simulate(contenders, time);
        game.apply(time % 5000 == 0 ? Input{Action::Garbage, 1} : Input{Action::Floor});
    }
    BOOST_CHECK(!game.over());
    BOOST_CHECK_GT(game.stats().pieces, 45);
    BOOST_CHECK_GT(game.stats().lines, 15);
}

BOOST_AUTO_TEST_CASE(after_a_reset_it_plays_from_an_earlier_time) {
    const auto cpu = make_cpu(5, 0);
    std::array contenders{test::Contender{Game(Setup{}), cpu.get()}};
    const Game start = contenders[0].game;
    contenders[0].game.advance_to(9000);
    test::simulate(contenders, 9100);
    contenders[0].game = start;
    cpu->reset();
    test::simulate(contenders, 3000);
    BOOST_CHECK_GT(contenders[0].game.stats().pieces, 0);
}

BOOST_AUTO_TEST_SUITE_END()
