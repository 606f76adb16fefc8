// One visit to an arcade, from sshd's hand-over to the goodbye.
#include "arcade_warden.hpp"
#include "commands.hpp"
#include "wallkick/app/visitor.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/posix/files.hpp"
#include "wallkick/posix/seats.hpp"
#include "wallkick/posix/signals.hpp"
#include "wallkick/store/players.hpp"
#include "wallkick/store/records.hpp"

#include <fmt/core.h>

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace wallkick {
namespace {

std::string variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

// A client may set what sshd's AcceptEnv lets through, and these can carry paths or whole terminal descriptions.
void distrust_environment() {
    for (const char* const name : {"TERMINFO", "TERMINFO_DIRS", "TERMCAP", "TERMPATH", "LOCPATH", "TZ", "HOME"})
        unsetenv(name);
    // The terminal is asked whether it really draws Unicode.
    setenv("LC_ALL", "C.UTF-8", 1);
}

void take_seats(Seats& seats, const ArcadeLimits& limits, const std::string& identity) {
    if (!seats.take(0, limits.players))
        throw std::runtime_error(
            fmt::format("the arcade is full, with {} players; please try again later", limits.players));
    // Each identity has a range of seats of its own, far beyond the common ones.
    if (!seats.take(static_cast<std::int64_t>((hash_of(identity) >> 26 | 1) << 24), limits.per_key))
        throw std::runtime_error(
            fmt::format("you have {} connections here already, which is the limit", limits.per_key));
}

// Whoever comes back after a dropped link finds their game.
ScreenMaker welcome(Store& store, const Request& request, const Settings& settings) {
    Options options;
    options.command = request.command;
    if (options.command.empty() || options.command == "resume") {
        const auto unfinished = latest_unfinished(store);
        const bool wanted =
            unfinished && (!options.command.empty() || recent_games(store, "", 1).at(0).id == unfinished->id);
        options.command = wanted ? "resume" : "";
    }
    return first_screen(options, settings);
}

void play(Store& store, const Request& request, const std::optional<std::string>& key, const ArcadeLimits& limits) {
    const auto player = key ? player_with_key(store, *key) : Player{.name = fmt::format("guest{}", getpid() % 10'000)};
    if (player && player->banned)
        throw std::runtime_error("this key is banned here");
    store.player = player ? player->id : guest_player;
    const SettingsHome home = settings_in_store(store);
    const Settings settings = home.load();
    const ScreenMaker first = welcome(store, request, settings);

    catch_signals();
    Terminal terminal;
    Shell shell(terminal, store, home, settings);
    shell.player_name = player ? player->name : "";
    shell.bot_seconds = limits.cpu_seconds;
    if (!key)
        shell.say("Without an SSH key you play as a guest: nothing is kept or ranked.");
    ArcadeWarden warden(limits, key, shell.now);
    run_loop(shell, player ? first(shell) : name_screen(shell, *key, first), warden);
}

} // namespace

std::string arcade_folder(const Options& options) {
    const std::string own = xdg_folder("XDG_DATA_HOME", ".local/share");
    if (options.data.empty() && own.empty())
        throw std::runtime_error("HOME is not set, so the arcade needs --data DIR");
    return std::filesystem::absolute(options.data.empty() ? own + "/arcade" : options.data);
}

void serve_visitor(const Options& options) {
    const Request request = parse_request(variable("SSH_ORIGINAL_COMMAND"));
    if (request.command == "help")
        return fmt::print("{}\n", request_help());
    const std::string auth_file = variable("SSH_USER_AUTH");
    const auto key = auth_file.empty() ? std::nullopt : key_fingerprint(read_file(auth_file, 1 << 16));
    const std::string connection = variable("SSH_CONNECTION");

    umask(077);
    Store store(arcade_folder(options), Store::Use::Shared);
    store.quota = {options.limits.player_kb * std::int64_t{1024}, options.limits.total_mb * std::int64_t{1 << 20}};
    distrust_environment();
    try {
        make_private_folder(store.folder());
        Seats seats(store.folder() + "/seats");
        take_seats(seats, options.limits, key.value_or(connection.substr(0, connection.find(' '))));
        if (request.command == "scores")
            print_scores(store, request.mode, request.json);
        else
            play(store, request, key, options.limits);
    } catch (const StoreError& error) {
        throw std::runtime_error(
            fmt::format("the arcade's database cannot be used ({}); please tell its operator", error.what()));
    }
}

} // namespace wallkick
