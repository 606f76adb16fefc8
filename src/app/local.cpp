// Playing with the account's own settings and data.
#include "commands.hpp"
#include "loop.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/posix/files.hpp"
#include "wallkick/posix/signals.hpp"

#include <fmt/core.h>

#include <unistd.h>

namespace wallkick {
namespace {

// Everyone in a local lobby has the same account, so the terminal tells them apart: "pts3".
std::string local_name() {
    const char* const device = ttyname(STDIN_FILENO);
    std::string name = device != nullptr ? device : "/dev/player";
    name.erase(0, name.find('/', 1));
    std::erase(name, '/');
    return name;
}

} // namespace

SettingsHome settings_home(const Options& options) {
    if (options.config && !file_exists(*options.config))
        throw BadInput(fmt::format("{}: there is no such settings file", *options.config));
    const std::string folder = xdg_folder("XDG_CONFIG_HOME", ".config");
    return settings_in_file(options.config.value_or(folder.empty() ? "" : folder + "/config.toml"));
}

Settings settings_in_force(const Options& options) {
    Settings settings = settings_home(options).load();
    if (options.theme) {
        const Setting& theme = *find_setting("look", "theme");
        const auto chosen = theme.choice(*options.theme);
        if (!chosen)
            throw BadInput(fmt::format("--theme must be {}, not {}", theme.expectation(), excerpt(*options.theme)));
        theme.set(settings, *chosen);
    }
    return settings;
}

Store local_store() {
    return Store(xdg_folder("XDG_DATA_HOME", ".local/share"));
}

void play_locally(const Options& options) {
    Settings settings = settings_in_force(options);
    const ScreenMaker first = first_screen(options, settings);
    catch_signals();
    Terminal terminal;
    Store store = local_store();
    Shell shell(terminal, store, settings_home(options), std::move(settings));
    shell.player_name = local_name();
    Warden nobody;
    run_loop(shell, first(shell), nobody);
}

} // namespace wallkick
