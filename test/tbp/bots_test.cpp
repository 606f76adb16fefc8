// Real processes: our own bot, and shell commands that break the protocol in each way.
#include "support/launch.hpp"
#include "wallkick/posix/wait.hpp"
#include "wallkick/tbp/arena.hpp"
#include "wallkick/tbp/external_bot.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/core.h>

#include <fcntl.h>

using namespace wallkick;

namespace {

constexpr Millis patience = 60'000;

std::string our_bot() {
    return fmt::format("'{}' bot --ms 1", test::wallkick_binary());
}

// Gets ready, and runs `reaction` on each `suggest`.
std::string fake_bot(std::string_view reaction) {
    return fmt::format(R"(echo '{{"type":"info","name":"fake"}}'; while read -r line; do case $line in )"
                       R"(*'"rules"'*) echo '{{"type":"ready"}}';; *'"suggest"'*) {};; esac; done)",
                       reaction);
}

std::string suggestion(int y) {
    return fmt::format(R"(echo '{{"type":"suggestion","moves":[{{"spin":"none","location":)"
                       R"({{"type":"T","orientation":"north","x":4,"y":{}}}}}]}}')",
                       y);
}

// Every process that is started while this exists inherits a pipe, which ends when the last of them does.
class Offspring {
public:
    Offspring() { fcntl(pipe_.writer.get(), F_SETFD, 0); }

    bool all_gone() {
        pipe_.writer = {};
        Wait wait;
        wait.for_reading(pipe_.reader.get());
        wait.until(steady_now() + patience);
        wait.block();
        return wait.readable(pipe_.reader.get());
    }

private:
    Pipe pipe_ = make_pipe();
};

// The game's clock stands still while the bot thinks, so a slow machine changes nothing.
template <class Condition>
void drive(Driver& bot, Game& game, Condition done) {
    const Millis deadline = steady_now() + patience;
    while (!done() && !game.over() && bot.failure().empty() && steady_now() < deadline) {
        if (const auto key = bot.poll(game)) {
            game.apply(*key);
            continue;
        }
        Wait wait;
        wait.for_reading(bot.descriptor());
        wait.until(steady_now() + 1);
        wait.block();
        if (bot.next_poll(game) < game.now() + 400)
            game.advance_to(bot.next_poll(game));
    }
}

std::string failure_of(const std::string& command, Millis timeout = patience) {
    Offspring offspring;
    const auto bot = make_external_bot("sleep 600 >&- & " + command, timeout);
    Game game(Setup{.rules = {.gravity = Gravity::None}, .queue = {Shape::T}});
    drive(*bot, game, [&] { return game.stats().pieces > 0; });
    BOOST_CHECK(!bot->failure().empty() && offspring.all_gone());
    return bot->failure();
}

test::Ran arena(const std::string& a, const std::string& b, const std::string& games = "2") {
    return test::run(test::Scratch(), {.args = {"arena", a, b, "--games", games, "--seed", "1"}});
}

test::Ran converse(const std::string& input) {
    const test::Scratch home;
    return test::run(
        home, {.args = {"-c", fmt::format("{} < '{}'", our_bot(), home.write("input", input))}, .program = "/bin/sh"});
}

void check_says(const std::string& text, std::string_view part) {
    BOOST_CHECK_MESSAGE(text.find(part) != std::string::npos, "no '" << part << "' in: " << text);
}

} // namespace

BOOST_AUTO_TEST_SUITE(tbp_bots)

BOOST_AUTO_TEST_CASE(our_bot_answers_until_quit) {
    const Game game(Setup{.queue = {Shape::O}, .hold = Shape::O});
    const test::Ran ran = converse(tbp::encode({tbp::Type::Rules}) + "{\"type\":\"weather\"}\n" +
                                   tbp::encode({tbp::Type::Start, situation_of(game)}) + "{\"type\":\"suggest\"}\n" +
                                   tbp::encode({tbp::Type::Quit}) + "junk\n");
    BOOST_CHECK_EQUAL(ran.status, 0);
    for (const auto* part : {R"("name":"wallkick")", R"({"type":"ready"})", R"("type":"O")", R"("type":"suggestion")"})
        check_says(ran.out, part);
}

BOOST_AUTO_TEST_CASE(our_bot_names_what_it_cannot_use) {
    check_says(converse("junk\n").err, "no JSON object: 'junk'");
    const Game game(Setup{.queue = {Shape::O}});
    const test::Ran ran =
        converse(tbp::encode({tbp::Type::Start, situation_of(game)}) +
                 tbp::encode({.type = tbp::Type::Play, .moves = {{{Shape::O, Facing::North, 9, 0}}}}));
    BOOST_CHECK_NE(ran.status, 0);
    check_says(ran.err, "cannot be played: O north at x 9, y 0");
}

