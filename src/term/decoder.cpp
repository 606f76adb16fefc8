#include "wallkick/term/decoder.hpp"

#include "sequences.hpp"
#include "wallkick/engine/text.hpp"

#include <utility>

namespace wallkick {
namespace {

constexpr char escape = '\x1b';
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t longest_sequence = 128;
// After this much silence, a string or a paste whose end never came stops swallowing keys.
constexpr Millis abandoned_after = 1000;
constexpr Millis paste_abandoned_after = 15'000; // longer than an everyday stall

} // namespace

std::vector<Decoded> Decoder::feed(std::string_view bytes, Millis now) {
    const bool open_ended = state_ == State::Paste || state_ == State::String || state_ == State::EscapeSent;
    if (open_ended && now - last_byte_ > (state_ == State::Paste ? paste_abandoned_after : abandoned_after))
        state_ = State::Ground;
    for (const char byte : bytes)
        step(byte);
    if (!bytes.empty() && !(state_ == State::Paste && bytes == status_answer))
        last_byte_ = now;
    if (now >= deadline()) {
        emit_plain(keys::escape);
        state_ = State::EscapeSent;
    }
    return std::exchange(out_, {});
}

void Decoder::step(char byte) {
    switch (state_) {
    case State::Ground: return ground(byte);
    case State::Escape: return after_escape(byte);
    // The Esc was part of a sequence after all. It cannot be recalled, but the rest need not become keys.
    case State::EscapeSent: return byte == '[' ? after_escape(byte) : ground(byte);
    case State::Character: return in_character(byte);
    case State::Csi:
    case State::Ss3: return in_sequence(byte);
    case State::ConsoleKey: state_ = State::Ground; return;
    case State::String:
    case State::Paste: return in_text(byte);
    }
}

void Decoder::ground(char byte) {
    state_ = State::Ground;
    pending_.clear();
    if (byte == escape)
        state_ = State::Escape;
    else
        in_character(byte);
}

void Decoder::after_escape(char byte) {
    if (byte == '[') {
        state_ = State::Csi;
    } else if (byte == 'O') {
        state_ = State::Ss3;
    } else if (byte == 'P' || byte == ']' || byte == '_') {
        state_ = State::String;
    } else {
        emit_plain(keys::escape);
        ground(byte);
    }
}

void Decoder::in_character(char byte) {
    if (!pending_.empty() && (byte & 0xc0) != 0x80)
        return ground(byte);
    pending_ += byte;
    state_ = pending_.size() < utf8_length(pending_.front()) ? State::Character : State::Ground;
    std::string_view bytes = pending_;
    if (const char32_t character = take_utf8(bytes); character != bad_character)
        emit_plain(character);
}

void Decoder::in_sequence(char byte) {
    if (byte < ' ' || byte > '~')
        return ground(byte);
    if (byte < '@') {
        if (pending_.size() < longest_sequence)
            pending_ += byte;
        return;
    }
    const bool ss3 = std::exchange(state_, State::Ground) == State::Ss3;
    if (byte == '~' && pending_ == "200")
        state_ = State::Paste;
    else if (byte == '[' && pending_.empty()) // the Linux console's F1 to F5 have one more byte
        state_ = State::ConsoleKey;
    else if (const auto decoded = decode_sequence(pending_, byte, ss3))
        out_.push_back(*decoded);
}

void Decoder::in_text(char byte) {
    if (state_ == State::String && pending_.ends_with(escape) && byte != '\\') {
        pending_.clear();
        return after_escape(byte);
    }
    if (pending_.size() >= paste_end.size())
        pending_.erase(0, 1);
    pending_ += byte;
    // A terminal may answer in the middle of a long paste.
    if (state_ == State::Paste && pending_.ends_with(status_answer))
        out_.emplace_back(Report{Report::Status});
    if (state_ == State::Paste ? pending_ == paste_end : byte == '\a' || pending_.ends_with("\x1b\\"))
        state_ = State::Ground;
}

void Decoder::emit_plain(char32_t character) {
    out_.emplace_back(decode_character(character));
}

} // namespace wallkick
