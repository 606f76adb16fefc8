// A replay in its live form: the header, and a timeline for each seat.
#pragma once

#include "wallkick/replay/timeline.hpp"

namespace wallkick {

// As the first seat sees it. A solo game without a goal ends as Lost.
enum class Verdict : std::uint8_t { Open, Won, Lost, Drawn };

struct Recording {
    Header header;
    std::vector<Timeline> sides;

    explicit Recording(Header start);
    // Plays the replay through. Throws BadInput if it does not lead to its digests.
    explicit Recording(const Replay& replay);

    // The first seat's.
    const Game& game() const { return sides.front().game(); }
    bool versus() const { return sides.size() == 2; }
    // In versus, whoever is still alive at a later tick wins, or is still playing when the other resigns. That holds
    // however late either stream arrives, so both players reach the same verdict.
    Verdict verdict() const;

    Replay replay() const;
    // Timeline::since and Timeline::follow, for all seats.
    std::vector<Stream> since(std::array<Cursor, 2>& cursors) const;
    void follow(const std::vector<Stream>& updates);
};

} // namespace wallkick
