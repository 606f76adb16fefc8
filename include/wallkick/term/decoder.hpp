// Turns a terminal's bytes into keys and answers, however they are split between reads.
// curses' getch cannot do this: it blocks on a lone Esc, tears a slow arrow apart, and knows no releases.
#pragma once

#include "wallkick/posix/clock.hpp"
#include "wallkick/term/key.hpp"

#include <variant>
#include <vector>

namespace wallkick {

constexpr std::string_view status_query = "\x1b[5n";
constexpr std::string_view status_answer = "\x1b[0n";

struct Report {
    enum Kind : std::uint8_t { Status, Attributes, KeyboardFlags, CursorColumn, FocusIn, FocusOut };
    Kind kind = Status;
    int value = 0;
};

using Decoded = std::variant<Key, Report>;

class Decoder {
public:
    explicit Decoder(Millis escape_wait) : escape_wait_(escape_wait) {}

    // Call with no bytes, too, once deadline() has come. Pasted text gives nothing.
    std::vector<Decoded> feed(std::string_view bytes, Millis now);
    // Only a bare Esc is ever timed out; a sequence that has begun waits for its end.
    Millis deadline() const { return state_ == State::Escape ? last_byte_ + escape_wait_ : forever; }

private:
    enum class State : std::uint8_t { Ground, Escape, EscapeSent, Character, Csi, Ss3, ConsoleKey, String, Paste };

    void step(char byte);
    void ground(char byte);
    void after_escape(char byte);
    void in_character(char byte);
    void in_sequence(char byte);
    void in_text(char byte);
    void emit_plain(char32_t character);

    Millis escape_wait_;
    Millis last_byte_ = 0;
    State state_ = State::Ground;
    std::string pending_;
    std::vector<Decoded> out_;
};

} // namespace wallkick
