// From a command to the screen that it opens.
#include "commands.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/engine/fumen.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/tbp/external_bot.hpp"

#include <map>

namespace wallkick {
namespace {

Header game_from(const Options& options, const Settings& settings) {
    Header header = standard_game(options.endless ? "endless" : options.command, options.seed.value_or(0));
    Setup& setup = header.setup;
    if (header.mode == "custom")
        setup.rules = settings.custom;
    if (options.seed)
        header.detail = "seeded";
    if (options.level)
        start_at_level(header, *options.level);
    if (options.board)
        load_position(*options.board, setup);
    if (options.queue)
        setup.queue = parse_queue(*options.queue);
    header.ranked &= !options.seed && !options.board && !options.queue;

    // With the seed still open, any piece may be the first.
    Setup trial = setup;
    trial.rules.lock_down = LockDown::Extended;
    for (const Shape first :
         setup.queue.empty() ? std::span<const Shape>(all_shapes) : std::span(setup.queue).first(1)) {
        trial.queue = {first};
        if (Game(trial).over())
            throw BadInput("the board is so high that the first piece has no room");
    }
    return header;
}

ScreenPtr resume(Shell& shell) {
    const auto keeper = Keeper::resume(shell.store);
    if (keeper)
        return resumed_game_screen(shell, keeper);
    const std::string news = shell.store.take_news();
    throw std::runtime_error("there is no unfinished game to resume" + (news.empty() ? "" : ". " + news));
}

ScreenMaker versus(const Options& options) {
    if (options.cpu)
        return [level = *options.cpu](Shell& shell) { return game_screen(shell, games_against_cpu(shell, level)); };
    if (options.bots[0].empty())
        return opponents_screen;
    const Opponent bot{"bot", "Bot", [command = options.bots[0]] { return make_external_bot(command); }};
    return [bot](Shell& shell) { return game_screen(shell, games_against(shell, bot)); };
}

} // namespace

ScreenMaker first_screen(const Options& options, const Settings& settings) {
    const std::map<std::string_view, ScreenPtr (*)(Shell&)> plain{{"", menu_screen},         {"resume", resume},
                                                                  {"lobby", lobby_screen},   {"demo", demo_screen},
                                                                  {"drills", drills_screen}, {"keys", keys_screen}};
    if (plain.contains(options.command))
        return plain.at(options.command);
    if (options.command == "versus")
        return versus(options);
    if (options.command == "replay") {
        const auto recording = std::make_shared<Recording>(open_replay(options.file));
        return [recording](Shell& shell) { return replay_screen(shell, std::move(*recording)); };
    }
    return
        [header = game_from(options, settings)](Shell& shell) { return game_screen(shell, games_like(shell, header)); };
}

} // namespace wallkick
