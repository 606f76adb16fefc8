#include "tune/learner.hpp"

#include <cmath>

namespace wallkick::tune {
namespace {

// About 600 MB. With fewer, the weights follow the luck of the latest games.
constexpr std::size_t most_samples = 2'000'000;
// The share of a target that comes from what really followed, and not from the network's view of the next position.
constexpr float lambda = 0.6F;
// Rewards, in lines. Taking a usual attack off each move keeps the values near zero.
constexpr float par = 0.6F;
constexpr float death = -70;

constexpr std::size_t half = Network::units / 2;

float value_of(const std::array<float, Network::units>& sums) {
    float value = 0;
    for (std::size_t unit = 0; unit < half; ++unit)
        value += std::max(sums[unit], 0.0F) - std::max(sums[half + unit], 0.0F);
    return value;
}

} // namespace

Learner::Learner() {
    for (Units& row : weights_)
        for (float& weight : row)
            weight = static_cast<float>(random_.below(33) - 16) / Network::weight_of_a_line;
}

Learner::Learner(const Network& start) {
    for (std::size_t i = 0; i < start.weights.size(); ++i)
        weights_[i / Network::units][i % Network::units] =
            static_cast<float>(start.weights[i]) / Network::weight_of_a_line;
}

std::unique_ptr<Network> Learner::network() const {
    auto network = std::make_unique<Network>();
    for (std::size_t i = 0; i < network->weights.size(); ++i)
        network->weights[i] = static_cast<std::int16_t>(
            std::lround(weights_[i / Network::units][i % Network::units] * Network::weight_of_a_line));
    return network;
}

void Learner::remember(const std::vector<Sample>& game) {
    samples_.insert(samples_.end(), game.begin(), game.end());
    while (samples_.size() > most_samples)
        samples_.pop_front();
}

double Learner::study(float rate) {
    std::vector<int> lessons;
    std::vector<float> steps(feature_count);
    for (int i = 0; i < std::ssize(samples_); ++i) {
        if (samples_[i].sequel == Sample::Sequel::Unknown)
            continue;
        lessons.push_back(i);
        std::swap(lessons.back(), lessons[random_.below(static_cast<int>(lessons.size()))]);
        for (const Feature feature : samples_[i].features)
            steps[feature] += 1;
    }
    // Rare features take longer steps.
    for (float& step : steps)
        step = rate / std::sqrt(step / static_cast<float>(lessons.size()) + 0.005F);

    const std::vector<float> wanted = targets();
    double squares = 0;
    for (const int i : lessons)
        squares += std::pow(descend(samples_[i].features, wanted[i], steps), 2);
    return std::sqrt(squares / static_cast<double>(lessons.size()));
}

Learner::Units Learner::sums_for(const Features& features) const {
    Units sums{};
    for (const Feature feature : features)
#pragma GCC unroll 32
        for (std::size_t unit = 0; unit < Network::units; ++unit)
            sums[unit] += weights_[feature][unit];
    return sums;
}

std::vector<float> Learner::targets() const {
    std::vector<float> wanted(samples_.size());
    float following = 0;
    for (std::size_t i = samples_.size(); i-- > 0;) {
        const Sample& sample = samples_[i];
        const float value = value_of(sums_for(sample.features));
        switch (sample.sequel) {
        case Sample::Sequel::Unknown: wanted[i] = value; break;
        case Sample::Sequel::Next: wanted[i] = static_cast<float>(sample.sent) - par + discount * following; break;
        case Sample::Sequel::Death: wanted[i] = death; break;
        }
        following = std::lerp(value, wanted[i], lambda);
    }
    return wanted;
}

float Learner::descend(const Features& features, float target, const std::vector<float>& steps) {
    const Units sums = sums_for(features);
    const float error = target - value_of(sums);
    Units slope;
    for (std::size_t unit = 0; unit < half; ++unit) {
        slope[unit] = sums[unit] > 0 ? error : 0;
        slope[half + unit] = sums[half + unit] > 0 ? -error : 0;
    }
    for (const Feature feature : features) {
        const float step = steps[feature];
#pragma GCC unroll 32
        for (std::size_t unit = 0; unit < Network::units; ++unit)
            weights_[feature][unit] += step * slope[unit];
    }
    return error;
}

} // namespace wallkick::tune
