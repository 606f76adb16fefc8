// What an arcade's operator can do.
#include "commands.hpp"
#include "wallkick/store/players.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

void list_players(Store& store) {
    constexpr std::string_view columns = "{:<12} {:>6} {:>7}  {:<10}  {:<6}  {}\n";
    fmt::print(columns, "Name", "Games", "KB", "Joined", "", "Key");
    for (const Player& player : all_players(store))
        fmt::print(columns, player.name, player.games, (player.bytes + 1023) / 1024,
                   format_local(player.joined, "%Y-%m-%d"), player.banned ? "banned" : "", player.key);
}

} // namespace

void operate_arcade(const Options& options) {
    Store store(arcade_folder(options), Store::Use::Shared);
    // Making one here, perhaps as root, could lock the arcade's own account out.
    if (!store.exists())
        throw std::runtime_error(fmt::format("there is no arcade in {}; name its folder with --data", store.folder()));
    const std::string& action = options.action;
    if (action == "list")
        list_players(store);
    else if (action == "rename")
        rename_player(store, options.name, options.new_name);
    else if (action == "ban" || action == "unban")
        ban_player(store, options.name, action == "ban");
    else if (action == "remove")
        remove_player(store, options.name);
    else if (action == "backup")
        back_up(store, options.file);
    else
        fmt::print("The database is now {}. The next visitor begins a new one.\n", store.set_aside());
}

} // namespace wallkick
