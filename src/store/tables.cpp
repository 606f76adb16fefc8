#include "wallkick/store/tables.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

constexpr std::string_view columns = "{:>4} {:>11} {:>5} {:>5}  {:<16}  {:<18.18}";

std::string remark(const Summary& game) {
    if (!game.opponent.empty())
        return fmt::format("{}, {}", game.outcome, game.opponent);
    const Mode* const mode = find_mode(game.mode);
    const bool would_rank =
        mode != nullptr && (game.outcome == "won" ? mode->ranking != Ranking::None
                                                  : game.outcome == "lost" && mode->ranking == Ranking::Score);
    if (would_rank && !game.merit)
        return "practice";
    return game.outcome == "lost" ? "topped out" : game.outcome == "won" ? "complete" : game.outcome;
}

} // namespace

std::string GameTable::heading() const {
    return fmt::format(columns, "#", "Result", "Lines", "PPS", "Date", with_players ? "Player" : "");
}

std::string GameTable::line(const GameRow& game, int place) const {
    const Summary& summary = game.summary;
    return fmt::format(columns, place, format_result(summary), summary.lines,
                       fmt::format("{:.2f}", pieces_a_second(summary.pieces, summary.time)),
                       format_local(game.played, "%Y-%m-%d %H:%M"), with_players ? game.player : remark(summary));
}

} // namespace wallkick
