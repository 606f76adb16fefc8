// Never losing a game: bad links, second logins and bad disks.
#include "e2e/e2e.hpp"

#include <csignal>

using namespace wallkick;
using namespace wallkick::test;

BOOST_FIXTURE_TEST_SUITE(keeping, Home)

BOOST_AUTO_TEST_CASE(resume_and_the_menu_open_the_game_as_it_was) {
    std::string paused;
    {
        Pty pty(home, {{"marathon"}});
        pty.wait_for_play();
        pty.send(", c.x " + typed::down + "p");
        pty.wait_for("PAUSED");
        pty.wait_for("all keys");
        pty.idle(100);
        paused = pty.screen();
        pty.send("q");
        pty.wait_for_exit();
        BOOST_TEST(pty.shows("wallkick resume"));
    }
    Pty resumed(home, {{"resume"}});
    resumed.wait_until(paused, [&] { return resumed.screen() == paused; });
    resumed.send("m");
    resumed.wait_for("> Resume");
    resumed.send(typed::enter);
    resumed.wait_until(paused, [&] { return resumed.screen() == paused; });
    BOOST_TEST(games().size() == 1);
}

BOOST_AUTO_TEST_CASE(play_is_saved_as_it_goes_so_sigkill_loses_little) {
    Pty pty(home, {{"marathon", "--queue", "I"}});
    pty.wait_for_play();
    pty.send(" ");
    Store store(home.data());
    pty.wait_until("a save", [&] {
        return store.exists() && !load_replay(store, 1).streams[0].inputs.empty() &&
               Recording(load_replay(store, 1)).game().stats().pieces == 1;
    });
    pty.signal(SIGKILL);
    Pty resumed(home, {{"resume"}});
    resumed.wait_for("PAUSED");
    BOOST_TEST(resumed.stack(3) == "...####...");
}

BOOST_AUTO_TEST_CASE(a_stall_costs_nothing_and_blind_keys_are_dropped) {
    Pty pty(home, {{"master", "--queue", "IO"}});
    pty.wait_for_play();
    pty.send(", ");
    pty.wait_until("the second piece", [&] { return pty.stack() == "....##..../######...."; });
    pty.set_stalled(true);
    pty.send(". . p");
    pty.wait_until("the pause's save", [&] { return games().at(0).summary.pieces > 0; });
    pty.set_stalled(false);
    pty.wait_for("stalled");
    pty.idle(200);
    BOOST_TEST(pty.shows("PAUSED"));
    BOOST_TEST(games().at(0).summary.pieces <= 2); // the resting piece may have been seen to lock
    BOOST_TEST(pty.cell(9, 0) == "  ");
    pty.send("p");
    pty.wait_for("READY");
}

BOOST_AUTO_TEST_CASE(a_loss_that_was_never_seen_is_taken_back) {
    std::string tower;
    for (int row = 0; row < 19; ++row)
        tower += "....##..../";
    Pty pty(home, {{"marathon", "--queue", "O", "--board", tower, "--config", home.write("c.toml", "")}});
    pty.wait_for("READY  1");
    pty.wait_for_no("READY");
    pty.set_stalled(true);
    pty.idle(2500);
    pty.set_stalled(false);
    pty.wait_for("stalled");
    BOOST_TEST(games().at(0).summary.outcome == "unfinished");
}

BOOST_AUTO_TEST_CASE(a_slow_link_or_a_silent_terminal_is_no_stall) {
    Pty slow(home, {{"marathon", "--queue", "I"}, {{"SSH_CONNECTION", "192.0.2.1 1 192.0.2.2 22"}}});
    slow.set_delay(600);
    Pty silent(home, {.args = {"marathon", "--queue", "I"}, .answers = false});
    for (Pty* const pty : {&slow, &silent}) {
        pty->wait_until("two seconds of play",
                        [&] { return pty->shows("TIME") && !pty->shows("0:00") && !pty->shows("0:01"); });
        pty->send(" ");
        expect_stack(*pty, "...####...");
    }
    BOOST_TEST(slow.shows("ping "));
    for (Pty* const pty : {&slow, &silent}) {
        pty->send(",.q");
        BOOST_TEST(pty->wait_for_exit() == 0);
        BOOST_TEST(pty->damage() == "");
    }
}

