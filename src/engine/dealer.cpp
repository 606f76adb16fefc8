#include "wallkick/engine/dealer.hpp"

namespace wallkick {

Dealer::Dealer(const Setup& setup) : random_{setup.seed}, randomizer_(setup.rules.randomizer) {
    for (const Shape shape : setup.queue)
        push(shape);
    refill();
}

Shape Dealer::deal() {
    const Shape shape = peek(0);
    ++dealt_;
    refill();
    return shape;
}

void Dealer::refill() {
    if (drawn_ - dealt_ >= most_previews)
        return;
    auto bag = all_shapes;
    for (int left = bag.size(); left > 0; --left) {
        if (randomizer_ == Randomizer::Uniform) {
            push(bag[random_.below(bag.size())]);
        } else {
            std::swap(bag[left - 1], bag[random_.below(left)]);
            push(bag[left - 1]);
        }
    }
}

} // namespace wallkick
