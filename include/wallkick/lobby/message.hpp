// What the processes of one host say to each other.
#pragma once

#include "wallkick/replay/replay.hpp"

#include <variant>

namespace wallkick {

// Raise it whenever a message, the replay format or the rules change. It is the first thing in a Hello.
constexpr std::uint64_t protocol_version = 1;

enum class Purpose : std::uint8_t { Watch, Challenge, QuickMatch };

// The caller's first message.
struct Hello {
    std::uint64_t version = protocol_version;
    Purpose purpose = Purpose::Watch;
    int process = 0;
    std::string name{};
    std::uint64_t seed = 0;
};

struct Refusal {
    std::string reason;
};

// Agrees to a match, or to another one.
struct Ready {};

// From a player to the opponent.
struct Moves {
    int round = 0;
    bool stalled = false;
    bool last = false; // of this round
    Stream update;
};

// From a player to a spectator: a game so far, as a Replay, and then what is new.
struct Updates {
    std::vector<Stream> streams;
};

using Message = std::variant<Hello, Refusal, Ready, Moves, Replay, Updates>;

std::string encode_message(const Message& message);
// Throws BadInput.
Message decode_message(std::string_view bytes);

} // namespace wallkick
