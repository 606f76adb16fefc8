#include "wallkick/store/records.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/replay/format.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

GameRow read_row(Statement& row) {
    const auto count = [&] { return static_cast<int>(row.number()); };
    // The members of a braced list are evaluated in order.
    return {row.number(),
            row.number(),
            row.text(),
            {row.text(), row.text(), row.text(), row.text(), row.number(), row.number(), count(), count(), count(),
             KeyCount{count(), count()}, row.maybe_number(), std::optional<bool>(row.maybe_number())}};
}

// `ids` is a query for the ids of the games.
template <class... Values>
std::vector<GameRow> games(Store& store, std::string_view ids, std::string_view order, const Values&... values) {
    if (!store.exists())
        return {};
    const std::string sql = fmt::format(
        "SELECT g.id, played, p.name, mode, detail, opponent, outcome, time, score, lines, pieces, attack, keys, "
        "faults, merit, match_won FROM games g LEFT JOIN players p ON p.id = g.player WHERE g.id IN ({}) ORDER BY {}",
        ids, order);
    return store.with([&](Database& database) {
        std::vector<GameRow> rows;
        for (Statement row = database.query(sql, values...); row.next();)
            rows.push_back(read_row(row));
        return rows;
    });
}

template <class... Values>
int count(Store& store, std::string_view sql, const Values&... values) {
    const auto ask = [&](Database& database) { return static_cast<int>(database.number(sql, values...).value_or(0)); };
    return store.exists() ? store.with(ask) : 0;
}

constexpr std::string_view best_first = "merit, g.id";
constexpr std::string_view newest_first = "played DESC, g.id DESC";

} // namespace

Chart current_chart(std::string_view mode) {
    return {std::string(mode), mode == "daily" ? today() : ""};
}

std::vector<GameRow> best_games(Store& store, const Chart& chart, int limit) {
    return games(store,
                 "SELECT id FROM games WHERE player = ? AND mode = ? AND detail = ? AND merit NOT NULL "
                 "ORDER BY merit, id LIMIT ?",
                 best_first, store.player, chart.mode, chart.detail, limit);
}

std::vector<GameRow> leaderboard(Store& store, const Chart& chart, int limit) {
    return games(store,
                 "SELECT best.id FROM players CROSS JOIN games best ON best.id = ("
                 "  SELECT id FROM games WHERE player = players.id AND mode = ? AND detail = ? AND merit NOT NULL"
                 "  ORDER BY merit, id LIMIT 1"
                 ") WHERE NOT banned ORDER BY best.merit, best.id LIMIT ?",
                 best_first, chart.mode, chart.detail, limit);
}

std::vector<GameRow> recent_games(Store& store, const std::string& mode, int limit, int skip) {
    return games(store,
                 fmt::format("SELECT id FROM games WHERE player = ? AND mode {} ? ORDER BY played DESC, id DESC "
                             "LIMIT ? OFFSET ?",
                             mode.empty() ? "!=" : "="),
                 newest_first, store.player, mode, limit, skip);
}

std::vector<GameRow> recent_ranked_games(Store& store, const std::string& mode, int limit) {
    return games(store,
                 "SELECT id FROM games INDEXED BY games_by_date WHERE player = ? AND mode = ? AND merit NOT NULL "
                 "ORDER BY played DESC, id DESC LIMIT ?",
                 newest_first, store.player, mode, limit);
}

int count_games(Store& store, const std::string& mode) {
    return count(store, "SELECT count(*) FROM games WHERE player = ? AND mode = ?", store.player, mode);
}

std::optional<GameRow> latest_unfinished(Store& store) {
    const auto rows =
        games(store, "SELECT id FROM games WHERE player = ? AND owner NOT NULL ORDER BY played DESC, id DESC LIMIT 1",
              newest_first, store.player);
    return rows.empty() ? std::nullopt : std::optional(rows.front());
}

MatchRecord match_record(Store& store, const std::string& opponent) {
    constexpr std::string_view sql = "SELECT count(*) FROM games WHERE player = ? AND detail = ? AND match_won = ?";
    return {count(store, sql, store.player, opponent, 1), count(store, sql, store.player, opponent, 0)};
}

Replay load_replay(Store& store, GameId id) {
    return store.with([&](Database& database) { return load_replay(database, id); });
}

Replay load_replay(Database& database, GameId id) {
    Statement chunk = database.query("SELECT bytes FROM chunks WHERE game = ? ORDER BY id", id);
    if (!chunk.next())
        throw BadInput(fmt::format("there is no game {}", id));
    Replay replay = decode_replay(chunk.text());
    while (chunk.next()) {
        const auto updates = decode_updates(chunk.text(), replay.streams.size());
        for (std::size_t seat = 0; seat < updates.size(); ++seat)
            replay.streams[seat].merge(updates[seat]);
    }
    return replay;
}

std::set<std::string> solved_drills(Store& store) {
    if (!store.exists())
        return {};
    return store.with([&](Database& database) {
        std::set<std::string> names;
        for (Statement row = database.query("SELECT name FROM drills WHERE player = ?", store.player); row.next();)
            names.insert(row.text());
        return names;
    });
}

void mark_solved(Store& store, std::string_view drill) {
    if (store.player != guest_player)
        store.with([&](Database& database) {
            database.execute("INSERT OR IGNORE INTO drills VALUES (?, ?)", store.player, drill);
        });
}

} // namespace wallkick
