// One player's game together with its past: it records, seeks, and can be cut short.
#pragma once

#include "wallkick/engine/game.hpp"
#include "wallkick/replay/replay.hpp"

namespace wallkick {

// A moment of a game: after so many inputs, at this tick.
struct Mark {
    std::uint32_t inputs = 0;
    Tick tick = 0;
};

// The little of a Lock that is kept for every piece.
struct Landing {
    Mark mark;
    Piece piece;
    std::uint8_t progress = 0; // rows towards the goal
    std::uint8_t sent = 0;
    bool open_road = false; // neither a roof, a high stack nor 20G stood in the way of the shortest route
};

// How much of a timeline a follower has been given.
struct Cursor {
    std::size_t inputs = 0;
    std::size_t cuts = 0;
};

class Timeline {
public:
    explicit Timeline(const Setup& setup);

    const Game& game() const { return game_; }
    const std::vector<TimedInput>& inputs() const { return inputs_; }
    const std::vector<Landing>& landings() const { return landings_; }

    void apply(Input input);
    void advance_to(Tick tick);

    Mark now() const { return {static_cast<std::uint32_t>(inputs_.size()), game_.now()}; }
    // After all inputs of that tick.
    Mark mark_at(Tick tick) const;
    // The moment at which that many pieces had locked.
    Mark mark_after(std::size_t pieces) const { return pieces == 0 ? Mark{} : landings_[pieces - 1].mark; }
    Game game_at(Mark mark) const;
    // Forgets everything later.
    void cut(Mark mark);

    // What the follower lacks; moves the cursor on. A new Cursor gives the whole stream.
    Stream since(Cursor& cursor) const;
    // Plays an update. Throws BadInput unless it fits and leads to its digest.
    void follow(const Stream& update);

private:
    void note_landing();

    Game game_;
    std::vector<TimedInput> inputs_;
    std::vector<Landing> landings_;
    std::vector<Game> keyframes_;     // the game after 0, 1, 2... times keyframe_gap inputs
    std::vector<std::uint32_t> cuts_; // how many inputs each cut left
};

} // namespace wallkick
