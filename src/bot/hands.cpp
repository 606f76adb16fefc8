#include "wallkick/bot/hands.hpp"

namespace wallkick {
namespace {

// A look at the piece takes as long as two keys, and five keys place most pieces.
constexpr int beats_a_piece = 7;
// Well within any lock delay.
constexpr Tick slowest_key = 200;
constexpr Tick fastest_key = 20;
// A route through the air can fail again and again if gravity is always a row early. After this many keys the piece
// is kept on the stack, where routes are exact.
constexpr int most_airborne_keys = 20;

// Milliseconds a row; 0 is 20G.
Tick row_time(const Game& game) {
    switch (game.rules().gravity) {
    case Gravity::None: return longest_game;
    case Gravity::Instant: return 0;
    default: return fall_interval(game.stats().level) / 1000;
    }
}

} // namespace

bool Hands::notice(const Game& game) {
    if (pieces_ == game.stats().pieces)
        return false;
    pieces_ = game.stats().pieces;
    next_key_at_ = game.now() + std::min(2 * key_time(game), std::max(row_time(game), key_time(game)));
    drop_at_ = game.now() + piece_time_;
    keys_ = 0;
    goal_.reset();
    return true;
}

Tick Hands::due(const Game& game) const {
    if (!game.piece())
        return game.next_deadline();
    return pieces_ == game.stats().pieces ? std::max(next_key_at_, game.now()) : game.now();
}

std::vector<Move> Hands::moves_in_reach(const Game& game) const {
    return wallkick::moves_in_reach(game, fall(game));
}

std::optional<Action> Hands::press(const Game& game) {
    const bool grounding = keys_ >= most_airborne_keys && !resting(game.board(), *game.piece());
    const std::optional<Action> key = grounding ? Action::Floor : next_key(game, *goal_, fall(game));
    if (!key) {
        goal_.reset();
        return std::nullopt;
    }
    if (key == Action::HardDrop && game.now() < drop_at_) {
        next_key_at_ = drop_at_;
        return std::nullopt;
    }
    next_key_at_ = game.now() + key_time(game);
    ++keys_;
    return key;
}

// Hands hurry to get ahead of a fast fall, though at 20G there is none to get ahead of.
Tick Hands::key_time(const Game& game) const {
    const Tick easy = std::clamp(piece_time_ / beats_a_piece, fastest_key, slowest_key);
    return row_time(game) == 0 ? easy : std::clamp(row_time(game) / 2, std::max(easy / 3, fastest_key), easy);
}

int Hands::fall(const Game& game) const {
    const Tick row = row_time(game);
    return row == 0 || keys_ >= most_airborne_keys ? board_height : (key_time(game) + row / 3) / row;
}

} // namespace wallkick
