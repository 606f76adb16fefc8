#include "autosave.hpp"

#include <fmt/core.h>

namespace wallkick {

// The game's clock wakes the loop each second, so a save needs no wake-up and is at most a second later than this.
constexpr Millis save_gap = 2000;
constexpr Millis busy_gap = 100;

void Autosave::save_now() {
    requested_ = false;
    note(shell_.keep(keeper_));
}

void Autosave::after_frame(bool live) {
    const Session& session = *keeper_->session();
    // A loss may yet be taken back.
    if (session.finished())
        return;
    if (requested_)
        return save_now();
    // Where nothing falls, nothing happens without an input.
    const bool idle = session.game().rules().forgiving() && saved_ && saved_->inputs == session.timeline().now().inputs;
    if (!live || shell_.now < due_ || idle)
        return;
    const Keeper::Status status = keeper_->append();
    shell_.report(*keeper_, status);
    note(status);
}

void Autosave::watch(Wait& wait, bool live) const {
    if (retrying_ && live && due_ > shell_.now)
        wait.until(due_);
}

void Autosave::note(Keeper::Status status) {
    retrying_ = status == Keeper::Status::Busy;
    due_ = shell_.now + (retrying_ ? busy_gap : save_gap);
    if (status == Keeper::Status::Saved)
        saved_ = keeper_->session()->timeline().now();
    if (failing() && !std::exchange(told_, true))
        shell_.say(fmt::format("Cannot save this game: {}.", keeper_->error()));
}

} // namespace wallkick
