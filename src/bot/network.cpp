#include "wallkick/bot/network.hpp"

#include <cstring>

namespace wallkick {
namespace {

// The width that every x86-64 and ARM64 has.
using Lanes [[gnu::vector_size(16)]] = std::int16_t;
constexpr std::size_t lanes = sizeof(Lanes) / sizeof(std::int16_t);
constexpr std::size_t vectors = Network::units / lanes;

constexpr Network trained{{
#include "weights.inc"
}};

} // namespace

float Network::value(const Features& features) const {
    std::array<Lanes, vectors> sums{};
    for (const Feature feature : features) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < vectors; ++i) {
            Lanes part;
            std::memcpy(&part, &weights[feature * units + i * lanes], sizeof part);
            sums[i] += part;
        }
    }
    Lanes balance{};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < vectors; ++i) {
        const Lanes kept = sums[i] & (sums[i] > 0);
        balance += i < vectors / 2 ? kept : -kept;
    }
    int total = 0;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < lanes; ++lane)
        total += balance[lane];
    return static_cast<float>(total) / weight_of_a_line;
}

const Network& trained_network() {
    return trained;
}

} // namespace wallkick
