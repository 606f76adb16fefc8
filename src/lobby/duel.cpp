#include "wallkick/lobby/duel.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/play/summary.hpp"

namespace wallkick {

constexpr Millis heartbeat = 1000;
constexpr Millis shortest_gap = 8;
constexpr Millis last_word_patience = 300;
// Longer than forfeit_after, so that a process which is given up on has always given up itself.
constexpr Millis silence_limit = forfeit_after + 2000;

Duel::Duel(Channel channel, std::string own_name, std::string other_name, std::uint64_t seed)
    : channel_(std::move(channel)), names_{{std::move(own_name)}, {std::move(other_name)}}, seed_(seed) {}

void Duel::say_ready() {
    if (!std::exchange(ready_, true))
        channel_.send(Ready{});
}

bool Duel::other_stalled(Millis now) const {
    return other_stalled_ || now - last_heard_ > 2 * heartbeat;
}

std::shared_ptr<Session> Duel::begin_round(const Session* previous, Millis now) {
    Header header = versus_game("human", names_.front().name, names_.back().name, scramble(seed_ + ++round_));
    if (previous != nullptr)
        header.seats = standings(previous->recording());
    else
        ready_ = other_ready_ = false;
    cursor_ = {};
    ended_sent_ = other_ended_ = false;
    last_heard_ = last_sent_ = now;
    return session_ = std::make_shared<Session>(Recording(std::move(header)));
}

void Duel::receive(Millis now) {
    // What follows the end of a round, or the start of a match, is left until the next round has begun.
    const bool was_in_round = in_round();
    while (was_in_round ? in_round() : !(ready_ && other_ready_)) {
        const auto message = channel_.receive();
        if (!message)
            break;
        last_heard_ = now;
        accept(*message);
    }
    if (!in_round())
        return;
    if (now - std::min(last_sent_, stalled_since_) >= forfeit_after)
        return resign(now);
    if (now - last_heard_ >= silence_limit)
        channel_.close();
    if (!connected())
        session_->forfeit_opponent();
}

void Duel::resign(Millis now) {
    if (!in_round())
        return;
    session_->apply(Action::Resign);
    send(now, false);
    // The other may have resigned or lost in the same instant, so the verdict waits for their last word.
    for (const Millis end = steady_now() + last_word_patience; connected() && !other_ended_ && steady_now() < end;) {
        if (const auto message = channel_.receive()) {
            accept(*message);
        } else {
            Wait wait;
            channel_.watch(wait);
            wait.until(connected() ? end : 0);
            wait.block();
        }
    }
}

void Duel::accept(const Message& message) {
    const auto* const moves = std::get_if<Moves>(&message);
    if (std::holds_alternative<Ready>(message)) {
        other_ready_ = true;
    } else if (moves == nullptr || moves->round > round_) {
        channel_.close();
    } else if (moves->round == round_ && session_) {
        other_ended_ = moves->last;
        other_stalled_ = moves->stalled;
        try {
            session_->follow_opponent(moves->update);
        } catch (const BadInput&) {
            channel_.close();
        }
    }
}

void Duel::send(Millis now, bool link_stalled) {
    stalled_since_ = link_stalled ? std::min(stalled_since_, now) : forever;
    if (!session_ || ended_sent_)
        return;
    const bool news = cursor_.inputs != session_->timeline().inputs().size() || session_->finished();
    // Hearing from the other wakes this process; the gap keeps the two from answering each other without end.
    if (!news && now - last_sent_ < shortest_gap)
        return;
    channel_.send(Moves{round_, link_stalled, session_->finished(), session_->timeline().since(cursor_)});
    last_sent_ = now;
    ended_sent_ = session_->finished();
}

void Duel::watch(Wait& wait) const {
    channel_.watch(wait);
    if (!in_round())
        return;
    // While a verdict is near, the other is waiting for this clock.
    const bool ending = session_->game().over() || session_->recording().sides.back().game().over();
    wait.until(last_sent_ + (ending ? 4 * shortest_gap : heartbeat));
}

} // namespace wallkick
