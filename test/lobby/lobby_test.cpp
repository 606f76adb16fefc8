// Two ends of a match in one process, with a clock of the test's own.
#include "support/player.hpp"
#include "support/scratch.hpp"
#include "wallkick/lobby/lobby.hpp"
#include "wallkick/play/summary.hpp"
#include "wallkick/posix/socket.hpp"

#include <boost/test/unit_test.hpp>

#include <unistd.h>

using namespace wallkick;

namespace {

struct Sockets {
    test::Scratch folder;
    Descriptor listener = listen_at(folder.path(), "pair");
    Descriptor near = connect_to(folder.path(), "pair");
    Descriptor far = accept_from(listener);
};

struct End {
    End(Descriptor socket, std::uint64_t seed)
        : duel(Channel(std::move(socket)), "one", "other", seed), session(duel.begin_round(nullptr, 0)) {}

    void run(Millis now, bool stalled = false) {
        duel.receive(now);
        session->advance_to(static_cast<Tick>(now));
        duel.send(now, stalled);
    }

    Verdict verdict() const { return session->recording().verdict(); }

    Duel duel;
    std::shared_ptr<Session> session;
};

void serve(Lobby& lobby) {
    for (int turn = 0; turn < 3; ++turn) {
        Wait wait;
        lobby.watch(wait);
        wait.until(0);
        wait.block();
        lobby.serve(wait, 0);
        lobby.broadcast();
    }
}

// To the one lobby in the folder.
Channel call(const std::string& folder, const Hello& hello) {
    Channel channel(connect_to(folder, std::filesystem::directory_iterator(folder)->path().filename()));
    channel.send(hello);
    return channel;
}

} // namespace

BOOST_AUTO_TEST_SUITE(lobby)

BOOST_AUTO_TEST_CASE(both_agree_on_the_winner_however_close_and_late) {
    std::array<int, 4> verdicts{};
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Sockets sockets;
        Random random{seed};
        std::array<End, 2> ends{End(std::move(sockets.near), seed), End(std::move(sockets.far), seed)};
        // Both top out within a millisecond of each other, and each hears of it at some later time.
        for (End& end : ends) {
            end.session->advance_to(1000 + random.below(2));
            while (!end.session->game().over())
                end.session->apply(Action::HardDrop);
        }
        for (Millis now = 1010; now < 2000; now += 10)
            ends[random.below(2)].run(now);
        constexpr std::array opposite{Verdict::Open, Verdict::Lost, Verdict::Won, Verdict::Drawn};
        BOOST_TEST_REQUIRE((ends[1].verdict() == opposite[index_of(ends[0].verdict())]));
        ++verdicts[index_of(ends[0].verdict())];
    }
    BOOST_TEST((verdicts[0] == 0 && verdicts[1] > 0 && verdicts[2] > 0 && verdicts[3] > 0));
}

BOOST_AUTO_TEST_CASE(attacks_arrive_and_the_mirror_is_exact) {
    Sockets sockets;
    End player(std::move(sockets.near), 1);
    End idler(std::move(sockets.far), 1);
    while (player.verdict() == Verdict::Open) {
        test::play_until(*player.session, player.session->game().now() + 1);
        const Millis now = player.session->game().now();
        player.run(now);
        idler.run(now);
    }
    idler.run(player.session->game().now());
    BOOST_TEST((player.verdict() == Verdict::Won && idler.verdict() == Verdict::Lost));
    BOOST_TEST(idler.session->timeline().inputs().size() > 0);
    BOOST_TEST(player.session->recording().sides[1].game().digest() == idler.session->game().digest());
}

