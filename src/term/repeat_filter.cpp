#include "wallkick/term/repeat_filter.hpp"

#include <utility>

namespace wallkick {

constexpr Millis shortest_delay = 200;
constexpr Millis longest_delay = 800;
constexpr Millis longest_period = 110;

RepeatFilter::Decision RepeatFilter::press(char32_t key, Policy policy, Millis now) {
    const Millis gap = now - std::exchange(last_, now);
    const bool same = std::exchange(key_, key) == key;
    // A run that is known to be one survives a hiccup of the link.
    const bool continues = same && run_ > 0 && (repeating_ ? gap < shortest_delay : gap <= longest_period);

    Decision decision;
    if (continues) {
        ++run_;
    } else {
        decision.earlier = std::exchange(waiting_, 0);
        run_ = int{same && gap >= shortest_delay && gap <= longest_delay};
        repeating_ = false;
    }
    // Events that arrive together show no period: they may be taps that a stall held back.
    repeating_ |= continues && gap > 0 && run_ > (policy == Policy::Once ? 1 : 2);

    if (policy == Policy::Once && run_ > 0)
        waiting_ = repeating_ ? 0 : waiting_ + 1;
    else
        decision.acts = policy == Policy::Always || !repeating_;
    return decision;
}

int RepeatFilter::expire(Millis now) {
    if (now < deadline())
        return 0;
    run_ = 0;
    return std::exchange(waiting_, 0);
}

Millis RepeatFilter::deadline() const {
    return waiting_ > 0 ? last_ + longest_period : forever;
}

} // namespace wallkick
