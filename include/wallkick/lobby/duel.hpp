// A match against another process. Each runs its own player's game and mirrors the other's,
// so neither ever waits for the other.
#pragma once

#include "wallkick/lobby/channel.hpp"
#include "wallkick/play/session.hpp"

namespace wallkick {

// A player whose link, or whose process, stands still for this long forfeits.
constexpr Millis forfeit_after = 15'000;

class Duel {
public:
    Duel(Channel channel, std::string own_name, std::string other_name, std::uint64_t seed);

    // A match begins once both have said so.
    void say_ready();
    bool said_ready() const { return ready_; }
    bool other_ready() const { return other_ready_; }
    // Their link, or their process.
    bool other_stalled(Millis now) const;
    bool connected() const { return channel_.open(); }
    const std::string& other_name() const { return names_.back().name; }

    // The round goes on from the standings of the one before; without one, a new match begins.
    std::shared_ptr<Session> begin_round(const Session* previous, Millis now);

    // Call before the own game advances, and send() after it has changed.
    void receive(Millis now);
    void send(Millis now, bool link_stalled);
    void watch(Wait& wait) const;
    // Blocks for a moment.
    void resign(Millis now);

private:
    bool in_round() const { return session_ && !session_->finished(); }
    void accept(const Message& message);

    Channel channel_;
    std::vector<Seat> names_;
    std::uint64_t seed_;
    std::shared_ptr<Session> session_;
    Cursor cursor_;
    int round_ = 0;
    Millis last_heard_ = 0;
    Millis last_sent_ = 0;
    Millis stalled_since_ = forever;
    bool ended_sent_ = false;
    bool other_ended_ = false;
    bool ready_ = false;
    bool other_ready_ = false;
    bool other_stalled_ = false;
};

} // namespace wallkick
