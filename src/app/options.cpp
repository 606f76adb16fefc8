#include "options.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/play/modes.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>

namespace wallkick {
namespace {

// Decimal only: CLI11's own conversion reads 010 as 8, and wraps -1 round.
template <class Number, class Target>
CLI::Option* add_number(CLI::App& app, const std::string& name, Target& target, Number min, Number max,
                        const std::string& help) {
    const auto store = [=, &target](const std::string& text) {
        Number value{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size() || value < min || value > max)
            throw BadInput(
                fmt::format("{} must be a whole number from {} to {}, not {}", name, min, max, excerpt(text)));
        target = value;
    };
    return app.add_option_function<std::string>(name, store, help)->type_name("N");
}

CLI::Option* add_text(CLI::App& app, const std::string& name, std::optional<std::string>& target,
                      const std::string& type, const std::string& help) {
    const auto store = [&target](const std::string& text) { target = text; };
    return app.add_option_function<std::string>(name, store, help)->type_name(type);
}

void add_seed(CLI::App& app, Options& options) {
    add_number<std::uint64_t>(app, "--seed", options.seed, 0, UINT64_MAX, "The same seed deals the same pieces");
}

void add_board(CLI::App& app, Options& options) {
    add_text(app, "--board", options.board, "ROWS|FUMEN", "The starting board, such as '##..######/###.######'");
}

void add_modes(CLI::App& app, Options& options) {
    for (const Mode& mode : solo_modes()) {
        CLI::App& command = *app.add_subcommand(std::string(mode.name), std::string(mode.summary))->group("Modes");
        // Only the chosen mode's options are built, which shortens start-up.
        command.preparse_callback([&](std::size_t) {
            add_seed(command, options);
            add_number(command, "--level", options.level, 1, highest_start_level, "The first level, 1-15");
            add_text(command, "--queue", options.queue, "LETTERS", "The first pieces, from IOTJLSZ");
            add_board(command, options);
            if (mode.name == "marathon")
                command.add_flag("--endless", options.endless, "Go on after 150 lines");
            command.footer("A chosen seed, level, queue or board makes the game practice: it is not ranked.\n"
                           "--config FILE and --theme NAME work here too.");
        });
    }
}

void add_screens(CLI::App& app, Options& options) {
    const auto add = [&](const char* name, const char* help) { return app.add_subcommand(name, help)->group("Play"); };
    add("resume", "Go on with the latest unfinished game");
    CLI::App& versus = *add("versus", "Play against the CPU, or any TBP bot");
    add_number(versus, "--cpu", options.cpu, 1, cpu_levels, "The CPU's level, 1-10")
        ->excludes(
            versus.add_option("--bot", options.bots[0], "A shell command that runs a TBP bot")->type_name("COMMAND"));
    add("lobby", "Challenge or watch others on this host");
    add("drills", "Learn kicks, spins and perfect clears");
    add("demo", "Watch the CPU play");
    add("keys", "Show each key as it is decoded, and what the terminal can do");
}

void add_records(CLI::App& app, Options& options) {
    const auto add = [&](const char* name, const char* help) {
        return app.add_subcommand(name, help)->group("Records and settings");
    };
    CLI::App& scores = *add("scores", "Print your best and latest games");
    scores.add_option("MODE", options.mode, "Only this mode, at more length");
    scores.add_flag("--json", options.json, "As JSON");
    add("replay", "Watch a replay file")->add_option("FILE", options.file)->required();
    add("verify", "Check a replay file and print its result")->add_option("FILE", options.file)->required();
    CLI::App& exporting = *add("export", "Write a stored game to a replay file");
    exporting.add_option("FILE", options.file, "Must not exist yet")->required();
    add_number<std::int64_t>(exporting, "--game", options.game, 1, INT64_MAX,
                             "Its id in 'scores'; else the latest game");
    add("config", "Print the settings in force as TOML")->add_flag("--defaults", options.defaults, "Ignore the file");
}

void add_bots(CLI::App& app, Options& options) {
    const auto add = [&](const char* name, const char* help) { return app.add_subcommand(name, help)->group("Bots"); };
    CLI::App& perft = *add("perft", "Count the sequences of placements of these pieces");
    add_text(perft, "LETTERS", options.queue, "", "Pieces from IOTJLSZ")->required();
    add_board(perft, options);
    add_number(*add("bot", "Be a Tetris Bot Protocol bot on standard input and output"), "--ms", options.think_ms, 1,
               5000, "Thinking time for each move (100)");
    CLI::App& arena = *add("arena", "Referee games between two TBP bots");
    arena.add_option("A", options.bots[0], "A shell command")->required();
    arena.add_option("B", options.bots[1], "Another")->required();
    add_number(arena, "--games", options.games, 1, 1'000'000, "How many (20)");
    add_seed(arena, options);
    add_number(arena, "--ponder-a", options.ponder_ms[0], 0, 5000,
               "CPU ms before each question, if A thinks until asked");
    add_number(arena, "--ponder-b", options.ponder_ms[1], 0, 5000, "The same for B");
}

void add_arcade_options(CLI::App& arcade, Options& options) {
    arcade.add_option("--data", options.data, "The arcade's private folder")->type_name("DIR");
    ArcadeLimits& limits = options.limits;
    const auto limit = [&](const char* name, int& target, const char* help) {
        add_number(arcade, name, target, 1, 10'000'000, fmt::format("{} ({})", help, target));
    };
    limit("--players", limits.players, "Connections at once");
    limit("--per-key", limits.per_key, "Connections at once with one key, or as guests from one address");
    limit("--idle-seconds", limits.idle_seconds, "Time without a key");
    limit("--dead-link-seconds", limits.dead_link_seconds, "Time on a stalled link");
    limit("--input-rate", limits.input_rate, "Bytes of input a second");
    limit("--player-kb", limits.player_kb, "Stored games of one player");
    limit("--total-mb", limits.total_mb, "Size of the database");
    limit("--cpu-seconds", limits.cpu_seconds, "Thinking time of the CPU opponent in one visit");

    const auto action = [&](const char* name, const char* help) {
        return arcade.add_subcommand(name, help)->group("Operator");
    };
    const auto on_player = [&](const char* name, const char* help) {
        CLI::App* const command = action(name, help);
        command->add_option("NAME", options.name)->required();
        return command;
    };
    action("list", "List the players");
    on_player("rename", "Give a player another name")->add_option("NEW", options.new_name)->required();
    on_player("ban", "Shut a player out and hide their scores");
    on_player("unban", "Undo a ban");
    on_player("remove", "Delete a player with all their games");
    action("backup", "Copy the database, also while games run")->add_option("FILE", options.file)->required();
    action("set-aside", "Move a damaged database out of the way");
}

} // namespace

std::optional<Options> parse_command_line(int argc, const char* const* argv) {
    Options options;
    CLI::App app("A falling-block game for terminals. Without a command it shows a menu.", "wallkick");
    app.set_version_flag("--version", "wallkick " WALLKICK_VERSION);
    app.require_subcommand(0, 1)->fallthrough();
    add_text(app, "--config", options.config, "FILE", "Use this settings file");
    add_text(app, "--theme", options.theme, "NAME", "default, colourblind, light or mono");
    add_modes(app, options);
    add_screens(app, options);
    add_records(app, options);
    add_bots(app, options);
    CLI::App& arcade =
        *app.add_subcommand("arcade", "Serve a player as sshd's ForceCommand, or manage them")->group("Hosting");
    arcade.preparse_callback([&](std::size_t) { add_arcade_options(arcade, options); });
    app.add_subcommand("help")->group("");
    app.footer("'wallkick COMMAND --help' lists a command's options. The manual is 'man wallkick'.");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        if (argc > 1 && *argv[1] != '-' && app.get_subcommands().empty())
            throw BadInput(fmt::format("there is no command {}; 'wallkick --help' lists them", excerpt(argv[1])));
        throw BadInput(fmt::format("{} (see 'wallkick --help')", error.what()));
    }
    if (app.got_subcommand("help")) {
        app.clear();
        fmt::print("{}", app.help());
        return std::nullopt;
    }
    for (const CLI::App* const command : app.get_subcommands())
        options.command = command->get_name();
    for (const CLI::App* const action : arcade.get_subcommands())
        options.action = action->get_name();
    return options;
}

} // namespace wallkick
