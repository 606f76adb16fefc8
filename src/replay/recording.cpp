#include "wallkick/replay/recording.hpp"

namespace wallkick {

Recording::Recording(Header start) : header(std::move(start)), sides(header.seats.size(), Timeline(header.setup)) {}

Recording::Recording(const Replay& replay) : Recording(replay.header) {
    follow(replay.streams);
}

Verdict Recording::verdict() const {
    const Game& own = game();
    if (!versus())
        return !own.over() ? Verdict::Open : own.outcome() == Outcome::Won ? Verdict::Won : Verdict::Lost;
    const Game& other = sides.back().game();
    const auto resigned = [](const Game& side) { return side.outcome() == Outcome::Resigned; };
    if (resigned(own) && resigned(other))
        return Verdict::Drawn;
    if (own.over() != other.over() && (resigned(own) || resigned(other)))
        return own.over() ? Verdict::Lost : Verdict::Won;
    if (other.over() && own.now() > other.now())
        return Verdict::Won;
    if (own.over() && other.now() > own.now())
        return Verdict::Lost;
    return own.over() && other.over() ? Verdict::Drawn : Verdict::Open;
}

Replay Recording::replay() const {
    std::array<Cursor, 2> from_the_start;
    return {header, since(from_the_start)};
}

std::vector<Stream> Recording::since(std::array<Cursor, 2>& cursors) const {
    std::vector<Stream> updates;
    for (std::size_t seat = 0; seat < sides.size(); ++seat)
        updates.push_back(sides[seat].since(cursors[seat]));
    return updates;
}

void Recording::follow(const std::vector<Stream>& updates) {
    for (std::size_t seat = 0; seat < sides.size(); ++seat)
        sides[seat].follow(updates.at(seat));
}

} // namespace wallkick