BOOST_AUTO_TEST_CASE(a_stalled_link_shows_and_forfeits_after_15_seconds) {
    Sockets sockets;
    End fine(std::move(sockets.near), 1);
    End stalled(std::move(sockets.far), 1);
    for (Millis now = 1000; now <= 16'000; now += 1000) {
        BOOST_TEST_REQUIRE((fine.verdict() == Verdict::Open));
        stalled.run(now, true);
        fine.run(now);
        BOOST_TEST_REQUIRE((fine.duel.other_stalled(now) || now == 16'000));
    }
    BOOST_TEST((fine.verdict() == Verdict::Won && stalled.verdict() == Verdict::Lost));
}

BOOST_AUTO_TEST_CASE(a_frozen_process_loses_in_both_views) {
    Sockets sockets;
    End fine(std::move(sockets.near), 1);
    End frozen(std::move(sockets.far), 1);
    for (Millis now = 1000; now <= 20'000; now += 1000)
        fine.run(now);
    frozen.run(21'000);
    BOOST_TEST((fine.verdict() == Verdict::Won && frozen.verdict() == Verdict::Lost));
}

BOOST_AUTO_TEST_CASE(two_who_resign_in_the_same_instant_draw) {
    Sockets sockets;
    End one(std::move(sockets.near), 1);
    End other(std::move(sockets.far), 1);
    other.session->apply(Action::Resign);
    other.duel.send(0, false);
    one.duel.resign(0);
    BOOST_TEST((one.verdict() == Verdict::Drawn));
}

BOOST_AUTO_TEST_CASE(junk_a_false_game_or_a_vanished_peer_forfeits) {
    for (int fault = 0; fault < 3; ++fault) {
        Sockets sockets;
        End honest(std::move(sockets.near), 1);
        std::string junk(20, '\x7f');
        if (fault == 0)
            write_some(sockets.far.get(), junk);
        Channel liar(std::move(sockets.far));
        if (fault == 1)
            liar.send(Moves{1, false, false, {.end = 10, .digest = 1}});
        if (fault == 2)
            liar.close();
        honest.run(100);
        BOOST_TEST((summarize(honest.session->recording(), {}).match_won == true));
    }
}

BOOST_AUTO_TEST_CASE(another_version_is_told_so) {
    const test::Scratch folder;
    Lobby host(folder.path(), "ada");
    host.set_activity(Activity::Idle);
    Channel caller = call(folder.path(), {.version = protocol_version + 1, .purpose = Purpose::Challenge});
    serve(host);
    BOOST_TEST(std::get<Refusal>(caller.receive().value()).reason == "runs another version of wallkick");
    BOOST_TEST(!host.challenger());
}

BOOST_AUTO_TEST_CASE(challenges_that_cross_make_one_match) {
    for (const int offset : {-1, 1}) {
        const test::Scratch folder;
        Lobby host(folder.path(), "ada");
        host.set_activity(Activity::Idle);
        Channel theirs =
            call(folder.path(), {.purpose = Purpose::Challenge, .process = getpid() + offset, .name = "bob"});
        serve(host);
        host.challenge({getpid() + offset, Activity::Idle, "bob"}, Purpose::Challenge, 0);
        BOOST_TEST((host.take_duel() && !host.calling()));
        BOOST_TEST(std::holds_alternative<Ready>(theirs.receive().value()));
    }
}

BOOST_AUTO_TEST_CASE(a_spectator_who_stops_reading_is_dropped_and_others_are_not) {
    const test::Scratch folder;
    Lobby host(folder.path(), "ada");
    const auto session = std::make_shared<Session>(Recording(standard_game("zen", 1)));
    host.set_activity(Activity::Playing, session);
    Channel deaf = call(folder.path(), {});
    Channel keen = call(folder.path(), {});
    serve(host);
    Recording seen(std::get<Replay>(keen.receive().value()));
    for (int key = 0; key < 12'000; ++key) {
        session->advance_to(key + 1);
        host.broadcast();
        seen.follow(std::get<Updates>(keen.receive().value()).streams);
    }
    BOOST_TEST(seen.game().digest() == session->game().digest());
    while (deaf.receive()) {
    }
    BOOST_TEST((!deaf.open() && keen.open()));
}

BOOST_AUTO_TEST_CASE(stale_sockets_are_cleared_away_even_in_a_deep_folder) {
    const test::Scratch scratch;
    const std::string folder = scratch / std::string(200, 'd');
    const Lobby host(folder, "ada");
    listen_at(folder, "999999999.i.gone");
    listen_at(folder, std::to_string(getppid()) + ".i.reused");
    BOOST_TEST(!host.spectate(getppid()).open());
    BOOST_TEST(host.others().empty());
}

BOOST_AUTO_TEST_SUITE_END()
