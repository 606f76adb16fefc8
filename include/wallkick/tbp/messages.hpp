// The messages of the Tetris Bot Protocol, to and from their lines of JSON.
#pragma once

#include "wallkick/bot/situation.hpp"

#include <string>

namespace wallkick::tbp {

enum class Type : std::uint8_t {
    // To the bot
    Rules,
    Start,
    Suggest,
    Play,
    NewPiece,
    Stop,
    Quit,
    // From the bot
    Info,
    Ready,
    Error,
    Suggestion,
    Unknown,
};

struct Message {
    Type type = Type::Unknown;
    Situation situation{};          // Start
    bool seven_bag = true;          // Start: whether situation.drawn means anything
    Matrix colours{};               // Start, when writing: the board's cells
    int incoming = 0;               // Suggest: garbage lines that wait; our own addition, which other bots ignore
    std::vector<Placement> moves{}; // Suggestion, best first; Play has one
    Shape piece = Shape::I;         // NewPiece
    std::string text{};             // Info: the bot's name; Error: the reason
};

// With its line break.
std::string encode(const Message& message);
// A blank line is of Type::Unknown. Throws BadInput.
Message decode(std::string_view line);

// A placement in the protocol's own terms, for error messages.
std::string describe(Placement placement);

// Splits a stream into lines.
class LineReader {
public:
    // Takes what one read gives. False once the other side is gone.
    bool fill(int fd);
    // The next whole line. Throws BadInput if it is far longer than any message.
    std::optional<std::string> next();

private:
    std::string buffer_;
};

} // namespace wallkick::tbp
