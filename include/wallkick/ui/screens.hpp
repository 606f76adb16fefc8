// The way to every screen. Each lives in a file of its own.
#pragma once

#include "wallkick/ui/shell.hpp"

namespace wallkick {

// Makes a game, and again for each retry.
using GameMaker = std::function<std::shared_ptr<Session>()>;

// A fresh seed each time, unless it was chosen.
GameMaker games_like(Shell& shell, Header header);
GameMaker games_of_mode(Shell& shell, std::string_view mode);
GameMaker games_against_cpu(Shell& shell, int level);

struct Opponent {
    std::string kind; // as in versus_game
    std::string name;
    std::function<std::unique_ptr<Driver>()> make_driver; // once for each match
};

GameMaker games_against(Shell& shell, Opponent opponent);

ScreenPtr menu_screen(Shell& shell);
ScreenPtr game_screen(Shell& shell, GameMaker maker);
// Paused, where it was left.
ScreenPtr resumed_game_screen(Shell& shell, std::shared_ptr<Keeper> keeper);
ScreenPtr result_screen(Shell& shell, std::shared_ptr<Keeper> keeper, GameMaker maker, int faults_taken_back);
ScreenPtr help_screen(Shell& shell);
ScreenPtr fumen_screen(Shell& shell, const Game& game);
ScreenPtr opponents_screen(Shell& shell);
ScreenPtr demo_screen(Shell& shell);
ScreenPtr drills_screen(Shell& shell);
ScreenPtr drill_screen(Shell& shell, std::size_t drill);
ScreenPtr records_screen(Shell& shell, std::string_view mode, std::optional<GameId> highlighted = {});
// `id` is the stored game's, if it is one.
ScreenPtr replay_screen(Shell& shell, Recording recording, std::optional<GameId> id = {});
ScreenPtr settings_screen(Shell& shell);
ScreenPtr custom_game_screen(Shell& shell);
ScreenPtr handling_screen(Shell& shell);
ScreenPtr keys_screen(Shell& shell);
ScreenPtr lobby_screen(Shell& shell);
ScreenPtr duel_screen(Shell& shell, std::unique_ptr<Duel> duel);
ScreenPtr spectator_screen(Shell& shell, const Presence& player);
// Asks a newcomer to an arcade for a name, then goes on to `next`.
ScreenPtr name_screen(Shell& shell, std::string key, std::function<ScreenPtr(Shell&)> next);

} // namespace wallkick
