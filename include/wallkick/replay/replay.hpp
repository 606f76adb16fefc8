// A game as data: how it began, and what each player did when.
#pragma once

#include "wallkick/engine/input.hpp"
#include "wallkick/engine/setup.hpp"

#include <string>

namespace wallkick {

// Both are far above a 24-hour game of a fast player, which has about 3 million inputs in 6 MB.
constexpr std::size_t most_inputs = 20'000'000;
constexpr std::size_t most_replay_bytes = 128 << 20;

struct TimedInput {
    Tick tick = 0;
    Input input;
    bool operator==(const TimedInput&) const = default;
};

struct Seat {
    std::string name{};
    int wins = 0; // in the earlier rounds of a match
    bool operator==(const Seat&) const = default;
};

// Its texts are printable ASCII, so they are safe on any screen.
struct Header {
    std::string mode{};
    std::string detail{}; // which opponent, drill or day, or "seeded"; with none, a retry gets a new seed
    bool ranked = false;
    Setup setup{};
    std::vector<Seat> seats{Seat{}}; // one or two
    bool operator==(const Header&) const = default;
};

// One player's inputs. With `keep` above 0 it is an update, which replaces all but that many earlier inputs.
struct Stream {
    std::size_t keep = 0;
    std::vector<TimedInput> inputs{};
    Tick end = 0;
    std::uint64_t digest = 0; // of the game at `end`

    // Throws BadInput if the update does not fit.
    void merge(const Stream& update);
    bool operator==(const Stream&) const = default;
};

struct Replay {
    Header header;
    std::vector<Stream> streams; // one a seat
    bool operator==(const Replay&) const = default;
};

} // namespace wallkick
