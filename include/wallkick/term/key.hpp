// Keys and their names.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wallkick {

// A character key's code is its character. The others lie beyond Unicode.
namespace keys {
constexpr char32_t tab = '\t', enter = '\r', escape = 0x1b, space = ' ', backspace = 0x7f;
constexpr char32_t up = 0x110000, down = up + 1, right = up + 2, left = up + 3;
constexpr char32_t home = up + 4, end = up + 5, page_up = up + 6, page_down = up + 7, insert = up + 8, del = up + 9;
constexpr char32_t shift = up + 10, ctrl = up + 11, alt = up + 12;
constexpr char32_t f1 = up + 16; // to f1 + 11
} // namespace keys

// What an action is bound to. Letters are small and never have `shift`: most terminals cannot tell it from Caps Lock.
struct Chord {
    char32_t code = 0;
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
    bool operator==(const Chord&) const = default;
};

enum class Stroke : std::uint8_t { Press, Repeat, Release };

struct Key {
    Chord chord;
    Stroke stroke = Stroke::Press;
    char32_t text = 0;     // what it would type, if anything
    char32_t us_code = 0;  // the key in this place on a US keyboard, where the terminal says that it differs
    char32_t identity = 0; // the same from press to release, whatever the modifiers do

    // Pressed or repeating, without Ctrl or Alt, by its label or by its place.
    bool is(char32_t code) const { return down() && !chord.ctrl && !chord.alt && names(code); }
    bool is_ctrl(char32_t code) const { return down() && chord.ctrl && names(code); }
    bool down() const { return stroke != Stroke::Release; }
    bool is_modifier() const { return chord.code >= keys::shift && chord.code <= keys::alt; }

private:
    bool names(char32_t code) const { return chord.code == code || (chord.code > 0x7f && us_code == code); }
};

// "Shift+Left", "Space", "Z"
std::string chord_name(Chord chord);
// In any letter case.
std::optional<Chord> parse_chord(std::string_view name);

} // namespace wallkick
