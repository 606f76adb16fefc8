#include "wallkick/term/key.hpp"

#include "wallkick/engine/text.hpp"

#include <array>

namespace wallkick {
namespace {

struct Named {
    char32_t code;
    std::string_view name;
};

// The first name of a key is the one that is shown.
constexpr auto named_keys = std::to_array<Named>({
    {keys::left, "Left"},     {keys::right, "Right"},    {keys::up, "Up"},
    {keys::down, "Down"},     {keys::space, "Space"},    {keys::enter, "Enter"},
    {keys::enter, "Return"},  {keys::escape, "Esc"},     {keys::escape, "Escape"},
    {keys::tab, "Tab"},       {keys::home, "Home"},      {keys::backspace, "Backspace"},
    {keys::end, "End"},       {keys::page_up, "PageUp"}, {keys::page_down, "PageDown"},
    {keys::insert, "Insert"}, {keys::del, "Delete"},     {keys::shift, "Shift"},
    {keys::ctrl, "Ctrl"},     {keys::alt, "Alt"},
});

constexpr char32_t function_keys = 12;

std::string code_name(char32_t code) {
    for (const Named& key : named_keys)
        if (key.code == code)
            return std::string(key.name);
    if (code >= keys::f1)
        return "F" + std::to_string(code - keys::f1 + 1);
    std::string character;
    append_utf8(character, code);
    return upper_case(character);
}

std::optional<char32_t> parse_code(std::string_view name) {
    for (const Named& key : named_keys)
        if (lower_case(key.name) == name)
            return key.code;
    for (char32_t code = keys::f1; code < keys::f1 + function_keys; ++code)
        if (lower_case(code_name(code)) == name)
            return code;
    const char32_t code = name.empty() ? 0 : take_utf8(name);
    return name.empty() && code >= ' ' && code != bad_character ? std::optional(code) : std::nullopt;
}

bool take_modifier(std::string_view& name, std::string_view modifier) {
    const std::size_t length = modifier.size();
    if (!name.starts_with(modifier) || name.size() < length + 2 || (name[length] != '+' && name[length] != '-'))
        return false;
    name.remove_prefix(length + 1);
    return true;
}

} // namespace

std::string chord_name(Chord chord) {
    return std::string(chord.ctrl ? "Ctrl+" : "") + (chord.alt ? "Alt+" : "") + (chord.shift ? "Shift+" : "") +
           code_name(chord.code);
}

std::optional<Chord> parse_chord(std::string_view name) {
    const std::string lower = lower_case(name);
    name = lower;
    Chord chord;
    for (int modifiers = 0; modifiers < 3; ++modifiers) {
        chord.ctrl |= take_modifier(name, "ctrl");
        chord.alt |= take_modifier(name, "alt");
        chord.shift |= take_modifier(name, "shift");
    }
    const auto code = parse_code(name);
    if (!code || (chord.shift && *code > ' ' && *code < keys::backspace))
        return std::nullopt;
    chord.code = *code;
    return chord;
}

} // namespace wallkick
