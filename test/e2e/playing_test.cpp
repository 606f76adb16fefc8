// The real binary, played as a player would.
#include "e2e/e2e.hpp"
#include "wallkick/engine/fumen.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/engine/text.hpp"

using namespace wallkick;
using namespace wallkick::test;

BOOST_FIXTURE_TEST_SUITE(playing, Home)

BOOST_AUTO_TEST_CASE(a_whole_sprint_its_record_and_its_replay) {
    Pty pty(home, {{"sprint", "--seed", "7"}});
    pty.wait_for_play();
    BOOST_TEST(pty.shows("plain keyboard"));
    play_to_the_end(pty, standard_game("sprint", 7));
    pty.wait_for("YOU WON");
    for (const char* const text :
         {"Sprint (practice) complete", "Time", "Score", "Pieces/second", "Single", "Finesse faults"})
        BOOST_TEST(pty.shows(text), text);
    BOOST_TEST((games().size() == 1 && games()[0].summary.lines >= 40 && !games()[0].summary.merit));

    pty.send("v");
    pty.wait_for("REPLAY");
    pty.send(",0,.");
    pty.wait_for("REPLAY paused");
    Game first_piece(standard_game("sprint", 7).setup);
    for (const Action key : plan_piece(first_piece))
        first_piece.apply(key);
    expect_stack(pty, filled_cells(first_piece));
    pty.send("e");
    pty.wait_for("Exported");
    pty.send("t");
    pty.wait_for_play();
    BOOST_TEST(pty.stack() == filled_cells(first_piece));
    pty.send("q");
    BOOST_TEST(pty.wait_for_exit() == 0);

    const Ran verified = run(home, {{"verify", "sprint-1.wkr"}});
    BOOST_TEST((verified.status == 0 && contains(verified.out, format_time(games().back().summary.time))));
    Pty viewer(home, {{"replay", "sprint-1.wkr"}});
    viewer.wait_for("REPLAY");
    viewer.send(typed::end);
    viewer.wait_for("REPLAY ended");
}

BOOST_AUTO_TEST_CASE(keys_in_one_read_act_in_order) {
    Pty pty(home, {{"marathon", "--queue", "OI"}});
    pty.wait_for_play();
    pty.send(typed::left + typed::left + typed::left + " X\x1b[1;2C ");
    expect_stack(pty, ".........#/.........#/.##......#/.##......#");
}

BOOST_AUTO_TEST_CASE(with_the_kitty_protocol_a_held_key_shifts_to_the_wall) {
    Pty pty(home, {.args = {"zen", "--queue", "OO"}, .kitty = true});
    pty.wait_for_play();
    pty.wait_for("kitty keyboard");
    pty.send(typed::left);
    pty.wait_until("the ghost at the wall", [&] { return pty.cell(0, 0) == "[]"; });
    pty.send("\x1b[1;1:3D\x1b[32u\x1b[32;1:2u\x1b[32;1:2u\x1b[32;1:3u\x1b[112u");
    pty.wait_for("PAUSED");
    BOOST_TEST(pty.stack(4) == "##......../##........");
}

BOOST_AUTO_TEST_CASE(a_pause_stops_the_clock_and_hides_a_timed_stack) {
    Pty pty(home, {{"ultra", "--board", "####..####"}});
    pty.wait_for_play();
    pty.send("p");
    pty.wait_for("PAUSED");
    BOOST_TEST(pty.stack() == "-");
    const std::size_t written = pty.output().size();
    pty.idle(1200);
    BOOST_TEST(pty.output().size() == written);
    pty.send("?");
    pty.wait_for("Turn anticlockwise");
    pty.send(typed::escape);
    pty.wait_for("PAUSED");
    pty.send("p");
    pty.wait_for_play();
    BOOST_TEST(pty.stack() == "####..####");
    pty.send("\x1b[O");
    pty.wait_for("focus");
}

