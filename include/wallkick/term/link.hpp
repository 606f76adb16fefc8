// A model of the way to the terminal, learnt from its answers to the query that ends each frame.
// A pty gives no back-pressure, so without this a slow link would fall further and further behind.
#pragma once

#include "wallkick/posix/clock.hpp"

#include <cstddef>
#include <vector>

namespace wallkick {

class Link {
public:
    // A terminal that has never answered is asked only a few times, and is neither paced nor ever stalled.
    bool answers() const { return answers_; }
    bool wants_query() const { return answers_ || in_flight_.size() < 8; }
    std::size_t unanswered() const { return in_flight_.size(); }

    void sent(Millis now, std::size_t bytes);
    void acknowledged(Millis now);
    // Whatever was sent before that time will not be answered any more.
    void forget(Millis before);

    // When the line has room for another frame.
    Millis free_at() const;
    // When the oldest answer is clearly late, and when it is so late that the link counts as stalled.
    Millis overdue_at() const;
    Millis stalled_at() const;

    // When the last frame known to have arrived was drawn.
    Millis seen_until() const { return seen_until_; }
    // Steady enough to show: it changes only when it is far off.
    int round_trip() const { return round_trip_; }
    // Whether a large frame would hold up the next for a noticeable time.
    bool slow() const { return slow_answers_ == answers_until_slow; }

private:
    static constexpr int answers_until_slow = 3;

    struct Frame {
        Millis sent = 0;
        double bytes = 0;
        bool alone = false; // nothing was ahead of it
    };

    // The quickest recent answer: the nearest thing to a measurement of pure delay.
    struct Quickest {
        Millis at = 0;
        double delay = 0;
        double bytes = 0;
    };

    void learn(Frame frame, Millis now);
    void learn_cost(Frame frame, Millis now);
    double ms_a_byte() const { return busy_ms_ / busy_bytes_; }
    double base_delay() const;
    double expected(Frame frame, double previous_answer) const;

    std::vector<Frame> in_flight_;
    bool answers_ = false;
    Millis last_answer_ = 0;
    Millis seen_until_ = 0;
    Quickest quickest_;
    bool queues_ = false; // delays have differed since the last pure measurement
    Millis next_drain_ = 0;
    double busy_ms_ = 0; // these two decay together; their ratio is the line's cost
    double busy_bytes_ = 200;
    double jitter_ = 0;
    int round_trip_ = 0;
    int slow_answers_ = 0; // in a row
};

} // namespace wallkick
