// Reading what has been played. All of it is the store's own player's, but for the leaderboard.
#pragma once

#include "wallkick/play/summary.hpp"
#include "wallkick/store/store.hpp"

#include <set>

namespace wallkick {

struct GameRow {
    GameId id = 0;
    Millis played = 0;  // wall time of the last save
    std::string player; // empty outside an arcade
    Summary summary;
};

// What is ranked together: a mode, and for the daily Sprint its day.
struct Chart {
    std::string mode;
    std::string detail{};
};

// Today's, where the day matters.
Chart current_chart(std::string_view mode);

struct MatchRecord {
    int won = 0;
    int lost = 0;
};

std::vector<GameRow> best_games(Store& store, const Chart& chart, int limit);
// Each player's best.
std::vector<GameRow> leaderboard(Store& store, const Chart& chart, int limit);
// Newest first, unfinished ones included. An empty mode is any.
std::vector<GameRow> recent_games(Store& store, const std::string& mode, int limit, int skip = 0);
// Newest first.
std::vector<GameRow> recent_ranked_games(Store& store, const std::string& mode, int limit);
int count_games(Store& store, const std::string& mode);
std::optional<GameRow> latest_unfinished(Store& store);
MatchRecord match_record(Store& store, const std::string& opponent);

// Throws BadInput if there is no such game, or its bytes are damaged.
Replay load_replay(Store& store, GameId id);
Replay load_replay(Database& database, GameId id);

std::set<std::string> solved_drills(Store& store);
void mark_solved(Store& store, std::string_view drill);

} // namespace wallkick
