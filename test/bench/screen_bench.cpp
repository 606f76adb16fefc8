// What a player feels: key to output, on a good link and on a bad one.
#include "bench/bench.hpp"
#include "bench/probe.hpp"
#include "support/player.hpp"
#include "wallkick/play/modes.hpp"

#include <poll.h>

#include <deque>

namespace wallkick::bench {
namespace {

void time_keys(const std::string& name, std::vector<std::string> args, int keys) {
    const test::Scratch home;
    // The pieces stay in the air, where they can always move.
    home.write(".config/wallkick/config.toml", "custom.gravity = 'none'");
    Probe probe(home, {std::move(args)});
    probe.run_for(1500);
    Random random{1};
    std::vector<double> latencies;
    for (int key = 0; key < keys; ++key) {
        const std::string bytes = tap(key % 2 == 0 ? Action::Left : Action::Right);
        latencies.push_back(1000 * probe.run_for(8 + random.below(10), bytes));
    }
    report(name + ": key to output, median", percentile(latencies, 50), "us");
    report(name + ": key to output, 99th percentile", percentile(latencies, 99), "us");
    report(name + ": own memory", probe.own_kb(), "KB");
}

void key_to_output() {
    time_keys("solo", {"custom"}, 1000);
    time_keys("against CPU 10", {"versus", "--cpu", "10"}, 1000);

    const test::Scratch home;
    Probe probe(home, {{"versus", "--cpu", "5"}});
    probe.run_for(1500);
    const double before = probe.cpu_ms();
    probe.run_for(15'000);
    report("against CPU 5: share of a core", (probe.cpu_ms() - before) / 150, "%");
}

// The keys of a Marathon at level 10, three pieces a second, each with its time.
std::deque<std::pair<double, Action>> fast_play(double start) {
    Header header = standard_game("marathon", 1);
    start_at_level(header, 10);
    Session session{Recording(header)};
    test::play_until(session, 30'000, 100);
    std::deque<std::pair<double, Action>> keys;
    for (const TimedInput& timed : session.timeline().inputs())
        keys.emplace_back(start + timed.tick, timed.input.action);
    return keys;
}

// 150 ms there and back, 2 KB/s, and SSH's 40 bytes a write.
void slow_link() {
    constexpr double one_way = 75;
    const test::Scratch home;
    Probe probe(home, {{"marathon", "--level", "10", "--seed", "1"}});
    std::deque<std::pair<double, Action>> keys;
    std::deque<std::pair<double, std::string>> answers;
    std::vector<double> frame_ages;
    std::vector<double> key_ages;
    std::vector<double> unshown_keys;
    double line_free = 0;
    const double start = now_ms();
    for (bool begun = false; !begun || !keys.empty();) {
        pollfd wanted{probe.fd(), POLLIN, 0};
        std::string output;
        while (!output.ends_with("[5n") && poll(&wanted, 1, 1) > 0)
            output += probe.take();
        const double now = now_ms();
        if (!output.empty()) {
            if (!std::exchange(begun, true))
                keys = fast_play(now + 1200);
            line_free = std::max(line_free, now) + static_cast<double>(output.size() + 40) / 2;
            answers.emplace_back(line_free + 2 * one_way, Probe::answers(output));
            // The opening whole screen takes over a second to get through, and holds up what follows it.
            if (now > start + 4000) {
                frame_ages.push_back(line_free + one_way - now);
                for (const double arrived : unshown_keys)
                    key_ages.push_back(line_free + one_way - arrived);
            }
            unshown_keys.clear();
            if (output.find("stalled") != std::string::npos)
                throw std::runtime_error("the slow link was taken for a stall");
        }
        for (; !answers.empty() && answers.front().first <= now; answers.pop_front())
            probe.send(answers.front().second);
        for (; !keys.empty() && keys.front().first <= now; keys.pop_front()) {
            probe.send(tap(keys.front().second));
            unshown_keys.push_back(now);
        }
    }
    for (const int percent : {50, 99, 100}) {
        report("age of a frame on arrival, percentile " + std::to_string(percent), percentile(frame_ages, percent),
               "ms");
        report("key at the host to screen, percentile " + std::to_string(percent), percentile(key_ages, percent), "ms");
    }
}

const Benchmark keys_benchmark("keys", key_to_output);
const Benchmark link_benchmark("link", slow_link);

} // namespace
} // namespace wallkick::bench
