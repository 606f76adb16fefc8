// libwallkick from Python.
#include "bench/bench.hpp"
#include "support/stage.hpp"

namespace wallkick::bench {
namespace {

double millions_a_second(const std::string& rules) {
    return std::stod(test::run_staged("$PYTHON '" WALLKICK_SOURCE_FOLDER "/test/bench/library_bench.py' " + rules)) /
           1e6;
}

const Benchmark library_benchmark("library", [] {
    report("from Python in batches, listing all boards", millions_a_second(""), "M placements/s");
    report("the same without hold, so half as many are listed", millions_a_second("hold=off"), "M placements/s");
});

} // namespace
} // namespace wallkick::bench
