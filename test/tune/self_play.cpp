#include "tune/self_play.hpp"

namespace wallkick::tune {

Player::Player(const Style& style, std::uint64_t seed)
    : style_(style), game_(Setup{.seed = seed}), search_(style.effort, seed, *style.network), random_{~seed} {
    // From here on, each move takes one piece from the queue.
    game_.apply(Action::Hold);
}

int Player::move(bool calm) {
    seen_.push_front(situation_of(game_));
    seen_.front().calm = calm;
    seen_.resize(std::min(seen_.size(), seen_.front().queue.size()));

    const bool experiment = random_.below(100) < style_.experiments;
    const Effort careless{.error = static_cast<float>(2 << random_.below(4))};
    const Move move = experiment ? *Search(careless, random_.next(), *style_.network).choose(seen_.front())
                                 : *search_.choose(seen_.front());
    if (move.hold)
        game_.apply(Action::Hold);
    game_.place(move.placement);
    record(move, experiment);
    return game_.last_lock().sent;
}

void Player::receive(int lines) {
    if (lines > 0)
        game_.apply(Input{Action::Garbage, static_cast<std::uint16_t>(lines)});
}

void Player::record(Move move, bool experiment) {
    const Situation& before = seen_.front();
    Position position{before.board, before.streak, before.incoming, game_.held()};
    const int sent = advance(position, move.placement);
    if (!samples_.empty() && !experiment) {
        samples_.back().sequel = game_.over() ? Sample::Sequel::Death : Sample::Sequel::Next;
        samples_.back().sent = sent;
    }
    // A search meets a position at any depth, and the deeper, the fewer of the pieces after it are in view.
    const std::size_t depth = random_.below(static_cast<int>(seen_.size()));
    if (!game_.over())
        samples_.push_back({Features(position, outlook_of(seen_[depth], depth + 1))});
}

void duel(Player& first, Player& second, int pieces) {
    for (int turn = 0; turn < 2 * pieces && !first.game().over() && !second.game().over(); ++turn) {
        Player& mover = turn % 2 == 0 ? first : second;
        Player& other = turn % 2 == 0 ? second : first;
        other.receive(mover.move(false));
    }
}

} // namespace wallkick::tune
