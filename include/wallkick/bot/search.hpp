// A beam search over the pieces in view, in steps small enough to run between two keys.
#pragma once

#include "wallkick/bot/network.hpp"

namespace wallkick {

struct Effort {
    int depth = 1; // pieces to look at, if that many are in view
    int width = 1; // positions kept after each piece
    // The value of each first move is misjudged by up to this many lines.
    float error = 0;
};

// As deep as any game lets a player see.
constexpr int full_depth = most_previews + 1;

// Its memory follows the width, and its result depends on nothing but its arguments.
class Search {
public:
    explicit Search(Effort effort, std::uint64_t seed = 0, const Network& network = trained_network());

    // Judges the first moves.
    void start(const Situation& situation, std::span<const Move> first_moves);
    // Tries the next piece on the most promising position that has not had it. False once the search is over.
    bool step();
    // As many steps as take about 0.2 ms.
    bool run_slice();
    // Goes on to the next piece, and leaves the remaining positions untried.
    void deepen();
    // How many pieces the search has yet to finish with.
    int pieces_left() const { return pieces_left_; }
    // The best so far. Nothing if there was no first move.
    std::optional<Move> best() const { return best_; }

    // The whole search at once, from the spawn position.
    std::optional<Move> choose(const Situation& situation);

private:
    struct Node {
        Position position;
        Move first;
        float value = 0; // of the position
        float score = 0; // of the whole line of play
    };

    struct Visit {
        std::uint32_t check = 0;
        float score = 0;
    };

    void expand(const Node& parent);
    void consider(const Node& parent, Placement placement, std::optional<Shape> spare);
    void keep(const Node& node);
    bool outdone(const Node& node, bool by_equal);

    Effort effort_;
    Random random_;
    const Network* network_;

    Situation situation_;
    std::size_t next_ = 0; // in the queue: the piece that is being tried
    int pieces_left_ = 0;
    Outlook outlook_;
    float trust_ = 1; // how much this piece's gains count
    std::optional<Move> best_;

    std::vector<Node> parents_; // best first
    std::size_t expanded_ = 0;
    std::vector<Node> children_; // a heap with the worst on top
    std::vector<Visit> visits_;  // by a hash of the position
};

// Locks a piece, and raises the garbage that is due. Returns the lines sent.
int advance(Position& position, Placement placement);

} // namespace wallkick
