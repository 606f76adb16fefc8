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
class SlowLink {
public:
    // Returns when the frame reaches the player.
    double carry(const std::string& frame) {
        line_free_ = std::max(line_free_, now_ms()) + static_cast<double>(frame.size() + 40) / 2;
        answers_.emplace_back(line_free_ + 2 * one_way, Probe::answers(frame));
        return line_free_ + one_way;
    }

    void answer(const Probe& probe) {
        for (; !answers_.empty() && answers_.front().first <= now_ms(); answers_.pop_front())
            probe.send(answers_.front().second);
    }

private:
    static constexpr double one_way = 75;
    double line_free_ = 0;
    std::deque<std::pair<double, std::string>> answers_;
};

std::string next_frame(Probe& probe) {
    std::string frame;
    for (pollfd wanted{probe.fd(), POLLIN, 0}; !frame.ends_with("[5n") && poll(&wanted, 1, 1) > 0;)
        frame += probe.take();
    if (frame.find("stalled") != std::string::npos)
        throw std::runtime_error("the slow link was taken for a stall");
    return frame;
}

void slow_link() {
    const test::Scratch home;
    Probe probe(home, {{"marathon", "--level", "10", "--seed", "1"}});
    auto keys = fast_play(now_ms() + 1220);
    // The opening whole screen takes over a second to get through, and holds up what follows it.
    const double settled = now_ms() + 4000;
    SlowLink link;
    std::vector<double> frame_ages;
    std::vector<double> key_ages;
    std::vector<double> unshown_keys;
    while (!keys.empty()) {
        const std::string frame = next_frame(probe);
        const double now = now_ms();
        const double arrival = frame.empty() ? 0 : link.carry(frame);
        if (!frame.empty() && now > settled) {
            frame_ages.push_back(arrival - now);
            for (const double pressed : std::exchange(unshown_keys, {}))
                key_ages.push_back(arrival - pressed);
        }
        link.answer(probe);
        for (; !keys.empty() && keys.front().first <= now; keys.pop_front()) {
            probe.send(tap(keys.front().second));
            if (now > settled)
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
