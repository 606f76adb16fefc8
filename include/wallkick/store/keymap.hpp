// What the keys do in a game: one table, from which the presets, the file and the help all come.
#pragma once

#include "wallkick/term/key.hpp"

#include <array>
#include <span>
#include <vector>

namespace wallkick {

// Up to HardDrop these match Action.
enum class Command : std::uint8_t {
    Left,
    Right,
    SoftDrop,
    WallLeft,
    WallRight,
    Floor,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Hold,
    HardDrop,
    Pause,
    Retry,
    Quit,
    Help,
    Undo,
    Redo,
    Hint,
    Fumen,
};

constexpr std::size_t command_count = static_cast<std::size_t>(Command::Fumen) + 1;
constexpr std::size_t most_keys_a_command = 8;

enum class Preset : std::uint8_t { Guideline, Wasd, Vi };

struct CommandInfo {
    Command command;
    std::string_view name; // in the settings file
    std::string_view label;
    std::array<std::string_view, 3> presets; // key names, joined by spaces
};

std::span<const CommandInfo> all_commands();
const CommandInfo& info_of(Command command);

// Ctrl-C, Ctrl-Z and Ctrl-L mean the same everywhere.
bool is_reserved(Chord chord);

class KeyMap {
public:
    explicit KeyMap(Preset preset);

    const std::vector<Chord>& of(Command command) const { return chords_[static_cast<std::size_t>(command)]; }
    std::optional<Command> owner(Chord chord) const;
    // By the key's label, else by its place on a US keyboard. A modifier that is itself bound does not modify.
    std::optional<Command> find(const Key& key) const;

    // Takes the key away from any other command.
    void bind(Command command, Chord chord);
    void clear(Command command) { chords_[static_cast<std::size_t>(command)].clear(); }

    bool operator==(const KeyMap&) const = default;

private:
    std::array<std::vector<Chord>, command_count> chords_;
};

} // namespace wallkick
