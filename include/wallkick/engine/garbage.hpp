// Garbage on its way into a well: an opponent's attacks, or the rows to dig through.
#pragma once

#include "wallkick/engine/board.hpp"
#include "wallkick/engine/random.hpp"

namespace wallkick {

constexpr int most_rising_lines = 10;

class Garbage {
public:
    explicit Garbage(std::uint64_t seed) : holes_{scramble(~seed)} {}

    int queued() const;
    void receive(int lines);
    // Spends an attack on queued lines, and returns what is left of it.
    int cancel(int attack);
    // Raises queued lines. False on a top out.
    bool rise(Matrix& matrix);
    // Raises one row whose hole is not under the previous one. False on a top out.
    bool rise_for_digging(Matrix& matrix);

private:
    struct Attack {
        std::uint8_t lines = 0;
        std::uint8_t hole = 0;
    };

    void take_line();

    std::array<Attack, 32> attacks_{};
    int count_ = 0;
    int last_hole_ = 0;
    Random holes_;
};

} // namespace wallkick
