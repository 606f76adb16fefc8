// What an arcade's operator can do.
#include "commands.hpp"
#include "wallkick/store/players.hpp"

#include <fmt/core.h>

#include <sys/stat.h>

namespace wallkick {
namespace {

void list_players(Store& store) {
    constexpr std::string_view columns = "{:<12} {:>6} {:>7}  {:<10}  {:<6}  {}\n";
    fmt::print(columns, "Name", "Games", "KB", "Joined", "", "Key");
    for (const Player& player : all_players(store))
        fmt::print(columns, player.name, player.games, (player.bytes + 1023) / 1024,
                   format_local(player.joined, "%Y-%m-%d"), player.banned ? "banned" : "", player.key);
}

// Returns what was done.
std::string act(Store& store, const Options& options) {
    const std::string& action = options.action;
    if (action == "rename") {
        rename_player(store, options.name, options.new_name);
        return fmt::format("{} is now {}.", options.name, options.new_name);
    }
    if (action == "ban" || action == "unban") {
        ban_player(store, options.name, action == "ban");
        return fmt::format("{} is {}ned.", options.name, action);
    }
    if (action == "remove") {
        remove_player(store, options.name);
        return fmt::format("{} and their games are removed.", options.name);
    }
    if (action == "backup") {
        back_up(store, options.file);
        return fmt::format("The copy is in {}.", options.file);
    }
    if (!store.is_damaged())
        throw std::runtime_error("the database is not damaged, so it stays");
    return fmt::format("The database is now {}. The next visitor begins a new one.", store.set_aside());
}

} // namespace

void operate_arcade(const Options& options) {
    umask(077); // a backup is as private as the database
    Store store(arcade_folder(options), Store::Use::Shared);
    // Making one here, perhaps as root, could lock the arcade's own account out.
    if (!store.exists())
        throw std::runtime_error(fmt::format("there is no arcade in {}; name its folder with --data", store.folder()));
    if (options.action == "list")
        list_players(store);
    else
        fmt::print("{}\n", act(store, options));
}

} // namespace wallkick
