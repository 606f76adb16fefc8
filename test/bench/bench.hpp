// A benchmark is a named function that prints its figures.
#pragma once

#include <algorithm>
#include <chrono>
#include <string_view>
#include <vector>

namespace wallkick::bench {

// Define one at namespace scope to add it to `make bench`.
struct Benchmark {
    Benchmark(std::string_view name, void (*run)());
};

void report(std::string_view what, double value, std::string_view unit);

template <class Work>
double seconds_for(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double percentile(std::vector<double> samples, double percent) {
    std::ranges::sort(samples);
    return samples.at(static_cast<std::size_t>(static_cast<double>(samples.size() - 1) * percent / 100));
}

} // namespace wallkick::bench
