// The whole program under random keys, resizes and signals. It must not die, hang or grow.
// WALLKICK_SOAK_MINUTES sets the length; by default it is short.
#include "bench/bench.hpp"
#include "support/pty.hpp"
#include "wallkick/engine/random.hpp"
#include "wallkick/posix/files.hpp"

#include <fmt/core.h>

#include <csignal>

namespace wallkick::bench {
namespace {

using namespace test;

// Any key but those that quit, with those that play and navigate more often.
std::string random_key(Random& random) {
    static const std::vector<std::string> common{typed::left, typed::right, typed::up, typed::down,
                                                 typed::down, " ",          " ",       "x"};
    static const std::vector<std::string> rare{
        typed::enter, typed::enter, typed::escape, typed::escape, typed::escape + "m", typed::end, "\t",
        "\x7f",       "\x0c",       "\x1a",        "\x1b[O",      "\x1b[1;1:3D",       "\x1b[3~"};
    constexpr std::string_view letters = "abcefhijklmnprtuvyz,./?+-059";
    const int kind = random.below(10);
    if (kind < 7)
        return (kind < 5 ? common : rare).at(random.below(static_cast<int>((kind < 5 ? common : rare).size())));
    return {letters[random.below(letters.size())]};
}

// One process must live throughout, so the menu's Quit is never chosen and the quit action never given a key.
bool could_quit(Pty& pty, const std::string& key) {
    return (key == " " || key == typed::enter) && (pty.shows("> Quit") || pty.shows("Window too"));
}

void disturb(Pty& pty, Random& random) {
    const int kind = random.below(1000);
    const std::string key = random_key(random);
    if (kind < 3)
        pty.resize({31 + random.below(170), 10 + random.below(50)});
    else if (kind < 15)
        pty.resize({80, 24});
    else if (kind < 20)
        pty.signal(std::array{SIGWINCH, SIGCONT, SIGTSTP, SIGPIPE}.at(random.below(4)));
    else if (!could_quit(pty, key))
        pty.send(key);
    // The screen must be up to date before the next key is judged by it.
    const std::size_t before = pty.output().size();
    for (int waited = 0; waited < 10 && pty.output().size() == before; ++waited)
        pty.idle(5);
}

// A frame in answer to Ctrl-L shows that it is alive.
double own_kb_if_alive(Pty& pty) {
    pty.resize({80, 24});
    const std::size_t before = pty.output().size();
    pty.wait_until("a sign of life",
                   [&] { return pty.send("\x0c"), pty.idle(50), pty.output().size() > before + 100; });
    const std::string status = read_file(fmt::format("/proc/{}/status", pty.process()), 1 << 16);
    return std::stod(status.substr(status.find("RssAnon:") + 8));
}

void soak() {
    const char* const wanted = std::getenv("WALLKICK_SOAK_MINUTES");
    const Millis length = wanted != nullptr ? std::stoll(wanted) * 60'000 : 20'000;
    constexpr int rounds = 30;
    const Scratch home;
    Random random{1};
    Pty pty(home, {});
    pty.wait_for("Marathon");
    std::vector<double> memory;
    int events = 0;
    for (int round = 0; round < rounds; ++round) {
        for (const Millis end = steady_now() + length / rounds; steady_now() < end; ++events)
            disturb(pty, random);
        memory.push_back(own_kb_if_alive(pty));
    }
    pty.signal(SIGTERM);
    if (pty.wait_for_exit() != 0)
        throw std::runtime_error("it did not end well:\n" + pty.screen());
    report("keys, resizes and signals", events, "");
    report("own memory, first half, median", percentile({memory.begin(), memory.begin() + rounds / 2}, 50), "KB");
    report("own memory, second half, median", percentile({memory.begin() + rounds / 2, memory.end()}, 50), "KB");
    report("own memory, largest", percentile(memory, 100), "KB");
}

const Benchmark soak_benchmark("soak", soak);

} // namespace
} // namespace wallkick::bench
