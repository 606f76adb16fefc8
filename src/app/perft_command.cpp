#include "perft_command.hpp"

#include "wallkick/bot/perft.hpp"

#include <fmt/core.h>

#include <chrono>

namespace wallkick {

void perft_command(const Board& board, std::span<const Shape> queue) {
    const auto start = std::chrono::steady_clock::now();
    const std::uint64_t count = perft(board, queue);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    const double seconds = std::max(elapsed.count(), 1e-9);
    fmt::print("{}\n", count);
    std::fflush(stdout);
    fmt::print(stderr, "{:.1f} million nodes a second, in {:.3f} s\n", static_cast<double>(count) / seconds / 1e6,
               seconds);
}

} // namespace wallkick
