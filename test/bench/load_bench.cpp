// A full arcade: everyone plays the daily Sprint at two pieces a second, and all finish in the same second.
// The players are driven from this process, which shares the cores with them. There is no sshd.
#include "bench/bench.hpp"
#include "bench/probe.hpp"
#include "support/player.hpp"
#include "wallkick/app/visitor.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/store/players.hpp"
#include "wallkick/store/records.hpp"

#include <fmt/core.h>

#include <poll.h>

#include <deque>

namespace wallkick::bench {
namespace {

constexpr double ms_a_piece = 500;

struct TimedKey {
    double at;
    std::string bytes;
};

struct Visitor {
    std::unique_ptr<Probe> probe;
    double start = 0;
    std::size_t next_key = 0;
    double waiting_since = 0;
};

std::vector<TimedKey> daily_sprint() {
    std::vector<TimedKey> script;
    for (Game game(daily_game(today()).setup); !game.over();) {
        const double start = ms_a_piece * game.stats().pieces;
        const auto keys = test::plan_piece(game);
        for (double nth = 0; const Action key : keys) {
            script.push_back({start + ms_a_piece * nth++ / static_cast<double>(keys.size()), tap(key)});
            game.apply(key);
        }
    }
    return script;
}

class Crowd {
public:
    void admit(int number) {
        const std::string name = fmt::format("player{}", number);
        const std::string auth = "publickey ssh-ed25519 " + to_base64(name);
        add_player(store_, key_fingerprint(auth).value(), name);
        const test::Launch launch{{"arcade", "--data", store_.folder(), "--players", "1000"},
                                  {{"SSH_USER_AUTH", home_.write(name, auth)}, {"SSH_ORIGINAL_COMMAND", "daily"}}};
        visitors_.push_back({std::make_unique<Probe>(home_, launch), now_ms() + 2000 + random_.below(ms_a_piece)});
        fds_.push_back({visitors_.back().probe->fd(), POLLIN, 0});
        serve(script_.size() - 1);
    }

    // Answers what is ready, then sends the keys that are due, as far as that key.
    void serve(std::size_t end) {
        poll(fds_.data(), fds_.size(), 1);
        for (std::size_t i = 0; i < fds_.size(); ++i) {
            Visitor& visitor = visitors_[i];
            if (fds_[i].revents == 0)
                continue;
            visitor.probe->send(Probe::answers(visitor.probe->take()));
            if (const double since = std::exchange(visitor.waiting_since, 0); since > 0)
                latencies.push_back(now_ms() - since);
        }
        const double now = now_ms();
        for (Visitor& visitor : visitors_) {
            if (visitor.next_key == end || visitor.start + script_[visitor.next_key].at > now)
                continue;
            if (visitor.waiting_since == 0)
                visitor.waiting_since = now_ms();
            visitor.probe->send(script_[visitor.next_key++].bytes);
        }
    }

    void play_all_but_the_last_key() {
        const auto behind = [&](const Visitor& visitor) { return visitor.next_key + 1 < script_.size(); };
        while (std::ranges::any_of(visitors_, behind))
            serve(script_.size() - 1);
    }

    // Returns the milliseconds until the last result is on the leaderboard.
    double finish_together() {
        const double start = now_ms();
        for (Visitor& visitor : visitors_)
            visitor.start = start - script_.back().at + random_.below(1000);
        while (leaderboard(store_, current_chart("daily"), 10'000).size() < visitors_.size()) {
            if (now_ms() - start > 30'000)
                throw std::runtime_error("some results were never stored");
            for (const double end = now_ms() + 100; now_ms() < end;)
                serve(script_.size());
        }
        return now_ms() - start;
    }

    std::vector<double> each(double (Probe::*figure)() const) const {
        std::vector<double> figures;
        figures.reserve(visitors_.size());
        for (const Visitor& visitor : visitors_)
            figures.push_back((*visitor.probe.*figure)());
        return figures;
    }

    std::vector<double> latencies;

private:
    test::Scratch home_;
    Store store_{home_ / "arcade", Store::Use::Shared};
    std::vector<TimedKey> script_ = daily_sprint();
    std::deque<Visitor> visitors_;
    std::vector<pollfd> fds_;
    Random random_{1};
};

void load(int players) {
    Crowd crowd;
    for (int number = 0; number < players; ++number)
        crowd.admit(number);
    crowd.latencies.clear();
    const double cpu_before = percentile(crowd.each(&Probe::cpu_ms), 50);
    const double seconds = seconds_for([&] { crowd.play_all_but_the_last_key(); });

    const std::string size = fmt::format("{} players: ", players);
    report(size + "key to output, median", percentile(crowd.latencies, 50), "ms");
    report(size + "key to output, 99th percentile", percentile(crowd.latencies, 99), "ms");
    const double cpu = percentile(crowd.each(&Probe::cpu_ms), 50) - cpu_before;
    const double storing = crowd.finish_together();
    report(size + "share of a core, each", cpu / seconds / 10, "%");
    report(size + "own memory, largest", percentile(crowd.each(&Probe::own_kb), 100), "KB");
    report(size + "from the first finish until all are stored", storing, "ms");
}

const Benchmark load_benchmark("load", [] {
    load(50);
    load(500);
});

} // namespace
} // namespace wallkick::bench
