// The evaluation: a network with one hidden layer, which tells what a position is worth in lines of future attack.
#pragma once

#include "wallkick/bot/features.hpp"

namespace wallkick {

// Each unit sums its weights for the features that are present, and keeps the sum if it is positive.
// The value is the first half of the units minus the second half.
struct Network {
    static constexpr std::size_t units = 32;
    static constexpr float weight_of_a_line = 256;

    alignas(64) std::array<std::int16_t, feature_count * units> weights; // by feature, then by unit

    float value(const Features& features) const;
};

// Learnt by test/tune.
const Network& trained_network();

// What a line of attack is worth if it comes one piece later.
constexpr float discount = 0.98F;

} // namespace wallkick
