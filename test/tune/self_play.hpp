// Games without a clock, played by the search, for learning from and for comparing networks.
#pragma once

#include "tune/learner.hpp"
#include "wallkick/bot/search.hpp"

namespace wallkick::tune {

class Player {
public:
    struct Style {
        const Network* network = nullptr;
        Effort effort;
        // How many moves in a hundred are made carelessly, to learn what bad positions are worth.
        int experiments = 0;
    };

    Player(const Style& style, std::uint64_t seed);

    // Places one piece, and returns the lines sent.
    int move(bool calm);
    void receive(int lines);

    const Game& game() const { return game_; }
    const std::vector<Sample>& samples() const { return samples_; }

private:
    void record(Move move, bool experiment);

    Style style_;
    Game game_;
    Search search_;
    Random random_;
    std::deque<Situation> seen_; // the latest first
    std::vector<Sample> samples_;
};

// Turn by turn until one dies, or both have placed `pieces`.
void duel(Player& first, Player& second, int pieces);

} // namespace wallkick::tune
