// The order of the pieces.
#pragma once

#include "wallkick/engine/random.hpp"
#include "wallkick/engine/setup.hpp"

namespace wallkick {

class Dealer {
public:
    explicit Dealer(const Setup& setup);

    Shape deal();
    // 0 is the next piece; ahead must be below most_previews.
    Shape peek(int ahead) const { return ring_[(dealt_ + ahead) % ring_.size()]; }
    unsigned dealt() const { return dealt_; }

private:
    void refill();
    void push(Shape shape) { ring_[drawn_++ % ring_.size()] = shape; }

    std::array<Shape, longest_queue> ring_{};
    unsigned dealt_ = 0;
    unsigned drawn_ = 0;
    Random random_;
    Randomizer randomizer_;
};

} // namespace wallkick
