#include "commands.hpp"
#include "perft_command.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/engine/fumen.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/posix/descriptor.hpp"
#include "wallkick/posix/entropy.hpp"
#include "wallkick/tbp/arena.hpp"
#include "wallkick/tbp/server.hpp"

#include <fmt/core.h>

using namespace wallkick;

namespace {

void count_placements(const Options& options) {
    Setup setup;
    load_position(options.board.value_or("-"), setup);
    perft_command(setup.matrix.board(), parse_queue(*options.queue));
}

bool referee(const Options& options) {
    return run_arena(
        options.bots[0], options.bots[1],
        {.games = options.games, .seed = options.seed.value_or(random_number()), .ponder_ms = options.ponder_ms});
}

bool run(const Options& options) {
    const std::string& command = options.command;
    Store store = local_store();
    if (command == "arena")
        return referee(options);
    if (command == "bot")
        serve_bot(options.think_ms);
    else if (command == "perft")
        count_placements(options);
    else if (command == "verify")
        verify_replay(options.file);
    else if (command == "export")
        export_game(store, options);
    else if (command == "scores")
        print_scores(store, options.mode, options.json);
    else if (command == "config")
        fmt::print("{}", format_settings(options.defaults ? Settings() : settings_in_force(options)));
    else if (command == "arcade")
        options.action.empty() ? serve_visitor(options) : operate_arcade(options);
    else
        play_locally(options);
    if (const std::string news = store.take_news(); !news.empty())
        fmt::print(stderr, "{}\n", news);
    return true;
}

} // namespace

int main(int argc, char** argv) {
    try {
        const auto options = parse_command_line(argc, argv);
        const bool succeeded = !options || run(*options);
        checked(std::fflush(stdout), "standard output");
        return succeeded ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "wallkick: %s\n", error.what());
        return dynamic_cast<const BadInput*>(&error) != nullptr ? 2 : 1;
    }
}
