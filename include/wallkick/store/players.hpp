// The players of an arcade.
#pragma once

#include "wallkick/store/settings_file.hpp"
#include "wallkick/store/store.hpp"

namespace wallkick {

constexpr std::size_t longest_name = 12;

struct Player {
    PlayerId id = guest_player;
    std::string name = "guest";
    std::string key{}; // its fingerprint
    bool banned = false;
    int games = 0;
    std::int64_t bytes = 0;
    Millis joined = 0;
};

std::optional<Player> player_with_key(Store& store, const std::string& key);
std::vector<Player> all_players(Store& store);

// These throw BadInput for a name that is not allowed, is taken, or is nobody's. Letter case never tells names apart.
Player add_player(Store& store, const std::string& key, const std::string& name);
void rename_player(Store& store, const std::string& name, const std::string& new_name);
void ban_player(Store& store, const std::string& name, bool banned);
// With all that they stored.
void remove_player(Store& store, const std::string& name);

// Of the store's own player. A guest's are forgotten.
SettingsHome settings_in_store(Store& store);

// A consistent copy, also while games run. Fails if the file exists.
void back_up(Store& store, const std::string& path);

// Removes the player's oldest games, but never a best, until the rest fit the quota. Returns how many went.
int make_room(Database& database, PlayerId player, std::int64_t quota);

} // namespace wallkick
