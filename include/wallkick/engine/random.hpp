// The project's own generator and hash, so that a seed or a digest means the same on every platform.
#pragma once

#include <cstdint>

namespace wallkick {

// SplitMix64's output function: a bijection in which each input bit affects each output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;

struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() { return scramble(state += golden_ratio); }
    constexpr int below(int bound) { return static_cast<int>((next() >> 32) * bound >> 32); }
};

// Detects accidents, not forgeries.
struct Hash {
    std::uint64_t value = 0;

    template <class... Numbers>
    constexpr void add(Numbers... numbers) {
        ((value = scramble(value + golden_ratio + static_cast<std::uint64_t>(numbers))), ...);
    }
};

} // namespace wallkick