BOOST_AUTO_TEST_CASE(no_stray_key_throws_away_a_marathon) {
    Pty pty(home, {{"marathon", "--queue", "I"}});
    pty.wait_for_play();
    pty.send(" rrr");
    pty.wait_for("Give up");
    pty.send(" ");
    pty.wait_for("continue");
    BOOST_TEST(pty.stack(4) == "...####...");
    pty.send("ry");
    pty.wait_for("READY");
    BOOST_TEST(pty.stack(4) == "-");
    BOOST_TEST(games().back().summary.outcome == "abandoned");
}

BOOST_AUTO_TEST_CASE(from_the_menu_to_a_record) {
    Pty pty(home, {});
    pty.wait_for("> Marathon");
    pty.send(typed::enter);
    pty.wait_for_play();
    top_out(pty, "NEW BEST");
    pty.send("b");
    pty.wait_for("topped out");
    BOOST_TEST(pty.shows("NEW"));
    const std::string score = format_count(games().at(0).summary.score);
    BOOST_TEST(contains(run(home, {{"scores", "marathon"}}).out, score));
    BOOST_TEST(
        contains(run(home, {{"scores", "--json"}}).out, "\"score\": " + std::to_string(games()[0].summary.score)));
    BOOST_TEST((run(home, {{"export", "a.wkr"}}).status == 0 && run(home, {{"export", "a.wkr"}}).status == 1));
}

BOOST_AUTO_TEST_CASE(zen_undoes_hints_and_gives_a_fumen) {
    Pty pty(home, {{"zen", "--board", encode_fumen(parse_rows("###....###/#########."), "#Q=[T](I)OSZLJ")}});
    pty.wait_for_play();
    pty.send(" ");
    expect_stack(pty, "#########.");
    pty.send("u");
    expect_stack(pty, "###....###/#########.");
    pty.send("ih");
    pty.wait_for("<>");
    pty.send("f");
    pty.wait_for("v115@");
    const auto start = pty.output().find("\x1b]52;c;") + 7;
    Setup setup;
    load_position(from_base64(pty.output().substr(start)), setup);
    BOOST_TEST((format_rows(setup.matrix) == "#########." && setup.hold == Shape::T && setup.queue.at(0) == Shape::O));
}

BOOST_AUTO_TEST_CASE(the_trainer_takes_a_piece_back) {
    Pty pty(home, {{"sprint", "--config", home.write("t.toml", "game.finesse = 'trainer'")}});
    pty.wait_for_play();
    pty.send("zx ");
    pty.wait_for("Fault! Shorter:");
    BOOST_TEST(pty.stack() == "-");
    BOOST_TEST(pty.shows("practice"));
    pty.send("/ ");
    pty.wait_for_no("Shorter");
    BOOST_TEST(pty.stack() != "-");
}

BOOST_AUTO_TEST_CASE(a_solved_drill_is_remembered) {
    Pty pty(home, {{"drills"}});
    choose(pty, "Wall kick: J");
    pty.send(typed::enter);
    pty.wait_for_no("DRILLS");
    pty.send(" ");
    pty.wait_for("NOT QUITE");
    pty.send("r");
    pty.wait_for_no("NOT QUITE");
    pty.send("x" + typed::left + "/x ");
    pty.wait_for("SOLVED");
    Pty later(home, {{"drills"}});
    later.wait_for("1/24 solved");
}

BOOST_AUTO_TEST_CASE(the_settings_screen_edits_the_file_and_shows_conflicts) {
    home.write(".config/wallkick/config.toml", "[handling]\ndas = 100 # mine\n");
    Pty pty(home, {});
    choose(pty, "Settings");
    pty.send(typed::enter);
    choose(pty, "DAS");
    pty.wait_for("no key releases");
    pty.send(typed::right);
    choose(pty, "Hold");
    pty.send(typed::enter + "z");
    pty.wait_for("Z is already used for 'Turn anticlockwise'");
    pty.send("z");
    pty.wait_for("(no key)");
    const std::string file = home.read(".config/wallkick/config.toml");
    BOOST_TEST((contains(file, "das = 105 # mine") && contains(file, R"(hold = ["c", "z"])")), file);
    BOOST_TEST(contains(run(home, {{"config"}}).out, "\nanticlockwise = []"));
}

