#include "wallkick/store/keymap.hpp"

#include <algorithm>

namespace wallkick {
namespace {

// clang-format off
constexpr std::array<CommandInfo, command_count> commands{{
    //                                                               guideline        wasd             vi
    {Command::Left,          "left",          "Move left",          {"Left",          "A",             "H Left"}},
    {Command::Right,         "right",         "Move right",         {"Right",         "D",             "L Right"}},
    {Command::SoftDrop,      "soft_drop",     "Soft drop",          {"Down",          "S",             "J Down"}},
    {Command::WallLeft,      "wall_left",     "To the left wall",   {", Shift+Left",  ",",             "0 ^ ,"}},
    {Command::WallRight,     "wall_right",    "To the right wall",  {". Shift+Right", ".",             "$ ."}},
    {Command::Floor,         "floor",         "To the floor",       {"/ Shift+Down",  "/",             "G /"}},
    {Command::Clockwise,     "clockwise",     "Turn clockwise",     {"X Up",          "K Right",       "K X Up"}},
    {Command::Anticlockwise, "anticlockwise", "Turn anticlockwise", {"Z",             "J Left",        "Z"}},
    {Command::HalfTurn,      "half_turn",     "Half turn",          {"A",             "L Up",          "A"}},
    {Command::Hold,          "hold",          "Hold",               {"C",             "C Down",        "C"}},
    {Command::HardDrop,      "hard_drop",     "Hard drop",          {"Space",         "Space W",       "Space"}},
    {Command::Pause,         "pause",         "Pause",              {"P Esc",         "P Esc",         "P Esc"}},
    {Command::Retry,         "retry",         "Retry",              {"R",             "R",             "R"}},
    {Command::Quit,          "quit",          "Quit",               {"Q",             "Q",             "Q"}},
    {Command::Help,          "help",          "Key help",           {"?",             "?",             "?"}},
    {Command::Undo,          "undo",          "Undo (practice)",    {"U",             "U",             "U"}},
    {Command::Redo,          "redo",          "Redo (practice)",    {"I Ctrl+Y",      "I Ctrl+Y",      "Ctrl+R"}},
    {Command::Hint,          "hint",          "Hint (practice)",    {"H",             "H",             "I"}},
    {Command::Fumen,         "fumen",         "Fumen (practice)",   {"F",             "F",             "F"}},
}};
// clang-format on

} // namespace

std::span<const CommandInfo> all_commands() {
    return commands;
}

const CommandInfo& info_of(Command command) {
    return commands[static_cast<std::size_t>(command)];
}

bool is_reserved(Chord chord) {
    return chord.ctrl && (chord.code == 'c' || chord.code == 'z' || chord.code == 'l');
}

KeyMap::KeyMap(Preset preset) {
    for (const CommandInfo& info : commands) {
        for (std::string_view names = info.presets[static_cast<std::size_t>(preset)]; !names.empty();) {
            const std::string_view name = names.substr(0, names.find(' '));
            bind(info.command, *parse_chord(name));
            names.remove_prefix(std::min(name.size() + 1, names.size()));
        }
    }
}

std::optional<Command> KeyMap::owner(Chord chord) const {
    for (const CommandInfo& info : commands)
        if (std::ranges::count(of(info.command), chord) > 0)
            return info.command;
    return std::nullopt;
}

std::optional<Command> KeyMap::find(const Key& key) const {
    Chord chord = key.chord;
    chord.shift = chord.shift && !owner({keys::shift});
    chord.ctrl = chord.ctrl && !owner({keys::ctrl});
    chord.alt = chord.alt && !owner({keys::alt});
    for (const char32_t code : {chord.code, key.us_code})
        for (const bool shift : {chord.shift, false})
            if (const auto command = owner({code, shift, chord.ctrl, chord.alt}))
                return command;
    return std::nullopt;
}

void KeyMap::bind(Command command, Chord chord) {
    for (auto& chords : chords_)
        std::erase(chords, chord);
    chords_[static_cast<std::size_t>(command)].push_back(chord);
}

} // namespace wallkick
