// The front end's side of a conversation with a bot in another process. Never blocks, and trusts nothing.
#pragma once

#include "wallkick/posix/child.hpp"
#include "wallkick/posix/clock.hpp"
#include "wallkick/tbp/messages.hpp"

#include <stdexcept>

namespace wallkick::tbp {

// what() says what the bot did, and reads on from its name: "sent ...".
struct Forfeit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// For starting, and for each answer.
constexpr Millis default_timeout = 10'000;

class Remote {
public:
    Remote(const std::string& command, Millis timeout);

    // Moves the conversation on as far as it can. Throws Forfeit.
    void pump();
    // Whether the bot owes an answer: its greeting at first, later a suggestion.
    bool busy() const { return awaited_.has_value(); }
    // While it is busy, pump() is due by this time, and whenever child().output() is readable.
    Millis next_pump() const;

    // Tells what has changed, or the whole position if the bot cannot know it. Call before the piece's first key.
    void show(const Game& game);
    // After show(), when not busy. The answer is in moves() once the bot is no longer busy.
    void ask(int incoming);
    // The legal ones, best first, with the spins that they really earn. Empty if the bot gives up.
    const std::vector<Move>& moves() const { return moves_; }
    void play(Placement placement);
    // Ends the bot's thinking until the next show().
    void stop();

    // What it calls itself, unfiltered.
    const std::string& name() const { return name_; }
    Child& child() { return child_; }
    const Child& child() const { return child_; }

private:
    void send(const Message& message);
    void await(Type type);
    void read();
    void hear(const Message& message);
    void hear_suggestion(const std::vector<Placement>& suggested);

    Child child_;
    Millis timeout_;
    std::string name_;
    std::string unsent_;
    LineReader lines_;
    int unasked_ = 0; // messages since the last one that was awaited

    std::optional<Type> awaited_;
    Millis asked_at_ = 0;
    Millis ask_again_at_ = forever;
    int incoming_ = 0;

    std::optional<Situation> believed_; // by the bot
    std::optional<Situation> question_; // nothing if the answer is no longer wanted
    std::vector<Move> moves_;
};

} // namespace wallkick::tbp
