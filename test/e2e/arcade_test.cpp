// Several people on one host: the lobby, the arcade, and both through a real sshd.
#include "e2e/e2e.hpp"
#include "support/tables.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/posix/files.hpp"

#include <fmt/core.h>

#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

using namespace wallkick;
using namespace wallkick::test;

namespace {

constexpr const char* sshd = "/usr/sbin/sshd";
constexpr const char* ssh = "/usr/bin/ssh";
constexpr const char* ssh_keygen = "/usr/bin/ssh-keygen";

// sshd gives a pty to the group "tty", which only root can do unless the system has done it already.
bool ptys_suit_sshd() {
    struct stat pty {};
    fstat(open_pty().slave.get(), &pty);
    const group* const tty = getgrnam("tty");
    return tty != nullptr && pty.st_gid == tty->gr_gid;
}

boost::test_tools::assertion_result sshd_can_run(boost::unit_test::test_unit_id /*test*/) {
    // As root, sshd needs the folder that its service would make.
    const bool suited = getuid() == 0 ? file_exists("/run/sshd") : ptys_suit_sshd();
    boost::test_tools::assertion_result result(file_exists(sshd) && file_exists(ssh) && suited);
    result.message() << "OpenSSH's client and server are missing, or cannot run for this user";
    return result;
}

struct Arcade : Home {
    // As sshd would start it. An empty key is a guest.
    Launch visit(const std::string& key, const std::string& command = "", const Args& limits = {}) const {
        Launch launch{{"arcade", "--data", home / "arcade"}, {{"SSH_ORIGINAL_COMMAND", command}}};
        launch.args.insert(launch.args.end(), limits.begin(), limits.end());
        launch.env["SSH_USER_AUTH"] =
            home.write("auth-" + key, key.empty() ? "none\n" : "publickey ssh-ed25519 " + to_base64(key) + "\n");
        return launch;
    }

    Ran operate(const Args& action) const {
        Args args{"arcade", "--data", home / "arcade"};
        args.insert(args.end(), action.begin(), action.end());
        return run(home, {args});
    }
};

// `sshd -i` behind a ProxyCommand needs no port.
struct Host : Home {
    explicit Host(const std::string& more_configuration = "") {
        for (const char* const key : {"host", "ada", "bob", "eve"})
            run(home, {.args = {"-q", "-t", "ed25519", "-N", "", "-f", key}, .program = ssh_keygen});
        home.write("sshd_config",
                   fmt::format("HostKey {0}/host\nAuthorizedKeysFile {0}/ada.pub\nStrictModes no\nUsePAM no\n"
                               "Subsystem sftp internal-sftp\n{1}",
                               home.path(), more_configuration));
    }

