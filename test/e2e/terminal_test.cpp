// Everyday faults of terminals, and giving the terminal back.
#include "e2e/e2e.hpp"

#include <csignal>
#include <list>
#include <set>

using namespace wallkick;
using namespace wallkick::test;

namespace {

// All seven pieces' cells in the bottom row, and a ghost above the gap.
const Args colour_chart{"zen", "--board", "IOTJLSZ#..", "--queue", "O"};

Launch in_a_shell(const std::string& script, bool kitty = false) {
    return {.args = {"-c", script, wallkick_binary()}, .program = "/bin/sh", .kitty = kitty};
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(terminal, Home)

BOOST_AUTO_TEST_CASE(every_way_out_keeps_the_game_and_restores_the_terminal) {
    struct Way {
        std::string keys;
        int signal = 0;
        int status = 0;
    };
    const std::vector<Way> ways{{"q"},
                                {"\x03"},
                                {"\x1b[99;5u"},
                                {"?q"},
                                {"", SIGTERM},
                                {"", SIGHUP},
                                {"", SIGINT},
                                {"p", SIGABRT, 128 + SIGABRT},
                                {"p", SIGSEGV, 128 + SIGSEGV}};
    std::list<Pty> ptys;
    for (const Way& way : ways)
        ptys.emplace_back(home, Launch{.args = {"marathon", "--queue", "I"}, .kitty = way.keys.size() != 1});
    for (auto way = ways.begin(); Pty & pty : ptys) {
        BOOST_TEST_INFO_SCOPE("keys " << way->keys << ", signal " << way->signal);
        pty.wait_for_play();
        pty.send(" ");
        expect_stack(pty, "...####...");
        pty.send(way->keys);
        if (way->status != 0)
            pty.wait_for("PAUSED");
        if (way->signal != 0)
            pty.signal(way->signal);
        BOOST_TEST(pty.wait_for_exit() == (way++)->status);
        BOOST_TEST(pty.damage() == "");
    }
    BOOST_TEST(std::ranges::count(games(), 1, [](const GameRow& game) { return game.summary.pieces; }) >= 7);
}

BOOST_AUTO_TEST_CASE(a_window_too_small_pauses_and_says_what_it_needs) {
    Pty pty(home, {{"marathon", "--board", "##......##"}});
    pty.wait_for_play();
    pty.resize({20, 5});
    pty.wait_for("22x21");
    pty.resize({200, 60});
    pty.wait_for("PAUSED");
    BOOST_TEST(pty.shows("└" + [] {
        std::string floor;
        for (int i = 0; i < 40; ++i)
            floor += "─";
        return floor;
    }() + "┘"));
    pty.resize({22, 21});
    pty.wait_for_no("NEXT");
    pty.resize({80, 24});
    pty.wait_for("NEXT");
    BOOST_TEST(pty.stack() == "##......##");
}

BOOST_AUTO_TEST_CASE(five_hundred_random_resizes_on_any_screen) {
    const std::vector<std::pair<Args, std::string>> screens{{{}, ""},
                                                            {{}, "llll\x1b[F\x1b[A\x1b[A\x1b[A\r"},
                                                            {{}, "\x1b[F\x1b[A\x1b[A\x1b[A\x1b[A\r"},
                                                            {{"zen"}, "p"},
                                                            {{"zen"}, "?"},
                                                            {{"versus", "--cpu", "2"}, "p"},
                                                            {{"versus"}, ""},
                                                            {{"drills"}, ""},
                                                            {{"drills"}, "\r"},
                                                            {{"lobby"}, ""}};
    Random random{1};
    for (const auto& [args, keys] : screens) {
        const Scratch own_home;
        Pty pty(own_home, {args});
        pty.wait_until("a first frame", [&] { return contains(pty.output(), "\x1b[5n"); });
        pty.send(keys);
        std::string before;
        pty.wait_until("a steady screen",
                       [&] { return pty.idle(200), std::exchange(before, pty.screen()) == pty.screen(); });
        for (int i = 0; i < 50; ++i) {
            pty.resize({2 + random.below(i % 2 == 0 ? 200 : 90), 2 + random.below(i % 2 == 0 ? 60 : 30)});
            pty.idle(4);
        }
        pty.resize({80, 24});
        pty.wait_until("this screen again:\n" + before, [&] { return pty.screen() == before; });
        pty.send("\x03");
        BOOST_TEST(pty.wait_for_exit() == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_pty_without_a_size_is_taken_for_80_by_24) {
    Pty pty(home, {.args = colour_chart, .env = {{"LINES", "5"}, {"COLUMNS", "9"}}, .size = {0, 0}});
    expect_stack(pty, "########..");
    BOOST_TEST(pty.shows("all keys"));
}

BOOST_AUTO_TEST_CASE(ctrl_z_gives_the_terminal_back_and_fg_finds_a_pause) {
    for (const bool kitty : {false, true}) {
        Pty pty(home, in_a_shell("set -m; \"$0\" marathon; echo back in the shell; read line; fg", kitty));
        pty.wait_for_play();
        pty.send(kitty ? "\x1b[122;5u" : "\x1a");
        pty.wait_for("back in the shell");
        BOOST_TEST(pty.damage() == "");
        pty.send("\r");
        pty.wait_for("PAUSED");
        pty.send("q");
        BOOST_TEST(pty.wait_for_exit() == 0);
        BOOST_TEST(pty.damage() == "");
    }
}

BOOST_AUTO_TEST_CASE(ctrl_s_stops_nothing_and_ctrl_l_redraws) {
    Pty pty(home, {{"zen", "--queue", "I"}});
    pty.wait_for_play();
    pty.send("\x13 ");
    expect_stack(pty, "...####...");
    const std::size_t before = pty.output().size();
    pty.send("\x0c");
    pty.wait_until("a whole screen", [&] { return pty.output().find("HOLD", before) != std::string::npos; });
    expect_stack(pty, "...####...");
}

BOOST_AUTO_TEST_CASE(a_closed_pty_with_sighup_ignored_saves_and_exits) {
    Pty pty(home, in_a_shell("trap '' HUP; \"$0\" marathon --queue I; true"));
    pty.wait_for_play();
    pty.send(" ");
    expect_stack(pty, "...####...");
    pty.hang_up();
    BOOST_TEST(pty.wait_for_exit() == 0);
    BOOST_TEST(games().at(0).summary.pieces == 1);
}

BOOST_AUTO_TEST_CASE(pieces_and_ghost_are_distinct_on_every_terminal) {
    std::vector<Launch> launches;
    for (const char* const term : {"vt100", "linux", "screen", "tmux-256color", "xterm", "xterm-ghostty", "../x"})
        launches.push_back({colour_chart, {{"TERM", term}}});
    launches.push_back({colour_chart, {{"NO_COLOR", "1"}}});
    for (const char* const theme : {"colourblind", "LIGHT", "mono"})
        launches.emplace_back(Launch{colour_chart}).args.emplace_back(std::string("--theme=") + theme);
    for (const Launch& launch : launches) {
        BOOST_TEST_INFO_SCOPE((launch.env.empty() ? launch.args.back() : *launch.env.begin()->second));
        Pty pty(home, launch);
        pty.wait_for("all keys");
        pty.wait_until("the floor", [&] { return !pty.cell(0, 0).empty(); });
        std::set<std::string> looks{pty.cell(4, 1), pty.cell(8, 0), pty.cell(9, 5)};
        for (int x = 0; x < 8; ++x)
            looks.insert(pty.cell(x, 0));
        BOOST_TEST(looks.size() == 10); // seven pieces, garbage, the ghost and emptiness
        BOOST_TEST((!launch.env.contains("NO_COLOR") || pty.stack(3) == "-"));
        pty.send("q");
        BOOST_TEST(pty.wait_for_exit() == 0);
        BOOST_TEST(pty.damage() == "");
    }
}

BOOST_AUTO_TEST_CASE(no_usable_terminal_gets_one_clear_line) {
    for (const std::optional<std::string>& term : {std::optional<std::string>("dumb"), {}}) {
        Pty pty(home, {{"sprint"}, {{"TERM", term}}});
        BOOST_TEST(pty.wait_for_exit() == 1);
        BOOST_TEST((std::ranges::count(pty.output(), '\n') == 1 && !contains(pty.output(), "\x1b")), pty.output());
    }
    const Ran piped = run(home, {{"sprint"}});
    BOOST_TEST((piped.status == 1 && piped.out.empty() && contains(piped.err, "must be a terminal")));
}

BOOST_AUTO_TEST_CASE(without_narrow_unicode_the_screen_is_ascii) {
    for (const Launch& launch : {Launch{colour_chart, {{"LANG", "C"}}}, Launch{colour_chart, {{"LANG", "xx_YY.UTF-8"}}},
                                 Launch{.args = colour_chart, .wide_glyphs = true}}) {
        Pty pty(home, launch);
        pty.wait_for("+--------------------+");
        expect_stack(pty, "########..");
        BOOST_TEST(std::ranges::all_of(pty.screen(), [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
    }
}

BOOST_AUTO_TEST_CASE(a_paste_is_ignored_and_none_of_it_reaches_the_shell) {
    std::string paste = "\x1b[200~";
    while (paste.size() < 65536)
        paste += "rm -rf q \x1b[D\r";
    paste += "\x1b[201~";
    Pty pty(home, {{"zen", "--queue", "I"}});
    pty.wait_for_play();
    pty.send(paste + " ");
    expect_stack(pty, "...####...");
    pty.send("q" + paste);
    BOOST_TEST(pty.wait_for_exit() == 0);
    BOOST_TEST(pty.damage() == "");
}

BOOST_AUTO_TEST_SUITE_END()