BOOST_AUTO_TEST_CASE(a_late_release_does_not_slide_the_piece_to_the_wall) {
    home.write(".config/wallkick/config.toml", "handling.das = 900");
    Pty pty(home, {.args = {"zen", "--queue", "O"}, .kitty = true});
    pty.wait_for_play();
    pty.set_delay(850);
    pty.send(typed::left);
    pty.idle(1300);
    pty.set_delay(0);
    pty.send("\x1b[1;1:3D");
    pty.wait_until("time to pass", [&] { return !pty.shows("0:00") && !pty.shows("0:01"); });
    BOOST_TEST((pty.cell(2, 0) == "  " && pty.cell(4, 0) != "  "));
}

BOOST_AUTO_TEST_CASE(a_lost_answer_does_not_lock_the_player_out) {
    Pty pty(home, {{"marathon"}});
    pty.wait_for_play();
    pty.lose_next_answer();
    pty.wait_until("the game to stop and go on", [&] { return pty.shows("stalled"); });
    pty.wait_until("a key to get through", [&] { return pty.send("p"), pty.idle(300), pty.shows("READY"); });
    BOOST_TEST(games().size() == 1);
}

BOOST_AUTO_TEST_CASE(resume_takes_the_game_from_a_process_on_a_dead_link) {
    Pty old(home, {{"marathon", "--queue", "I"}});
    old.wait_for_play();
    old.send(" ");
    expect_stack(old, "...####...");
    old.set_stalled(true);
    old.wait_until("the pause's save", [&] { return games().at(0).summary.pieces == 1; });

    Pty fresh(home, {{"resume"}});
    fresh.wait_for("PAUSED");
    BOOST_TEST(fresh.stack(3) == "...####...");
    fresh.send("p");
    top_out(fresh, "Pieces/second");
    old.set_stalled(false);
    BOOST_TEST(old.wait_for_exit() == 0);
    BOOST_TEST(old.shows("resumed in another terminal"));
    BOOST_TEST((games().size() == 1 && games()[0].summary.outcome == "lost"));
}

BOOST_AUTO_TEST_CASE(where_nothing_can_be_saved_the_game_plays_and_says_so) {
    const Args game{"marathon", "--queue", "I"};
    const Launch full_disk{.args = {"-c", "ulimit -f 1; exec \"$0\" marathon --queue I", wallkick_binary()},
                           .program = "/bin/sh"};
    for (const Launch& launch :
         {Launch{game, {{"HOME", std::nullopt}}}, Launch{game, {{"HOME", home.write("file", "")}}}, full_disk}) {
        Pty pty(home, launch);
        pty.wait_for("Cannot save");
        pty.wait_for_play();
        pty.send(" q");
        pty.wait_for("Leave it?");
        BOOST_TEST((pty.stack(3) == "...####..." && pty.shows("NOT SAVED")));
        pty.send("y");
        BOOST_TEST(pty.wait_for_exit() == 0);
    }
}

BOOST_AUTO_TEST_CASE(the_player_is_told_where_a_damaged_database_went) {
    home.write(".local/share/wallkick/wallkick.db", std::string(4096, 'x'));
    Pty pty(home, {});
    pty.wait_for("damaged");
    pty.send("q");
    pty.wait_for_exit();
    BOOST_TEST(contains(pty.output(), home.data() + "/damaged-1.db"));
}

BOOST_AUTO_TEST_CASE(a_bad_replay_file_gets_its_cause) {
    std::filesystem::resize_file(home.write("huge.wkr", ""), most_replay_bytes + 1);
    home.write("text.wkr", "hello");
    for (const auto& [file, cause] :
         {std::pair{"huge.wkr", "larger than"}, {"text.wkr", "not a valid replay"}, {"none", "No such file"}}) {
        const Ran ran = run(home, {{"verify", file}});
        BOOST_TEST((ran.status == 1 && contains(ran.err, cause)), ran.err);
    }
}

BOOST_AUTO_TEST_SUITE_END()
