#include "support/simulation.hpp"

#include "wallkick/bot/cpu.hpp"

namespace wallkick::test {
namespace {

Tick next_event(const Contender& contender) {
    return std::min(contender.game.next_deadline(), contender.driver->next_poll(contender.game));
}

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
    Contender& first = contenders.front();
    Contender& last = contenders.back();
    while (!first.game.over() && !last.game.over()) {
        const bool first_is_due = next_event(first) <= next_event(last);
        Contender& due = first_is_due ? first : last;
        Contender& other = first_is_due ? last : first;
        if (next_event(due) > end)
            return;
        take_step(due, next_event(due), &other != &due ? &other.game : nullptr);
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
