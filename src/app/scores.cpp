// The records as a table or as JSON.
#include "commands.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/store/tables.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace wallkick {
namespace {

struct Listing {
    const Mode& mode;
    std::vector<GameRow> best;
    std::vector<GameRow> latest;
};

std::vector<Listing> gather(Store& store, const std::string& only) {
    std::vector<Listing> listings;
    std::vector<std::string_view> names;
    for (const Mode& mode : all_modes()) {
        if (mode.name == "drill")
            continue;
        names.push_back(mode.name);
        if (!only.empty() && &mode != find_mode(only))
            continue;
        const Chart chart = current_chart(mode.name);
        if (store.shared())
            listings.push_back({mode, leaderboard(store, chart, only.empty() ? 10 : 100), {}});
        else
            listings.push_back({mode, best_games(store, chart, only.empty() ? 5 : 10),
                                recent_games(store, chart.mode, only.empty() ? 3 : 10)});
    }
    if (listings.empty())
        throw BadInput(fmt::format("there is no mode {}; the modes are {}", excerpt(only), fmt::join(names, ", ")));
    return listings;
}

nlohmann::ordered_json as_json(const std::vector<GameRow>& games) {
    auto list = nlohmann::ordered_json::array();
    for (const auto& [id, played, player, game] : games) {
        list.push_back({{"id", id},
                        {"played_at", played / 1000},
                        {"outcome", game.outcome},
                        {"ranked", game.merit.has_value()},
                        {"time_ms", game.time},
                        {"score", game.score},
                        {"lines", game.lines},
                        {"pieces", game.pieces},
                        {"attack", game.attack},
                        {"keys", game.keys.keys},
                        {"faults", game.keys.faults}});
        if (!player.empty())
            list.back()["player"] = player;
        if (!game.opponent.empty())
            list.back()["opponent"] = game.opponent;
    }
    return list;
}

// A leaderboard's ids are of no use to a visitor.
std::string as_table(std::string_view title, const std::vector<GameRow>& games, bool leaders) {
    if (games.empty())
        return {};
    const GameTable table{leaders};
    const auto line = [&](std::string text, const std::string& id) {
        text += leaders ? "" : fmt::format(" {:>6}", id);
        return text.substr(0, text.find_last_not_of(' ') + 1) + "\n";
    };
    std::string text = fmt::format("\n{}\n", title) + line(table.heading(), "Id");
    for (int place = 1; const GameRow& game : games)
        text += line(table.line(game, place++), std::to_string(game.id));
    return text;
}

} // namespace

void print_scores(Store& store, const std::string& mode, bool json) {
    auto all = nlohmann::ordered_json::object();
    std::string text;
    for (const Listing& listing : gather(store, mode)) {
        all[std::string(listing.mode.name)] = {{"best", as_json(listing.best)}, {"latest", as_json(listing.latest)}};
        text += as_table(fmt::format("{}: best", listing.mode.title), listing.best, store.shared());
        text += as_table(fmt::format("{}: latest", listing.mode.title), listing.latest, false);
    }
    fmt::print("{}", json ? all.dump(2) + "\n" : text.empty() ? "No games yet.\n" : text.substr(1));
}

} // namespace wallkick
