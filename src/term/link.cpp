#include "wallkick/term/link.hpp"

#include <algorithm>
#include <cmath>

namespace wallkick {
namespace {

constexpr double framing_bytes = 40;    // what SSH adds to each write
constexpr double slowest_ms_a_byte = 1; // anything slower than 1 KB/s is taken for a stall
constexpr double small_frame = 800;
constexpr double allowed_queue_ms = 20;
constexpr double overdue_margin_ms = 100;
constexpr Millis stall_margin = 1000;
constexpr Millis quickest_lasts = 20'000; // routes change

} // namespace

void Link::sent(Millis now, std::size_t bytes) {
    in_flight_.push_back({now, static_cast<double>(bytes) + framing_bytes, in_flight_.empty()});
}

void Link::acknowledged(Millis now) {
    if (in_flight_.empty())
        return;
    const Frame frame = in_flight_.front();
    // A stall says nothing about the line, and nor do the frames that were queued behind it.
    if (now < stalled_at() && last_answer_ - frame.sent < stall_margin + round_trip_)
        learn(frame, now);
    in_flight_.erase(in_flight_.begin());
    answers_ = true;
    last_answer_ = now;
    seen_until_ = frame.sent;
}

void Link::forget(Millis before) {
    std::erase_if(in_flight_, [&](const Frame& frame) { return frame.sent < before; });
}

void Link::learn(Frame frame, Millis now) {
    const auto delay = static_cast<double>(now - frame.sent);
    const bool pure = frame.alone && frame.bytes < small_frame;
    queues_ = !pure && answers_ && (queues_ || std::abs(delay - quickest_.delay) > overdue_margin_ms);
    // A much smaller frame says more about the delay, even if it was a little unlucky.
    const double leeway = frame.bytes < quickest_.bytes / 4 ? overdue_margin_ms : 0;
    if (!answers_ || delay <= quickest_.delay + leeway || (pure && now - quickest_.at > quickest_lasts))
        quickest_ = {now, delay, frame.bytes};
    if (pure)
        next_drain_ = now + quickest_lasts;

    // The first frame may have been slow for its size alone. Assuming so does no harm where it is wrong.
    if (answers_)
        learn_cost(frame, now);
    else
        busy_ms_ = busy_bytes_ * std::min(delay / frame.bytes, slowest_ms_a_byte);
    // Below about 3 KB/s, and then until it is well above. One hiccup is not enough.
    slow_answers_ = ms_a_byte() > (slow() ? 0.15 : 0.35) ? std::min(slow_answers_ + 1, answers_until_slow) : 0;

    const double estimate = answers_ ? base_delay() : delay;
    if (std::abs(estimate - round_trip_) > 4 + round_trip_ / 8.0)
        round_trip_ = static_cast<int>(estimate);
}

void Link::learn_cost(Frame frame, Millis now) {
    const auto previous = static_cast<double>(last_answer_);
    const double surprise = static_cast<double>(now) - expected(frame, previous);
    jitter_ += (std::min(std::abs(surprise), overdue_margin_ms) - jitter_) / 8;

    // A frame that came much later than the quickest waited for the one before, so the gap is its own time.
    const bool queued = !frame.alone && static_cast<double>(now - frame.sent) > quickest_.delay + overdue_margin_ms;
    const double took = queued ? static_cast<double>(now) - previous : frame.bytes * ms_a_byte() + surprise;
    constexpr double memory = 0.85;
    busy_ms_ = busy_ms_ * memory + std::clamp(took, 0.0, frame.bytes * slowest_ms_a_byte);
    busy_bytes_ = busy_bytes_ * memory + frame.bytes;
}

double Link::base_delay() const {
    return std::max(quickest_.delay - quickest_.bytes * ms_a_byte(), 0.0);
}

// A frame gets the line when it is sent or when the one before is through, whichever is later.
double Link::expected(Frame frame, double previous_answer) const {
    return std::max(static_cast<double>(frame.sent) + base_delay(), previous_answer) + frame.bytes * ms_a_byte();
}

Millis Link::free_at() const {
    if (!answers_ || in_flight_.empty())
        return 0;
    // A queue that never empties would pass for delay, so now and then it is let run dry.
    if (queues_ && last_answer_ >= next_drain_)
        return forever;
    auto answer = static_cast<double>(last_answer_);
    for (const Frame frame : in_flight_)
        answer = expected(frame, answer);
    return std::llround(answer - base_delay() - allowed_queue_ms - jitter_);
}

Millis Link::overdue_at() const {
    if (!answers_ || in_flight_.empty())
        return forever;
    return std::llround(expected(in_flight_.front(), static_cast<double>(last_answer_)) + overdue_margin_ms +
                        3 * jitter_);
}

Millis Link::stalled_at() const {
    if (!answers_ || in_flight_.empty())
        return forever;
    // The first large frame on a line of unknown speed may take as long as the slowest line would need.
    const Frame oldest = in_flight_.front();
    const Millis line_time = std::llround(oldest.bytes * slowest_ms_a_byte);
    return std::max(oldest.sent + round_trip_, last_answer_) + std::max(stall_margin, line_time);
}

} // namespace wallkick
