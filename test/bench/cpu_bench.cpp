// The CPU opponent: how its levels play, what they cost, and how long it keeps the loop from a key.
#include "bench/bench.hpp"
#include "support/simulation.hpp"
#include "wallkick/bot/cpu.hpp"
#include "wallkick/bot/hint.hpp"

#include <fmt/core.h>

#include <numeric>

namespace wallkick::bench {
namespace {

// Times each poll of a driver.
class Timed final : public Driver {
public:
    explicit Timed(std::unique_ptr<Driver> driver) : driver_(std::move(driver)) {}

    std::optional<Action> poll(const Game& game) override {
        std::optional<Action> key;
        polls_ms.push_back(1000 * seconds_for([&] { key = driver_->poll(game); }));
        return key;
    }
    Tick next_poll(const Game& game) const override { return driver_->next_poll(game); }
    void reset() override { driver_->reset(); }

    std::vector<double> polls_ms;

private:
    std::unique_ptr<Driver> driver_;
};

// Unopposed rounds of at most three minutes.
void measure_level(int level) {
    const int rounds = level < 8 ? 20 : 2;
    Timed cpu(make_cpu(level, 0));
    double ms = 0;
    int pieces = 0;
    int attack = 0;
    int deaths = 0;
    for (int round = 0; round < rounds; ++round) {
        cpu.reset();
        std::array contenders{
            test::Contender{Game(Setup{test::versus_rules, static_cast<std::uint64_t>(round)}), &cpu}};
        test::simulate(contenders, 180'000);
        const Game& game = contenders[0].game;
        ms += game.now();
        pieces += game.stats().pieces;
        attack += game.stats().attack;
        deaths += int{game.over()};
    }
    const auto row = [&](std::string_view what) { return fmt::format("level {}: {}", level, what); };
    report(row("speed"), 1000 * pieces / ms, "pieces/s");
    report(row("attack"), 60'000 * attack / ms, "lines/min");
    report(row("tops out unopposed within 3 minutes"), 100.0 * deaths / rounds, "%");
    report(row("thinking"), 100 * std::accumulate(cpu.polls_ms.begin(), cpu.polls_ms.end(), 0.0) / ms, "% of a core");
    if (level == cpu_levels)
        report(row("one slice, 99th percentile"), percentile(cpu.polls_ms, 99), "ms");
}

const Benchmark levels("cpu", [] {
    for (int level = 1; level <= cpu_levels; ++level)
        measure_level(level);
    const double seconds = seconds_for([] {
        for (Hint hint{Game(Setup{})}; hint.think();) {
        }
    });
    report("a hint on the empty board", 1000 * seconds, "ms");
});

const Benchmark tournament("tournament", [] {
    constexpr int rounds = 40;
    for (int level = 2; level <= cpu_levels; ++level)
        report(fmt::format("level {} against {}, {} rounds", level, level - 1, rounds),
               100 * test::share_of_wins(level, level - 1, rounds), "% won");
});

} // namespace
} // namespace wallkick::bench
