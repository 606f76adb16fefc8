// How well the pieces of a timeline were handled: keys, finesse faults and split times.
#pragma once

#include "wallkick/replay/timeline.hpp"

namespace wallkick {

struct KeyCount {
    int keys = 0;
    int faults = 0; // pieces that took more moves and turns than they needed
};

class Technique {
public:
    // Call after every change to the timeline, and after a cut before it grows again.
    void update(const Timeline& timeline);

    KeyCount after(std::size_t pieces) const { return pieces == 0 ? KeyCount{} : totals_[pieces - 1]; }
    KeyCount total() const { return after(totals_.size()); }

private:
    std::vector<KeyCount> totals_;
};

// When each quarter of a goal of lines or garbage was reached, as far as it was.
std::vector<Tick> split_times(const Timeline& timeline);

} // namespace wallkick
