#include "sequences.hpp"

#include "wallkick/engine/text.hpp"

#include <algorithm>
#include <array>

namespace wallkick {
namespace {

// "1103::122;5:3" is two parameters, of three and two fields. A missing field is 0.
using Parameters = std::array<std::array<char32_t, 3>, 2>;

constexpr unsigned shift_bit = 1, alt_bit = 2, ctrl_bit = 4, caps_lock_bit = 64;
constexpr unsigned desktop_bits = 8 | 16 | 32; // Super, Hyper and Meta

Parameters parse(std::string_view text) {
    Parameters parameters{};
    std::size_t parameter = 0;
    std::size_t field = 0;
    for (const char c : text) {
        if (c == ';') {
            ++parameter;
            field = 0;
        } else if (c == ':') {
            ++field;
        } else if (c >= '0' && c <= '9' && parameter < 2 && field < 3) {
            char32_t& value = parameters[parameter][field];
            value = std::min<char32_t>(value * 10 + (c - '0'), last_character);
        }
    }
    return parameters;
}

bool is_small_letter(char32_t code) {
    return code >= 'a' && code <= 'z';
}

char32_t letter_key(char final) {
    if (final >= 'A' && final <= 'D')
        return keys::up + (final - 'A');
    if (final >= 'P' && final <= 'S')
        return keys::f1 + (final - 'P');
    return final == 'H' ? keys::home : final == 'F' ? keys::end : 0;
}

char32_t tilde_key(char32_t number) {
    constexpr std::array<char32_t, 9> editing{
        0, keys::home, keys::insert, keys::del, keys::end, keys::page_up, keys::page_down, keys::home, keys::end};
    constexpr std::array<char32_t, 12> function{11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    if (number < editing.size())
        return editing[number];
    const auto* const found = std::ranges::find(function, number);
    return found == function.end() ? 0 : keys::f1 + static_cast<char32_t>(found - function.begin());
}

// The kitty protocol numbers keys without a character in Unicode's private use area.
char32_t kitty_key(char32_t number) {
    constexpr char32_t private_first = 57344, private_last = 63743, keypad_0 = 57399, left_shift = 57441;
    // The keypad is the same with Num Lock on (the first eleven) and off (the last ten).
    constexpr std::array<char32_t, 28> keypad{
        keys::insert, keys::end,   keys::down,   keys::page_down, keys::left,    0,
        keys::right,  keys::home,  keys::up,     keys::page_up,   keys::del,     '/',
        '*',          '-',         '+',          keys::enter,     '=',           ',',
        keys::left,   keys::right, keys::up,     keys::down,      keys::page_up, keys::page_down,
        keys::home,   keys::end,   keys::insert, keys::del};
    constexpr std::array<char32_t, 9> modifiers{keys::shift, keys::ctrl,  keys::alt,  0,        0,
                                                0,           keys::shift, keys::ctrl, keys::alt};
    if (number - keypad_0 < keypad.size())
        return keypad[number - keypad_0];
    if (number - left_shift < modifiers.size())
        return modifiers[number - left_shift];
    return number >= private_first && number <= private_last ? 0 : number;
}

void add_text(Key& key, const Parameters& parameters, unsigned modifiers) {
    const auto [label, shifted, us_code] = parameters[0];
    key.us_code = us_code;
    // Cyrillic layouts put their full stop on the slash key, having a letter on the US one.
    if (label == '.' && us_code == '/') {
        key.chord = {key.chord.shift ? U'?' : U'/', false, key.chord.ctrl, key.chord.alt};
        key.text = label;
        return;
    }
    if (key.chord.code < ' ' || key.chord.code == keys::backspace || key.chord.code > last_character)
        return;
    key.text = key.chord.shift && shifted != 0 ? shifted : key.chord.code;
    if (is_small_letter(key.text) && (modifiers & caps_lock_bit) != 0)
        key.text -= 'a' - 'A';
    if (key.chord.code < 0x80 && !is_small_letter(key.chord.code))
        key.chord.code = key.text;
    key.chord.shift = false;
}

std::optional<Decoded> decode_key(const Parameters& parameters, char final) {
    const char32_t number = parameters[0][0];
    const char32_t code = final == 'u' ? kitty_key(number) : final == '~' ? tilde_key(number) : letter_key(final);
    const unsigned modifiers = std::max<unsigned>(parameters[1][0], 1) - 1;
    const auto stroke = static_cast<Stroke>(std::clamp<unsigned>(parameters[1][1], 1, 3) - 1);
    if (code == 0 || ((modifiers & desktop_bits) != 0 && stroke != Stroke::Release))
        return std::nullopt;

    Key key{{code}, stroke, 0, 0, final == 'u' ? number : code};
    if (!key.is_modifier())
        key.chord = {code, (modifiers & shift_bit) != 0, (modifiers & ctrl_bit) != 0, (modifiers & alt_bit) != 0};
    if (final == 'u')
        add_text(key, parameters, modifiers);
    return key;
}

} // namespace

std::optional<Decoded> decode_sequence(std::string_view parameters, char final, bool ss3) {
    const Parameters numbers = parse(parameters);
    if (ss3)
        return final == 'M' ? decode_character(keys::enter) : decode_key({}, final);
    if (parameters.starts_with('?')) {
        if (final == 'u')
            return Report{Report::KeyboardFlags, static_cast<int>(numbers[0][0])};
        return final == 'c' ? std::optional<Decoded>(Report{Report::Attributes}) : std::nullopt;
    }
    if (parameters.find_first_not_of("0123456789:;") != std::string_view::npos)
        return std::nullopt;
    if (final >= 'a' && final <= 'd' && parameters.empty()) // rxvt's shifted arrows
        return decode_key({{{1}, {1 + shift_bit}}}, static_cast<char>(final - 'a' + 'A'));
    switch (final) {
    case 'n': return Report{Report::Status};
    case 'R': return Report{Report::CursorColumn, static_cast<int>(numbers[1][0])};
    case 'I': return Report{Report::FocusIn};
    case 'O': return Report{Report::FocusOut};
    default: return decode_key(numbers, final);
    }
}

Key decode_character(char32_t character) {
    Key key{{character}};
    if (character == '\n')
        key.chord.code = keys::enter;
    else if (character == '\b')
        key.chord.code = keys::backspace;
    else if (character >= 'A' && character <= 'Z')
        key.chord.code += 'a' - 'A';
    else if (character < ' ' && character != keys::tab && character != keys::enter && character != keys::escape)
        key.chord = {character == 0 ? ' ' : character + (character <= 26 ? 'a' - 1 : '@'), false, true};
    key.text = character >= ' ' && character != keys::backspace ? character : 0;
    key.identity = key.chord.code;
    return key;
}

} // namespace wallkick
