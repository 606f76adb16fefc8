// A game as the C interface holds it: with its legal placements, and the locks of the latest call.
#pragma once

#include "options.hpp"
#include "wallkick/engine/game.hpp"

namespace wallkick::capi {

struct Choices {
    std::span<const Placement> placements;
    std::size_t first_hold = 0; // from this index on, they start with a hold
};

// Arguments are trusted: they are checked where they come in.
class Session {
public:
    explicit Session(Options options);

    void restart(std::uint64_t seed);
    // With a seed that follows from the present one.
    void restart();
    // Lets time pass, then applies the input if there is one.
    void play(Tick time, std::optional<Input> input);
    void place(std::size_t choice);
    // Starts a call in which nothing is played.
    void pass() { locks_.clear(); }
    // It only waits in the queue, so the choices and the locks stay.
    void add_garbage(Input garbage) { game_.apply(garbage); }

    const Game& game() const { return game_; }
    std::span<const Lock> locks() const { return locks_; }
    // Found once for each position.
    Choices choices();

private:
    void begin_move();
    void note_lock();
    void run_until(Tick time);
    void add_choices(Shape shape);

    Options options_;
    Game game_;
    std::vector<Lock> locks_;
    int pieces_noted_ = 0;
    std::vector<Placement> choices_;
    std::size_t first_hold_ = 0;
    bool choices_known_ = false;
};

} // namespace wallkick::capi