BOOST_AUTO_TEST_CASE(an_external_bot_plays_through_garbage_and_pauses) {
    Offspring offspring;
    auto bot = make_external_bot(our_bot(), patience);
    Game game(Setup{.seed = 4});
    for (int round = 1; round <= 3; ++round) {
        drive(*bot, game, [&] { return game.stats().pieces >= 8 * round && !game.can_hold(); });
        bot->reset();
        game.apply(Input{Action::Garbage, 1});
    }
    BOOST_CHECK_EQUAL(bot->failure(), "");
    BOOST_CHECK_GT(game.stats().lines, 2);
    bot.reset();
    BOOST_CHECK(offspring.all_gone());
}

BOOST_AUTO_TEST_CASE(a_move_that_gravity_has_spoilt_is_no_fault) {
    const auto bot = make_external_bot(fake_bot(suggestion(0)), patience);
    Setup setup{.rules = {.gravity = Gravity::None}, .queue = {Shape::T}};
    for (int y = 0; y < 8; ++y)
        setup.matrix.fill({6, y}, Mino::Garbage);
    Game game(setup);
    for (const Action key : {Action::WallRight, Action::Floor})
        game.apply(key);
    drive(*bot, game, [&] { return game.stats().pieces > 0; });
    BOOST_CHECK_EQUAL(bot->failure(), "");
    BOOST_CHECK_EQUAL(game.stats().pieces, 1);
}

BOOST_AUTO_TEST_CASE(each_fault_is_named_and_leaves_no_process) {
    check_says(failure_of("sleep 600", 50), "did not get ready within 50 ms");
    check_says(failure_of(fake_bot("sleep 600"), 1000), "did not suggest a move");
    check_says(failure_of("./no-such-bot"), "could not be run");
    check_says(failure_of(fake_bot("exit 3")), "exited with status 3");
    check_says(failure_of(fake_bot("kill -TERM $$")), "died of signal 15");
    check_says(failure_of("exec >&-; sleep 600"), "closed its output");
    check_says(failure_of(fake_bot(R"(yes '{"type":"chatter"}')")), "flood");
    check_says(failure_of("yes ''"), "flood");
    check_says(failure_of("yes | tr -d '\\n'"), "a line of more than 128 KiB");
    check_says(failure_of(fake_bot("printf '\\033[2Jhello\\n'")), "no JSON object: '?[2Jhello'");
    check_says(failure_of(fake_bot(R"(echo '{"type":"suggestion"}')")), R"(no "moves")");
    check_says(failure_of(fake_bot(suggestion(5))), "illegal move: T north at x 4, y 5");
    check_says(failure_of(R"(echo '{"type":"error","reason":"unsupported_rules"}'; cat)"), "'unsupported_rules'");
}

BOOST_AUTO_TEST_CASE(the_arena_counts_wins) {
    // Having no move, after being asked again, loses a game but not the match.
    const test::Ran ran = arena(our_bot(), fake_bot(R"(echo '{"type":"suggestion","moves":[]}')"));
    BOOST_CHECK_EQUAL(ran.status, 0);
    check_says(ran.err, "game 2 of 2");
    check_says(ran.out, "A 'wallkick': 2 wins, 1 pieces");
    check_says(ran.out, "A won 100.0% of 2 decided games (95% interval 34.2% to 100.0%)");
}

BOOST_AUTO_TEST_CASE(the_arena_passes_garbage_until_one_bot_dies) {
    const test::Ran ran = arena(our_bot(), our_bot(), "1");
    BOOST_CHECK_EQUAL(ran.status, 0);
    check_says(ran.out, "of 1 decided games");
}

BOOST_AUTO_TEST_CASE(a_forfeit_ends_the_match) {
    Offspring offspring;
    const test::Ran ran = arena(fake_bot("echo junk"), our_bot());
    BOOST_CHECK_EQUAL(ran.status, 1);
    check_says(ran.out, "A 'fake' forfeits: it sent a line that is no JSON object: 'junk'");
    check_says(ran.out, "B 'wallkick': 1 wins");
    BOOST_CHECK(offspring.all_gone());
}

BOOST_AUTO_TEST_CASE(an_interrupted_arena_leaves_no_process) {
    for (const auto* signal : {"INT", "TERM", "HUP"}) {
        Offspring offspring;
        const test::Ran ran = arena(fake_bot(fmt::format("kill -{} $PPID; sleep 600", signal)), our_bot());
        check_says(ran.err, "interrupted");
        BOOST_CHECK(offspring.all_gone());
    }
}

BOOST_AUTO_TEST_CASE(the_interval_is_wilsons) {
    BOOST_CHECK_CLOSE(win_interval(81, 182).low, 0.2553, 0.1);
    BOOST_CHECK_CLOSE(win_interval(81, 182).high, 0.3662, 0.1);
}

BOOST_AUTO_TEST_SUITE_END()
