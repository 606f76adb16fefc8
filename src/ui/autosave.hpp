// When the game on screen is saved: at each pause, and every few seconds of play.
#pragma once

#include "wallkick/ui/shell.hpp"

namespace wallkick {

class Autosave {
public:
    Autosave(Shell& shell, std::shared_ptr<Keeper> keeper) : shell_(shell), keeper_(std::move(keeper)) {}

    // A full save, once the next frame is out.
    void request() { requested_ = true; }
    void save_now();
    void after_frame(bool live);
    void watch(Wait& wait, bool live) const;
    bool failing() const { return !keeper_->error().empty(); }

private:
    void note(Keeper::Status status);

    Shell& shell_;
    std::shared_ptr<Keeper> keeper_;
    Millis due_ = 0;
    std::optional<Mark> saved_;
    bool requested_ = true;
    bool retrying_ = false;
    bool told_ = false;
};

} // namespace wallkick
