#include "support/simulation.hpp"

#include "wallkick/bot/cpu.hpp"

namespace wallkick::test {
namespace {

void take_step(Seat& seat, Tick now, Game* opponent) {
    Game& game = seat.game;
    const int pieces = game.stats().pieces;
    if (!game.step_to(now) && seat.driver->next_poll(game) <= now)
        if (const auto key = seat.driver->poll(game))
            game.apply(*key);
    if (opponent && game.stats().pieces > pieces && game.last_lock().sent > 0)
        opponent->apply(Input{Action::Garbage, static_cast<std::uint16_t>(game.last_lock().sent)});
}

} // namespace

void simulate(std::span<Seat> seats, Tick end) {
    const auto next_event = [](const Seat& seat) {
        return std::min(seat.game.next_deadline(), seat.driver->next_poll(seat.game));
    };
    while (std::ranges::none_of(seats, &Game::over, &Seat::game)) {
        const auto seat = std::ranges::min_element(seats, {}, next_event);
        if (next_event(*seat) > end)
            return;
        Seat& other = seat == seats.begin() ? seats.back() : seats.front();
        take_step(*seat, next_event(*seat), seats.size() > 1 ? &other.game : nullptr);
    }
}

double share_of_wins(int level, int other_level, int rounds) {
    int wins = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::uint64_t seed = round;
        const Game game(Setup{versus_rules, seed});
        const auto first = make_cpu(level, seed);
        const auto second = make_cpu(other_level, ~seed);
        std::array seats{Seat{game, first.get()}, Seat{game, second.get()}};
        simulate(seats, longest_game);
        wins += int{seats[1].game.over()};
    }
    return 1.0 * wins / rounds;
}

} // namespace wallkick::test
