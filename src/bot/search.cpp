#include "wallkick/bot/search.hpp"

#include <bit>
#include <cstring>

namespace wallkick {
namespace {

// How likely a plan is to outlast one more piece. An attack may spoil it, so the positions on its way count too.
constexpr float trust_a_piece = 0.95F;

constexpr int steps_a_slice = 20;

constexpr auto better = [](const auto& a, const auto& b) { return a.score > b.score; };

std::uint64_t hash_of(const Position& position) {
    std::array<std::uint64_t, 6> words; // rows above these are as good as always empty
    std::memcpy(words.data(), position.board.rows.data(), sizeof words);
    Hash hash;
    hash.add(words[0], words[1], words[2], words[3], words[4], words[5]);
    hash.add(position.streak.combo << 8 | position.streak.back_to_back << 4 |
             index_of(position.spare.value_or(Shape::I)));
    return hash.value;
}

} // namespace

int advance(Position& position, Placement placement) {
    const RowSet cleared = lock(position.board, placement.piece);
    const int lines = cleared == 0 ? 0 : std::popcount(cleared);
    const Clear clear = judge(position.streak, lines, placement.spin, lines > 0 && position.board == Board{});
    if (lines > 0) {
        const int attack = attack_for(clear);
        const int cancelled = std::min(attack, position.incoming);
        position.incoming -= cancelled;
        return attack - cancelled;
    }
    for (int risen = 0; risen < most_rising_lines && position.incoming > 0; ++risen, --position.incoming)
        position.board.raise(full_row);
    return 0;
}

Search::Search(Effort effort, std::uint64_t seed, const Network& network)
    : effort_(effort), random_{seed}, network_(&network), visits_(std::bit_ceil(8U * effort.width)) {
    parents_.reserve(effort.width);
    children_.reserve(effort.width);
}

void Search::start(const Situation& situation, std::span<const Move> first_moves) {
    situation_ = situation;
    children_.clear();
    std::fill(visits_.begin(), visits_.end(), Visit{});
    best_.reset();
    pieces_left_ = 0;
    if (first_moves.empty())
        return;

    // With an empty hold, the choice between the first two pieces is the same as if one of them were held.
    const bool borrows = !situation.held && situation.after_hold();
    next_ = borrows ? 1 : 0;
    pieces_left_ = std::min(effort_.depth, static_cast<int>(situation.queue.size() - next_));
    outlook_ = outlook_of(situation, next_ + 1);
    trust_ = 1;
    best_ = first_moves.front(); // in case they all lose
    const std::optional<Shape> unplayed = borrows ? situation.queue[1] : situation.held;
    for (const Move& move : first_moves) {
        const float error = effort_.error * static_cast<float>(random_.below(1024)) / 1024;
        const Node root{{situation.board, situation.streak, situation.incoming, {}}, move, 0, error};
        consider(root, move.placement, move.hold ? situation.queue[0] : unplayed);
    }
    deepen();
}

bool Search::step() {
    if (pieces_left_ == 0)
        return false;
    if (const Node& parent = parents_[expanded_++]; !outdone(parent, false))
        expand(parent);
    if (expanded_ == parents_.size())
        deepen();
    return pieces_left_ > 0;
}

bool Search::run_slice() {
    for (int steps = 0; steps < steps_a_slice; ++steps)
        step();
    return pieces_left_ > 0;
}

void Search::deepen() {
    std::sort_heap(children_.begin(), children_.end(), better);
    std::swap(parents_, children_);
    children_.clear();
    expanded_ = 0;
    if (!parents_.empty())
        best_ = parents_.front().first;
    const bool decided =
        std::all_of(parents_.begin(), parents_.end(), [&](const Node& node) { return node.first == best_; });
    pieces_left_ = decided ? 0 : pieces_left_ - 1;
    outlook_ = outlook_of(situation_, ++next_ + 1);
    trust_ *= discount * trust_a_piece;
}

std::optional<Move> Search::choose(const Situation& situation) {
    start(situation, moves_from_spawn(situation));
    while (step()) {
    }
    return best_;
}

void Search::expand(const Node& parent) {
    const Position& position = parent.position;
    const Shape next = situation_.queue[next_];
    for (const Placement placement : Placements(position.board, next, situation_.rules))
        consider(parent, placement, position.spare);
    if (situation_.has_hold && position.spare && position.spare != next)
        for (const Placement placement : Placements(position.board, *position.spare, situation_.rules))
            consider(parent, placement, next);
}

void Search::consider(const Node& parent, Placement placement, std::optional<Shape> spare) {
    Node child = parent;
    child.position.spare = spare;
    const int sent = advance(child.position, placement);
    const Board& board = child.position.board;
    if (board.rows[visible_height] != 0) {
        const Shape following = situation_.queue[std::min(next_ + 1, situation_.queue.size() - 1)];
        if (locks_out(placement.piece) || !spawn(board, following))
            return;
    }
    child.value = network_->value(Features(child.position, outlook_));
    child.score += trust_ * (static_cast<float>(sent) + discount * child.value - parent.value);
    if (std::ssize(children_) < effort_.width || better(child, children_.front()))
        keep(child);
}

void Search::keep(const Node& node) {
    if (outdone(node, true))
        return;
    if (std::ssize(children_) == effort_.width) {
        std::pop_heap(children_.begin(), children_.end(), better);
        children_.pop_back();
    }
    children_.push_back(node);
    std::push_heap(children_.begin(), children_.end(), better);
}

// Whether another order of moves reached the same position with a better score. Notes the visit otherwise.
bool Search::outdone(const Node& node, bool by_equal) {
    const std::uint64_t hash = hash_of(node.position);
    const auto check = static_cast<std::uint32_t>(hash >> 32);
    Visit& visit = visits_[hash & (visits_.size() - 1)];
    if (visit.check == check && (visit.score > node.score || (by_equal && visit.score == node.score)))
        return true;
    visit = {check, node.score};
    return false;
}

} // namespace wallkick
