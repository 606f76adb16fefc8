// Fits the network to what happened in played games, by temporal differences: TD(lambda).
#pragma once

#include "wallkick/bot/network.hpp"

#include <deque>
#include <memory>

namespace wallkick::tune {

// A position that one player reached, and what the next move made of it.
struct Sample {
    enum class Sequel : std::uint8_t {
        Unknown, // the game was stopped, or the next move was an experiment
        Next,    // the following sample
        Death,
    };

    Features features;
    Sequel sequel = Sequel::Unknown;
    int sent = 0; // by the next move
};

class Learner {
public:
    // Starts from small random weights.
    Learner();
    explicit Learner(const Network& start);

    // One player's positions, in order. The oldest are forgotten.
    void remember(const std::vector<Sample>& game);
    // One pass of gradient descent over all that is remembered. Returns the root mean square error, in lines.
    double study(float rate);
    std::unique_ptr<Network> network() const;

private:
    using Units = std::array<float, Network::units>;

    Units sums_for(const Features& features) const;
    std::vector<float> targets() const;
    float descend(const Features& features, float target, const std::vector<float>& steps);

    std::vector<Units> weights_{feature_count};
    std::deque<Sample> samples_;
    Random random_;
};

} // namespace wallkick::tune