    Launch login(const std::string& key, const Args& rest) const {
        Args args{"-F",
                  "/dev/null",
                  "-i",
                  home / key,
                  "-oIdentitiesOnly=yes",
                  "-oBatchMode=yes",
                  "-oStrictHostKeyChecking=no",
                  "-oUserKnownHostsFile=/dev/null",
                  "-oLogLevel=ERROR",
                  fmt::format("-oProxyCommand={} -i -f {}", sshd, home / "sshd_config")};
        args.insert(args.end(), rest.begin(), rest.end());
        return {.args = args, .program = ssh};
    }
};

// The example that is installed, for this account and this binary.
std::string example_configuration(const Scratch& data) {
    std::string text = read_file(data_folder() / "../../man/sshd_config.example", 1 << 16);
    const auto swap = [&](const std::string& from, const std::string& to) {
        text.replace(text.find(from), from.size(), to);
    };
    const std::string user = getpwuid(getuid())->pw_name;
    swap("Match User play", "Match User " + user);
    swap("/usr/local/bin/wallkick arcade", wallkick_binary() + " arcade --data " + data.path());
    swap("AuthorizedKeysCommandUser nobody", "AuthorizedKeysCommandUser " + user);
    return text;
}

void give_name(Pty& pty, const std::string& name) {
    pty.wait_for("Name:");
    pty.send(name + typed::enter);
}

void start_a_match(Pty& one, Pty& other) {
    for (Pty* const pty : {&one, &other}) {
        pty->wait_for("> Quick match");
        pty->send(typed::enter);
    }
    one.wait_for("0/3");
    other.wait_for("0/3");
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(together, Arcade)

BOOST_AUTO_TEST_CASE(a_challenge_is_declined_accepted_and_won_by_forfeit) {
    Pty one(home, {{"lobby"}});
    Pty other(home, {{"lobby"}});
    one.wait_for("Enter challenges");
    one.send(typed::down + typed::enter);
    other.wait_for("challenges you");
    other.send("n");
    one.wait_for("declined");
    one.send(typed::enter);
    other.wait_for("challenges you");
    other.send("y");
    other.wait_for("READY");
    other.wait_for_play();
    other.send(" ");
    one.wait_until("the mirror", [&] { return other.stack() != "-" && one.stack(14, 1) == other.stack(); });
    other.signal(SIGKILL);
    one.wait_for("YOU WON");
    BOOST_TEST(one.shows("forfeit"));
    BOOST_TEST((games().size() == 1 && games()[0].summary.match_won == true));
}

BOOST_AUTO_TEST_CASE(a_game_can_be_watched_only_if_its_player_allows_it) {
    Pty open(home, {{"zen", "--queue", "I"}});
    Pty shy(home, {{"sprint", "--config", home.write("shy.toml", "game.allow_spectators = false")}});
    Pty watcher(home, {{"lobby"}});
    watcher.wait_for("playing Zen");
    watcher.wait_for("busy");
    BOOST_TEST(!watcher.shows("Sprint"));
    const bool first = watcher.screen().find("playing Zen") < watcher.screen().find("busy");
    watcher.send(typed::down + (first ? "" : typed::down) + typed::enter);
    watcher.wait_for("WATCHING");
    open.wait_for_play();
    open.send(" ");
    expect_stack(watcher, "...####...");
    open.send("q");
    watcher.wait_for("has left");
}

BOOST_AUTO_TEST_CASE(each_key_has_its_own_name_and_game) {
    {
        Pty ada(home, visit("ada", "zen"));
        give_name(ada, "Ada");
        ada.wait_for_play();
        ada.send(" \x1a");
        ada.wait_until("a piece", [&] { return ada.stack() != "-"; });
        ada.hang_up();
        ada.wait_for_exit();
    }
    Pty bob(home, visit("bob"));
    give_name(bob, "ada");
    bob.wait_for("is taken");
    bob.send("\x1b[2J2" + typed::enter);
    bob.wait_for("> Marathon");
    Pty back(home, visit("ada"));
    back.wait_for("PAUSED");
    BOOST_TEST(back.stack(3) != "-");
    BOOST_TEST(contains(operate({"list"}).out, "ada2"));
}

BOOST_AUTO_TEST_CASE(the_operator_renames_bans_backs_up_and_removes) {
    Pty ada(home, visit("ada", "marathon"));
    give_name(ada, "ada");
    Pty guest(home, visit("", "marathon"));
    guest.wait_for("as a guest");
    top_out(guest, "Pieces/second");
    top_out(ada, "NEW BEST");
    const auto scores = [&] { return run(home, visit("", "scores marathon")).out; };
    BOOST_TEST((contains(scores(), "ada") && !contains(scores(), "guest")));

    BOOST_TEST(operate({"rename", "ada", "eve"}).status == 0);
    BOOST_TEST(contains(scores(), "eve"));
    make_private_folder(home / "copy");
    BOOST_TEST(operate({"backup", "copy/wallkick.db"}).status == 0);
    BOOST_TEST(contains(run(home, {{"arcade", "--data", "copy", "list"}}).out, "eve"));
    BOOST_TEST(operate({"ban", "eve"}).status == 0);
    BOOST_TEST((contains(run(home, visit("ada")).err, "banned") && !contains(scores(), "eve")));
    BOOST_TEST((operate({"remove", "eve"}).status == 0 && operate({"remove", "eve"}).status == 2));
}

BOOST_AUTO_TEST_CASE(pauses_count_where_time_ranks) {
    Pty pty(home, visit("ada", "daily"));
    give_name(pty, "ada");
    pty.wait_for_play();
    pty.send("p");
    pty.wait_for("PAUSED");
    pty.send("p");
    pty.wait_for_play();
    Store store(home / "arcade", Store::Use::Shared);
    play_to_the_end(pty, daily_game(load_replay(store, 1).header.detail));
    pty.wait_for("YOU WON");
    const Replay replay = load_replay(store, 1);
    BOOST_TEST(leaderboard(store, {"daily", replay.header.detail}, 1).at(0).summary.time >
               replay.streams[0].end + 1000);
}

BOOST_AUTO_TEST_CASE(only_listed_commands_are_taken) {
    for (const char* const command : {"sh", "sprint; id", "sprint --seed 1", "versus --bot sh", "replay /etc/passwd",
                                      "demo", "scores \x1b[2J", "$(id)"}) {
        const Ran ran = run(home, visit("ada", command));
        BOOST_TEST((ran.status == 2 && contains(ran.err, "is not offered") && !contains(ran.err, "\x1b")), command);
    }
}

BOOST_AUTO_TEST_CASE(each_limit_has_its_message) {
    const auto expect_end = [](Pty& pty, const std::string& text) {
        pty.wait_for_exit();
        BOOST_TEST(contains(pty.output(), text), pty.screen());
    };
    Pty idle(home, visit("idle", "", {"--idle-seconds", "1"}));
    expect_end(idle, "no key came");

    Pty flood(home, visit("flood"));
    flood.wait_for("Name:");
    flood.send(std::string(400'000, 'x'));
    expect_end(flood, "faster than");

    Pty dead(home, visit("", "", {"--dead-link-seconds", "1"}));
    dead.wait_for("> Marathon");
    dead.idle(100);
    dead.set_stalled(true);
    dead.wait_for_exit();
    dead.set_stalled(false);
    dead.wait_for("link was dead");
}

BOOST_AUTO_TEST_CASE(seats_are_limited_in_all_and_for_each_key) {
    const Args limits{"--players", "2", "--per-key", "1"};
    Pty ada(home, visit("ada", "", limits));
    ada.wait_for("Name:");
    BOOST_TEST(contains(run(home, visit("ada", "", limits)).err, "connections here already"));
    Pty bob(home, visit("bob", "", limits));
    bob.wait_for("Name:");
    BOOST_TEST(contains(run(home, visit("eve", "", limits)).err, "is full"));
    ada.signal(SIGKILL);
    ada.wait_for_exit();
    BOOST_TEST(run(home, visit("eve", "scores", limits)).status == 0);
}

BOOST_AUTO_TEST_CASE(only_the_operator_sets_a_damaged_database_aside) {
    home.write("arcade/wallkick.db", std::string(4096, 'x'));
    BOOST_TEST(contains(run(home, visit("ada", "scores")).err, "tell its operator"));
    BOOST_TEST(contains(operate({"set-aside"}).out, "damaged-1.db"));
    BOOST_TEST(run(home, visit("ada", "scores")).status == 0);
    Pty ada(home, visit("ada", "resume"));
    give_name(ada, "ada");
    ada.wait_for("> Marathon");
    BOOST_TEST(contains(operate({"set-aside"}).err, "not damaged"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(openssh)

BOOST_AUTO_TEST_CASE(cut_the_link_log_in_again_and_resume, *boost::unit_test::precondition(sshd_can_run)) {
    const Host host;
    const auto wallkick = [&](const std::string& args) {
        return host.login("ada", {"-tt", "host",
                                  fmt::format("XDG_DATA_HOME={0}/.local/share XDG_CONFIG_HOME={0} {1} {2}",
                                              host.home.path(), wallkick_binary(), args)});
    };
    Pty first(host.home, wallkick("marathon --queue IO"));
    first.wait_for_play();
    first.send(", . ");
    expect_stack(first, "........##/####....##");
    BOOST_TEST(first.shows("ping"));
    first.signal(SIGKILL);
    first.wait_until("the save", [&] { return host.games().at(0).summary.pieces == 2; });
    Pty second(host.home, wallkick("resume"));
    second.wait_for("PAUSED");
    BOOST_TEST(second.stack(3) == "........##/####....##");
    second.send("q");
    BOOST_TEST(second.wait_for_exit() == 0);
}

BOOST_AUTO_TEST_CASE(an_arcade_hosts_a_watched_match_and_nothing_else, *boost::unit_test::precondition(sshd_can_run)) {
    const Scratch data;
    const Host host(example_configuration(data));
    Pty ada(host.home, host.login("ada", {"-tt", "host", "lobby"}));
    Pty bob(host.home, host.login("bob", {"-tt", "host", "lobby"}));
    Pty eve(host.home, host.login("eve", {"-tt", "host", "lobby"}));
    give_name(ada, "ada");
    give_name(bob, "bob");
    give_name(eve, "eve");
    start_a_match(ada, bob);
    eve.wait_for("ada               playing Versus");
    eve.send(typed::down + typed::enter);
    top_out(bob, "YOU LOST");
    ada.wait_for("YOU WON");
    eve.wait_for("ada 3 : 0 bob");
    ada.send("r");
    bob.wait_for("rematch.");
    bob.send("r");
    ada.wait_for("READY");

    Pty solo(host.home, host.login("eve", {"-tt", "host", "marathon"}));
    top_out(solo, "NEW BEST");
    BOOST_TEST(contains(run(host.home, host.login("ada", {"host", "scores"})).out, "eve"));
    const std::string fingerprint =
        split(run(host.home, {.args = {"-lf", "eve"}, .program = ssh_keygen}).out, ' ').at(1);
    BOOST_TEST(contains(run(host.home, {{"arcade", "--data", data.path(), "list"}}).out, fingerprint));

    BOOST_TEST(contains(run(host.home, host.login("ada", {"host", "id"})).err, "not offered"));
    BOOST_TEST(run(host.home, host.login("ada", {"-s", "host", "sftp"})).status == 2);
    const Args forward{"-oExitOnForwardFailure=yes", "-R", (host.home / "there") + ":" + (host.home / "here"), "host",
                       "scores"};
    BOOST_TEST(contains(run(host.home, host.login("ada", forward)).err, "forwarding failed"));
    for (Pty* const pty : {&ada, &bob, &eve, &solo}) {
        pty->send("\x03");
        BOOST_TEST(pty->wait_for_exit() == 0);
    }
}

BOOST_AUTO_TEST_SUITE_END()
