// Runs the benchmarks named on the command line, or all of them.
#include "bench/bench.hpp"

#include <fmt/core.h>

#include <map>

namespace wallkick::bench {
namespace {

std::map<std::string_view, void (*)()>& registry() {
    static std::map<std::string_view, void (*)()> benchmarks;
    return benchmarks;
}

void run(std::vector<std::string_view> names) {
    if (names.empty())
        for (const auto& entry : registry())
            names.push_back(entry.first);
    for (const std::string_view name : names) {
        if (!registry().contains(name))
            throw std::runtime_error(fmt::format("there is no benchmark '{}'", name));
        fmt::print("{}\n", name);
        registry().at(name)();
    }
}

} // namespace

Benchmark::Benchmark(std::string_view name, void (*run)()) {
    registry().emplace(name, run);
}

void report(std::string_view what, double value, std::string_view unit) {
    fmt::print("  {:<62}{:>10.2f} {}\n", what, value, unit);
    std::fflush(stdout);
}

} // namespace wallkick::bench

int main(int argc, char** argv) {
    try {
        wallkick::bench::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "wallkick-bench: %s\n", error.what());
        return 1;
    }
}
