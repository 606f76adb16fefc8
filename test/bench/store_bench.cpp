// The engine, and all that grows with a player's history, at a usual size and at many times that.
#include "bench/bench.hpp"
#include "bench/probe.hpp"
#include "support/player.hpp"
#include "wallkick/replay/format.hpp"
#include "wallkick/store/keeper.hpp"

#include <fmt/core.h>

namespace wallkick::bench {
namespace {

constexpr Tick hour = 3'600'000;

template <class Work>
double median_ms(Work work) {
    std::vector<double> times(9);
    for (double& time : times)
        time = 1000 * seconds_for(work);
    return percentile(times, 50);
}

double ms_until(const test::Scratch& home, const std::vector<std::string>& args, const std::string& text) {
    std::vector<double> times(21);
    for (double& time : times) {
        const double start = now_ms();
        Probe probe(home, {args});
        probe.run_until(text);
        time = now_ms() - start;
    }
    return percentile(times, 50);
}

void engine() {
    Session session(Recording(standard_game("zen", 1)));
    test::play_until(session, hour);
    const auto& inputs = session.timeline().inputs();
    std::uint64_t digest = 0;
    const double ms = median_ms([&] {
        Game game(session.header().setup);
        for (const auto& [tick, input] : inputs) {
            game.advance_to(tick);
            game.apply(input);
        }
        digest = game.digest();
    });
    if (digest != session.game().digest())
        throw std::runtime_error("the inputs gave another game");
    report("inputs", static_cast<double>(inputs.size()) / ms / 1000, "million/s");
    report("pieces", session.game().stats().pieces / ms / 1000, "million/s");
}

// Ten keys a second, saved every four seconds as in real play.
void long_game(int hours) {
    const test::Scratch home;
    Store store(home.data());
    Keeper keeper(store, std::make_shared<Session>(Recording(standard_game("zen", 1))), 0);
    const Timeline& timeline = keeper.session()->timeline();
    std::vector<double> saves;
    for (Tick end = 4000; end <= hours * hour; end += 4000) {
        test::play_until(*keeper.session(), end);
        saves.push_back(1e6 * seconds_for([&] { keeper.append(); }));
    }
    const std::string file = home.write("long.wkr", encode_replay(keeper.session()->recording().replay()));
    Random random{1};
    std::vector<double> seeks(1000);
    for (double& seek : seeks)
        seek = 1000 * seconds_for([&] { timeline.game_at(timeline.mark_at(random.below(hours * hour))); });

    const std::string size = fmt::format("{} h: ", hours);
    report(size + "replay file", static_cast<double>(std::filesystem::file_size(file)) / 1000, "KB");
    report(size + "save while playing, median", percentile(saves, 50), "us");
    report(size + "wallkick resume, to the screen", ms_until(home, {"resume"}, "PAUSED"), "ms");
    report(size + "wallkick replay, to the screen", ms_until(home, {"replay", file}, "REPLAY"), "ms");
    report(size + "wallkick verify", median_ms([&] { test::run(home, {{"verify", file}}); }), "ms");
    report(size + "seek, slowest of 1000", percentile(seeks, 100), "ms");
}

// One real Marathon, copied with other scores and dates.
void fill(Store& store, int games) {
    Keeper keeper(store, std::make_shared<Session>(Recording(standard_game("marathon", 1))), 0);
    test::play_until(*keeper.session(), never, 30);
    keeper.save(0);
    store.with([&](Database& database) {
        database.execute(
            "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
            "INSERT INTO games (player, started, played, mode, detail, outcome, time, score, lines, pieces, merit) "
            "SELECT 0, 0, played - i * 1000, mode, '', outcome, time, i * 7919 % 90001, lines, pieces, "
            "-(i * 7919 % 90001) FROM n, games WHERE id = 1",
            games);
        database.execute(
            "INSERT INTO chunks (game, bytes) SELECT g.id, c.bytes FROM games g, chunks c WHERE g.id > 1 AND c.id = 1");
    });
}

void many_games(int games) {
    const test::Scratch home;
    {
        Store store(home.data());
        fill(store, games);
    }
    const std::string size = fmt::format("{} games: ", games);
    report(size + "start to the menu", ms_until(home, {}, "Marathon"), "ms");
    report(size + "start to a game", ms_until(home, {"sprint"}, "READY"), "ms");
    report(size + "wallkick scores", median_ms([&] { test::run(home, {{"scores"}}); }), "ms");

    Probe probe(home, {});
    probe.run_until("Marathon");
    probe.send("\x1b[Fkkkk");
    probe.run_until("Best games");
    for (const auto& [what, key, sign] : {std::tuple{"open the records", "\r", "RECORDS"},
                                          {"open the history", "\t", "History"},
                                          {"go to its end", "\x1b[F", ">"}}) {
        probe.run_for(50);
        report(size + what, probe.run_until(sign, key), "ms");
    }
}

const Benchmark engine_benchmark("engine", engine);
const Benchmark replay_benchmark("replays", [] {
    long_game(1);
    long_game(10);
});
const Benchmark records_benchmark("records", [] {
    many_games(100);
    many_games(100'000);
});

} // namespace
} // namespace wallkick::bench
