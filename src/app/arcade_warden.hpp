// The limits that end a visit to an arcade. The game is saved as on any other way out.
#pragma once

#include "loop.hpp"
#include "options.hpp"

namespace wallkick {

class ArcadeWarden : public Warden {
public:
    ArcadeWarden(const ArcadeLimits& limits, std::optional<std::string> key, Millis now)
        : limits_(limits), key_(std::move(key)), last_key_(now), last_check_(now), next_round_(now + round_gap()) {}

    void watch(Wait& wait) const override;
    void check(Shell& shell, Millis last_key) override;

private:
    Millis idle_at() const { return last_key_ + limits_.idle_seconds * Millis{1000}; }
    Millis round_gap() const { return std::min(limits_.dead_link_seconds, 10) * Millis{1000}; }
    bool floods(const Shell& shell);
    bool shut_out(Shell& shell) const;

    ArcadeLimits limits_;
    std::optional<std::string> key_;
    Millis last_key_;
    Millis last_check_;
    Millis next_round_; // of the checks that need a wake-up of their own
    Millis dead_at_ = forever;
    std::size_t bytes_counted_ = 0;
    double excess_bytes_ = 0;
};

} // namespace wallkick