BOOST_AUTO_TEST_CASE(a_custom_game_has_the_rules_that_were_set) {
    home.write(".config/wallkick/config.toml",
               "[custom]\nhold = false\npreviews = 0\ngoal = 'seconds'\ngoal_amount = 1\n");
    Pty pty(home, {{"custom"}});
    pty.wait_for("READY");
    BOOST_TEST((!pty.shows("HOLD") && !pty.shows("NEXT")));
    pty.wait_for("TIME UP");
    BOOST_TEST(!games().at(0).summary.merit);
}

BOOST_AUTO_TEST_CASE(a_match_against_the_cpu_survives_a_quit_and_is_recorded) {
    {
        Pty pty(home, {{"versus", "--cpu", "1"}});
        pty.wait_for_play();
        top_out(pty, "ROUND LOST");
        pty.send("q");
        BOOST_TEST(pty.wait_for_exit() == 0);
    }
    Pty pty(home, {{"resume"}});
    pty.wait_for("CPU 1 1/3");
    pty.send("p");
    top_out(pty, "0 won, 1 lost");
    BOOST_TEST(pty.shows("0 : 3 against CPU 1"));
    BOOST_TEST(games().size() == 3);
}

BOOST_AUTO_TEST_CASE(an_outside_bot_plays_and_a_broken_one_forfeits) {
    Pty good(home, {{"versus", "--bot", wallkick_binary() + " bot --ms 1"}});
    Pty broken(home, {{"versus", "--bot", "echo nonsense"}});
    Pty demo(home, {{"demo"}});
    good.wait_until("the bot's stack", [&] { return good.stack(14, 1) != "-"; });
    broken.wait_for("forfeited");
    demo.wait_until("the demo's stack", [&] { return demo.stack() != "-"; });
    BOOST_TEST(broken.shows("YOU WON"));
}

BOOST_AUTO_TEST_CASE(the_key_test_names_keys) {
    Pty pty(home, {.args = {"keys"}, .env = {{"TERM", "linux"}}, .kitty = true});
    pty.wait_for("Kitty keyboard");
    pty.send("\x1b[1;2D\x1b[1;2:3D");
    pty.wait_for("Shift+Left     release");
    BOOST_TEST((pty.shows("To the left wall") && pty.shows("linux, 80x24, 8 colours")));
}

BOOST_AUTO_TEST_CASE(wrong_usage_gets_one_line_before_the_screen_is_touched) {
    std::string tall;
    for (int row = 0; row < 21; ++row)
        tall += "....#...../";
    home.write("bad.toml", "\n[look]\ntheme = 'pink'");
    const std::vector<std::pair<Args, std::string>> cases{
        {{"sprnt"}, "sprnt"},
        {{"sprint", "--level", "16"}, "--level must be a whole number from 1 to 15"},
        {{"sprint", "--seed", "-1"}, "--seed"},
        {{"sprint", "--queue", "TQ"}, "the queue has 'Q'"},
        {{"sprint", "--board", "###"}, "row 1 has 3 cells"},
        {{"sprint", "--board", tall}, "no room"},
        {{"zen", "--board", "v115@vh"}, "cut short"},
        {{"sprint", "--theme", "pink"}, "--theme"},
        {{"--config", "bad.toml"}, "bad.toml:3: theme must be"},
        {{"versus", "--cpu", "11"}, "--cpu"},
        {{"scores", "chess"}, "no mode 'chess'"},
    };
    for (const auto& [args, cause] : cases) {
        Pty pty(home, {args});
        BOOST_TEST(pty.wait_for_exit() == 2);
        BOOST_TEST(contains(pty.output(), cause), pty.output());
        BOOST_TEST((std::ranges::count(pty.output(), '\n') == 1 && !contains(pty.output(), "\x1b")));
    }
}

BOOST_AUTO_TEST_CASE(perft_prints_the_count_alone) {
    BOOST_TEST(run(home, {{"perft", "IOL"}}).out == "5266\n");
    BOOST_TEST(run(home, {{"perft", "--board", "##.#...##./##.#####..", "LJOI"}}).out == "196528\n");
}

BOOST_AUTO_TEST_SUITE_END()
