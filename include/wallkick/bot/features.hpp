// Describes a position to the network as a short list of facts. Left and right count alike.
#pragma once

#include "wallkick/bot/situation.hpp"

namespace wallkick {

// What one lock leaves to the next.
struct Position {
    Board board; // garbage whose hole nobody has seen yet is full rows
    Streak streak;
    int incoming = 0;
    std::optional<Shape> spare; // the piece that may be played instead of the next one
};

// What is known of the time after a position.
struct Outlook {
    int t_wait = 0; // pieces before the next T; an estimate if it is not in view
    int i_wait = 0;
    bool calm = false;
};

// For a position whose next piece is situation.queue[next], or one not yet in view.
Outlook outlook_of(const Situation& situation, std::size_t next);

// A row number in the network's table.
using Feature = std::uint16_t;
constexpr std::size_t feature_count = 892;

class Features {
public:
    Features(const Position& position, Outlook outlook);

    const Feature* begin() const { return list_.data(); }
    const Feature* end() const { return list_.data() + size_; }

private:
    template <class Group>
    void add(auto... numbers);
    void add_slots(Board& board, int& height);
    void add_stack(const Board& board, int height);
    void add_cave(const Board& board, Point cave, int towards_mouth, Row open);
    void add_surface(std::uint64_t packed_heights);

    std::size_t size_ = 0;
    // Three for each row at most, and those of the whole position.
    std::array<Feature, 3 * board_height + 24> list_;
};

} // namespace wallkick
