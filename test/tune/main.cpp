// Trains the bot's network by self-play, and measures the result. WEIGHTS is a file like src/bot/weights.inc.
#include "tune/self_play.hpp"

#include <fmt/format.h>

#include <ctime>
#include <fstream>

namespace wallkick::tune {
namespace {

constexpr std::string_view usage = R"(usage:
  wallkick-tune train DEPTH WIDTH PIECES RATE [WEIGHTS]   print new weights, learnt from nothing or from WEIGHTS
  wallkick-tune solo DEPTH WIDTH PIECES WEIGHTS           attack per piece alone
  wallkick-tune duel DEPTH WIDTH GAMES WEIGHTS WEIGHTS    the wins of each)";

// Duels, which choose between networks, take their seeds from 0 up. These keep clear of them and of each other.
constexpr std::uint64_t solo_seeds = 1ULL << 62;
constexpr std::uint64_t training_seeds = 1ULL << 63;
constexpr int longest_lesson = 300; // pieces
constexpr int longest_duel = 2000;

std::unique_ptr<Network> read_weights(const std::string& path) {
    auto network = std::make_unique<Network>();
    std::ifstream file(path);
    file.ignore(1000, '\n');
    char comma = 0;
    for (std::int16_t& weight : network->weights)
        file >> weight >> comma;
    if (!file)
        throw std::runtime_error(fmt::format("cannot read {} weights from {}", network->weights.size(), path));
    return network;
}

void print_weights(const Network& network) {
    fmt::print("// Written by wallkick-tune: a row for each feature, a column for each unit.\n");
    for (std::size_t feature = 0; feature < feature_count; ++feature)
        fmt::print("{},\n",
                   fmt::join(std::span(network.weights).subspan(feature * Network::units, Network::units), ","));
}

struct Tally {
    int pieces = 0;
    int attack = 0;
    int deaths = 0;

    void add(const Game& game) {
        pieces += game.stats().pieces;
        attack += game.stats().attack;
        deaths += int{game.over()};
    }
    std::string text() const {
        return fmt::format("{:.3f} attack a piece, {} deaths in {} pieces", 1.0 * attack / pieces, deaths, pieces);
    }
};

// Even a calm game has a rare attack, so that the bot keeps some room.
void play_calmly(Player& player, Random& random) {
    while (!player.game().over() && player.game().stats().pieces < longest_lesson) {
        player.move(true);
        player.receive(random.below(100) == 0 ? 1 + random.below(5) : 0);
    }
}

// Two thirds of the pieces are played in duels.
std::string play_round(Learner& learner, Effort effort, int pieces, Random& random) {
    const auto network = learner.network();
    const auto new_player = [&] { return Player({network.get(), effort, 6}, random.next() | training_seeds); };
    Tally duels;
    Tally calm;
    const auto finish = [&](const Player& player, Tally& tally) {
        learner.remember(player.samples());
        tally.add(player.game());
    };
    while (duels.pieces + calm.pieces < pieces) {
        Player first = new_player();
        if (calm.pieces * 2 < duels.pieces) {
            play_calmly(first, random);
            finish(first, calm);
        } else {
            Player second = new_player();
            duel(first, second, longest_lesson);
            finish(first, duels);
            finish(second, duels);
        }
    }
    return fmt::format("duels: {}; calm: {}", duels.text(), calm.text());
}

void train(Learner learner, Effort effort, int pieces, float rate) {
    constexpr int rounds = 50;
    Random random{static_cast<std::uint64_t>(pieces)};
    for (int round = 0; round < rounds; ++round) {
        const std::string summary = play_round(learner, effort, std::max(1, pieces / rounds), random);
        // The rate falls towards zero, so that the last games leave no more mark than the others.
        const double error = learner.study(rate * static_cast<float>(rounds - round) / static_cast<float>(rounds));
        fmt::print(stderr, "{}/{} {}; error {:.2f}\n", round + 1, rounds, summary, error);
    }
    print_weights(*learner.network());
}

void solo(const Network& network, Effort effort, int pieces) {
    Tally tally;
    for (std::uint64_t seed = solo_seeds; tally.pieces < pieces; ++seed) {
        Player player({&network, effort}, seed);
        while (!player.game().over() && tally.pieces + player.game().stats().pieces < pieces)
            player.move(true);
        tally.add(player.game());
    }
    const double cpu_ms = 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    fmt::print("{}; {:.2f} ms of CPU a piece\n", tally.text(), cpu_ms / pieces);
}

void compare(const Network& a, const Network& b, Effort effort, int games) {
    std::array<Tally, 2> tallies;
    for (int game = 0; game < games; ++game) {
        std::array players{Player({&a, effort}, game / 2), Player({&b, effort}, game / 2)};
        duel(players[game % 2], players[1 - game % 2], longest_duel);
        tallies[0].add(players[0].game());
        tallies[1].add(players[1].game());
    }
    for (const int side : {0, 1})
        fmt::print("{} wins; {}\n", tallies[1 - side].deaths, tallies[side].text());
}

void run(const std::vector<std::string>& words) {
    if (words.size() < 5)
        throw std::runtime_error(std::string(usage));
    const Effort effort{std::max(1, std::stoi(words[1])), std::max(1, std::stoi(words[2]))};
    const int amount = std::stoi(words[3]);
    if (words[0] == "train")
        train(words.size() > 5 ? Learner(*read_weights(words[5])) : Learner(), effort, amount, std::stof(words[4]));
    else if (words[0] == "solo")
        solo(*read_weights(words[4]), effort, amount);
    else if (words[0] == "duel" && words.size() > 5)
        compare(*read_weights(words[4]), *read_weights(words[5]), effort, amount);
    else
        throw std::runtime_error(std::string(usage));
}

} // namespace
} // namespace wallkick::tune

int main(int argc, char** argv) {
    try {
        wallkick::tune::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "wallkick-tune: %s\n", error.what());
        return 1;
    }
}
