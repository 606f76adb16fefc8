#include "wallkick/engine/lock_timer.hpp"

namespace wallkick {

void LockTimer::update(Tick now, int bottom_row, bool is_resting, bool moved) {
    if (style_ == LockDown::Classic || style_ == LockDown::Manual)
        return;
    if (deadline_ != never)
        left_ = deadline_ - now;

    if (bottom_row < lowest_row_) {
        lowest_row_ = bottom_row;
        left_ = delay_;
        moves_ = 0;
        touched_ = false;
    } else if (moved && touched_ && style_ != LockDown::Step) {
        moves_ += int{style_ == LockDown::Extended};
        left_ = spent() ? 0 : delay_;
    }

    touched_ |= is_resting;
    deadline_ = is_resting ? now + left_ : never;
}

} // namespace wallkick
