#include "support/simulation.hpp"

#include "wallkick/bot/cpu.hpp"

namespace wallkick::test {
namespace {

void take_step(Contender& contender, Tick now, Game* opponent) {
    Game& game = contender.game;
    const int pieces = game.stats().pieces;
    if (!game.step_to(now) && contender.driver->next_poll(game) <= now)
        if (const auto key = contender.driver->poll(game))
            game.apply(*key);
    if (opponent && game.stats().pieces > pieces && game.last_lock().sent > 0)
        opponent->apply(Input{Action::Garbage, static_cast<std::uint16_t>(game.last_lock().sent)});
}

} // namespace

void simulate(std::span<Contender> contenders, Tick end) {
    const auto next_event = [](const Contender& contender) {
        return std::min(contender.game.next_deadline(), contender.driver->next_poll(contender.game));
    };
    while (std::ranges::none_of(contenders, &Game::over, &Contender::game)) {
        const auto contender = std::ranges::min_element(contenders, {}, next_event);
        if (next_event(*contender) > end)
            return;
        Contender& other = contender == contenders.begin() ? contenders.back() : contenders.front();
        take_step(*contender, next_event(*contender), contenders.size() > 1 ? &other.game : nullptr);
    }
}

double share_of_wins(int level, int other_level, int rounds) {
    int wins = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::uint64_t seed = round;
        const Game game(Setup{versus_rules, seed});
        const auto first = make_cpu(level, seed);
        const auto second = make_cpu(other_level, ~seed);
        std::array contenders{Contender{game, first.get()}, Contender{game, second.get()}};
        simulate(contenders, longest_game);
        wins += int{contenders[1].game.over()};
    }
    return 1.0 * wins / rounds;
}

} // namespace wallkick::test
