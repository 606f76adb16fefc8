// The ways in which a game can be started, and started again.
#include "wallkick/bot/cpu.hpp"
#include "wallkick/posix/entropy.hpp"
#include "wallkick/ui/screens.hpp"

#include <fmt/core.h>

namespace wallkick {

GameMaker games_like(Shell& shell, Header header) {
    if (const auto level = cpu_level(header))
        return games_against_cpu(shell, *level);
    return [&shell, header = std::move(header)] {
        Header next = header.mode == "daily" ? daily_game(today()) : header;
        if (next.detail.empty())
            next.setup.seed = random_number();
        next.ranked &= shell.settings().finesse != Finesse::Trainer && shell.store.player != guest_player;
        return std::make_shared<Session>(Recording(std::move(next)));
    };
}

GameMaker games_of_mode(Shell& shell, std::string_view mode) {
    Header header = standard_game(mode, 0);
    if (mode == "custom")
        header.setup.rules = shell.settings().custom;
    return games_like(shell, std::move(header));
}

GameMaker games_against(Shell& shell, Opponent opponent) {
    return [&shell, opponent = std::move(opponent)] {
        const std::string own_name = shell.arcade() ? shell.player_name : "You";
        auto session =
            std::make_shared<Session>(Recording(versus_game(opponent.kind, own_name, opponent.name, random_number())));
        session->set_driver(opponent.make_driver());
        return session;
    };
}

GameMaker games_against_cpu(Shell& shell, int level) {
    return games_against(shell, {std::to_string(level), fmt::format("CPU {}", level),
                                 [level] { return make_cpu(level, random_number()); }});
}

} // namespace wallkick
