// A game being played: the recording, whoever drives its sides, garbage between them, undo and rewinding.
#pragma once

#include "wallkick/bot/driver.hpp"
#include "wallkick/play/technique.hpp"
#include "wallkick/replay/recording.hpp"

#include <memory>

namespace wallkick {

class Session {
public:
    explicit Session(Recording recording);

    const Recording& recording() const { return recording_; }
    const Header& header() const { return recording_.header; }
    // The first seat's, as are all inputs.
    const Game& game() const { return recording_.game(); }
    const Timeline& timeline() const { return recording_.sides.front(); }
    const Technique& technique() const { return technique_; }
    bool finished() const { return recording_.verdict() != Verdict::Open; }

    // The driver plays the last seat. Without one, a second seat only moves by follow_opponent().
    void set_driver(std::shared_ptr<Driver> driver);
    const std::shared_ptr<Driver>& driver() const { return driver_; }

    void apply(Action action);
    void release_keys();
    // Records only what differs.
    void set_handling(const Handling& handling);
    void advance_to(Tick tick);
    Tick next_deadline() const;

    // Throws BadInput if the update is not true.
    void follow_opponent(const Stream& update);
    void forfeit_opponent();

    // Goes back to that tick, but never to before the player's last key.
    void rewind(Tick tick);
    // By whole pieces. False if there is nothing to undo or redo.
    bool undo();
    bool redo();

private:
    Timeline& own() { return recording_.sides.front(); }
    void drive();
    void cut(std::size_t seat, Mark mark);
    void after_change();

    Recording recording_;
    Technique technique_;
    std::shared_ptr<Driver> driver_;
    std::array<std::size_t, 2> delivered_{}; // landings of each seat whose garbage has been sent
    Tick last_key_ = 0;
    std::vector<Stream> undone_;
    std::size_t pieces_after_undo_ = 0;
};

} // namespace wallkick
