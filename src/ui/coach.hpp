// The help that a solo game gives: finesse figures, the trainer, split times and hints.
#pragma once

#include "stage.hpp"
#include "wallkick/bot/hint.hpp"

namespace wallkick {

bool shows_finesse(const Settings& settings, const Game& game);

class Coach {
public:
    explicit Coach(Shell& shell) : shell_(shell) {}

    // Reads the personal best, to compare with.
    void prepare(const Header& header);
    // Call after each change. True if the trainer took a piece back.
    bool review(Session& session);

    void ask_for_hint(const Game& game);
    // One slice of work on the hint.
    void think();
    bool thinking() const { return search_ != nullptr; }

    void annotate(Scene& scene, const Session& session) const;

    // These faults are no longer in the recording.
    int taken_back() const { return taken_back_; }

private:
    std::string spell(std::span<const Action> keys) const;

    Shell& shell_;
    std::vector<Tick> best_splits_;
    std::unique_ptr<Hint> search_;
    // The advice holds for the position after that many pieces.
    int advised_at_ = -1;
    std::optional<Piece> target_;
    std::string advice_;
    int reviewed_ = std::numeric_limits<int>::max(); // pieces; those of a resumed game are not judged again
    int taken_back_ = 0;
};

} // namespace wallkick
