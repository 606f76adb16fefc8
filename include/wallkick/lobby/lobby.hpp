// This process's part in the lobby: it answers callers, feeds spectators and arranges matches.
#pragma once

#include "wallkick/lobby/directory.hpp"
#include "wallkick/lobby/duel.hpp"

#include <list>

namespace wallkick {

class Lobby {
public:
    Lobby(const std::string& folder, const std::string& name) : directory_(folder, name) {}

    std::vector<Presence> others() const { return directory_.others(); }
    // `shown` is the game that may be watched, with Activity::Playing.
    void set_activity(Activity activity, std::shared_ptr<const Session> shown = nullptr);

    void watch(Wait& wait) const;
    // Reads what is ready.
    void serve(const Wait& wait, Millis now);
    // Sends spectators what is new.
    void broadcast();

    // A channel on which a game will come, or a Refusal.
    Channel spectate(int process) const;

    // Replaces any challenge made before.
    void challenge(const Presence& other, Purpose purpose, Millis now);
    void withdraw() { challenged_.reset(); }
    bool calling() const { return challenged_.has_value(); }
    // Who was challenged by name.
    std::optional<std::string> challenged() const;

    // The name of the first who is waiting for an answer.
    std::optional<std::string> challenger() const;
    void answer(bool accept);

    // The match that was agreed, once.
    std::unique_ptr<Duel> take_duel() { return std::move(duel_); }
    // What became of a challenge, once.
    std::string take_news() { return std::exchange(news_, {}); }

private:
    struct Caller {
        Channel channel;
        Millis expires = 0;
        std::optional<Hello> hello{};
        bool up_to_date = false; // a spectator has the shown game
        std::array<Cursor, 2> cursors{};
        std::array<std::uint64_t, 2> digests{};

        bool wants(Purpose purpose) const { return hello && hello->purpose == purpose && channel.open(); }
    };

    Hello hello(Purpose purpose) const;
    void hear(Caller& caller, Millis now);
    void greet(Caller& caller, Millis now);
    void hear_answer(Millis now);
    void start_duel(Caller& caller);
    void feed(Caller& spectator) const;

    Directory directory_;
    std::shared_ptr<const Session> shown_;
    std::list<Caller> callers_;
    std::optional<Caller> challenged_; // its hello names the other player
    std::unique_ptr<Duel> duel_;
    std::string news_;
};

} // namespace wallkick
