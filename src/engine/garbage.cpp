#include "wallkick/engine/garbage.hpp"

namespace wallkick {

int Garbage::queued() const {
    int lines = 0;
    for (int i = 0; i < count_; ++i)
        lines += attacks_[i].lines;
    return lines;
}

void Garbage::receive(int lines) {
    // With more than a well's worth waiting, further attacks join the last one.
    if (count_ < std::ssize(attacks_))
        attacks_[count_++] = {0, static_cast<std::uint8_t>(holes_.below(board_width))};
    Attack& last = attacks_[count_ - 1];
    last.lines = static_cast<std::uint8_t>(std::min(last.lines + lines, 255));
}

int Garbage::cancel(int attack) {
    for (; attack > 0 && count_ > 0; --attack)
        take_line();
    return attack;
}

bool Garbage::rise(Matrix& matrix) {
    bool had_room = true;
    for (int risen = 0; risen < most_rising_lines && count_ > 0; ++risen) {
        had_room &= matrix.raise(attacks_.front().hole);
        take_line();
    }
    return had_room;
}

bool Garbage::rise_for_digging(Matrix& matrix) {
    last_hole_ = (last_hole_ + 1 + holes_.below(board_width - 1)) % board_width;
    return matrix.raise(last_hole_);
}

void Garbage::take_line() {
    if (--attacks_.front().lines > 0)
        return;
    std::copy(attacks_.begin() + 1, attacks_.end(), attacks_.begin());
    --count_;
}

} // namespace wallkick
