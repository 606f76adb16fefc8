#include "wallkick/store/players.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/posix/files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wallkick {
namespace {

void check_name(Database& database, const std::string& name, PlayerId owner) {
    const auto letter = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto allowed = [&](char c) { return letter(c) || (c >= '0' && c <= '9') || c == '-' || c == '_'; };
    const std::string lower = lower_case(name);
    if (name.size() < 2 || name.size() > longest_name || !letter(lower.front()) || !std::ranges::all_of(lower, allowed))
        throw BadInput(
            fmt::format("a name is 2 to {} letters, digits, - or _, and begins with a letter", longest_name));
    if (lower.starts_with("guest") || database.number("SELECT 1 FROM players WHERE name = ? AND id != ?", name, owner))
        throw BadInput(fmt::format("the name {} is taken", excerpt(name)));
}

// Runs change(database, id) in a transaction.
template <class Change>
void change_player(Store& store, const std::string& name, Change change) {
    store.with([&](Database& database) {
        database.transaction([&] {
            const auto id = database.number("SELECT id FROM players WHERE name = ?", name);
            if (!id)
                throw BadInput(fmt::format("there is no player {}", excerpt(name)));
            return change(database, *id);
        });
    });
}

} // namespace

std::optional<Player> player_with_key(Store& store, const std::string& key) {
    return store.with([&](Database& database) -> std::optional<Player> {
        Statement row = database.query("SELECT id, name, key, banned FROM players WHERE key = ?", key);
        if (!row.next())
            return std::nullopt;
        return Player{row.number(), row.text(), row.text(), row.number() != 0};
    });
}

std::vector<Player> all_players(Store& store) {
    return store.with([](Database& database) {
        std::vector<Player> players;
        Statement row = database.query("SELECT p.id, name, key, banned, count(g.id), sum(bytes), joined FROM players p "
                                       "LEFT JOIN games g ON g.player = p.id GROUP BY p.id ORDER BY name");
        while (row.next())
            players.push_back({row.number(), row.text(), row.text(), row.number() != 0, static_cast<int>(row.number()),
                               row.number(), row.number()});
        return players;
    });
}

Player add_player(Store& store, const std::string& key, const std::string& name) {
    store.with([&](Database& database) {
        database.transaction([&] {
            // The same key may be at the name prompt twice; the first name stands.
            if (database.number("SELECT 1 FROM players WHERE key = ?", key))
                return 0;
            check_name(database, name, guest_player);
            return database.execute("INSERT INTO players (key, name, joined) VALUES (?, ?, ?)", key, name, wall_now());
        });
    });
    return player_with_key(store, key).value();
}

void rename_player(Store& store, const std::string& name, const std::string& new_name) {
    change_player(store, name, [&](Database& database, PlayerId id) {
        check_name(database, new_name, id);
        return database.execute("UPDATE players SET name = ? WHERE id = ?", new_name, id);
    });
}

void ban_player(Store& store, const std::string& name, bool banned) {
    change_player(store, name, [&](Database& database, PlayerId id) {
        return database.execute("UPDATE players SET banned = ? WHERE id = ?", banned, id);
    });
}

void remove_player(Store& store, const std::string& name) {
    change_player(store, name, [](Database& database, PlayerId id) {
        database.execute("DELETE FROM games WHERE player = ?", id);
        database.execute("DELETE FROM drills WHERE player = ?", id);
        return database.execute("DELETE FROM players WHERE id = ?", id);
    });
}

SettingsHome settings_in_store(Store& store) {
    const auto read = [&store] {
        return store.with([&](Database& database) {
            Statement row = database.query("SELECT settings FROM players WHERE id = ?", store.player);
            return row.next() ? row.text() : "";
        });
    };
    const auto write = [&store](const std::string& text) {
        store.with([&](Database& database) {
            database.execute("UPDATE players SET settings = ? WHERE id = ?", text, store.player);
        });
    };
    return {"your settings", read, write};
}

void back_up(Store& store, const std::string& path) {
    create_file(path, "");
    // "./" keeps SQLite from reading a name such as ":memory:" as anything but a file.
    const std::string plain_path = path.starts_with('/') ? path : "./" + path;
    try {
        store.with([&](Database& database) { database.execute("VACUUM INTO ?", plain_path); });
    } catch (const StoreError&) {
        std::remove(path.c_str());
        throw;
    }
}

int make_room(Database& database, PlayerId player, std::int64_t quota) {
    if (database.number("SELECT sum(bytes) FROM games WHERE player = ?", player).value_or(0) <= quota)
        return 0;
    // Down to three quarters, so that this does not happen again with the very next game.
    return database.execute(R"(
        DELETE FROM games WHERE id IN (
            SELECT id FROM (
                SELECT id, merit,
                       sum(bytes) OVER (ORDER BY played DESC, id DESC) AS bytes_since,
                       row_number() OVER (PARTITION BY mode, merit IS NULL ORDER BY merit, id) AS place
                FROM games WHERE player = ?
            ) WHERE bytes_since > ? AND (merit IS NULL OR place > 1)
        ))",
                            player, quota * 3 / 4);
}

} // namespace wallkick
