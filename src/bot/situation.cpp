#include "wallkick/bot/situation.hpp"

#include <bit>
#include <utility>

namespace wallkick {

std::optional<Shape> Situation::after_hold() const {
    if (!can_hold || queue.empty())
        return std::nullopt;
    return held || queue.size() == 1 ? held : queue[1];
}

void Situation::reveal(Shape shape) {
    queue.push_back(shape);
    if (drawn.set(index_of(shape)).all())
        drawn.reset();
}

void Situation::play(Placement placement) {
    if (placement.piece.shape != queue.front() && !std::exchange(held, queue.front()))
        queue.erase(queue.begin());
    queue.erase(queue.begin());
    const int lines = std::popcount(lock(board, placement.piece));
    incoming = std::max(0, incoming - attack_for(judge(streak, lines, placement.spin, board == Board{})));
    can_hold = has_hold;
}

Situation situation_of(const Game& game) {
    const Rules& rules = game.rules();
    Situation situation;
    situation.board = game.board();
    situation.queue = {game.piece()->shape};
    for (int ahead = 0; ahead < rules.previews; ++ahead)
        situation.queue.push_back(game.preview(ahead));
    situation.held = game.held();
    situation.streak = game.streak();
    situation.incoming = game.incoming();
    situation.can_hold = game.can_hold();
    situation.has_hold = rules.hold;
    situation.rules = {.kicks = rules.kicks, .spins = rules.spins};

    // Counting pieces tells where a bag began.
    const std::size_t from_open_bag = (game.dealt() + rules.previews) % all_shapes.size();
    if (rules.randomizer == Randomizer::Bag)
        for (std::size_t back = 1; back <= std::min(from_open_bag, situation.queue.size()); ++back)
            situation.drawn.set(index_of(situation.queue[situation.queue.size() - back]));
    return situation;
}

std::vector<Move> moves_from_spawn(const Situation& situation) {
    std::vector<Move> moves;
    const auto add = [&](Shape shape, bool hold) {
        for (const Placement placement : Placements(situation.board, shape, situation.rules))
            moves.push_back({placement, hold});
    };
    if (!situation.queue.empty())
        add(situation.queue.front(), false);
    if (const auto other = situation.after_hold(); other && other != situation.queue.front())
        add(*other, true);
    return moves;
}

} // namespace wallkick
