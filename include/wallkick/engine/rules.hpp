// Everything that makes one kind of game differ from another, and a player's handling.
#pragma once

#include "wallkick/engine/field.hpp"
#include "wallkick/engine/types.hpp"

namespace wallkick {

constexpr int most_previews = 6;
// Any game ends here, which keeps ticks far from overflow.
constexpr Tick longest_game = 14 * 24 * 3600 * 1000;

enum class Randomizer : std::uint8_t { Bag, Uniform };
enum class Gravity : std::uint8_t { ByLevel, None, Instant };
enum class LockDown : std::uint8_t { Extended, Infinite, Step, Classic, Manual };
enum class Levelling : std::uint8_t { Fixed, Lines, Time };
enum class Goal : std::uint8_t { None, Lines, Seconds, Garbage };

struct Rules {
    Randomizer randomizer = Randomizer::Bag;
    int previews = 5;
    bool hold = true;
    bool ghost = true;
    bool kicks = true;
    bool spins = true;
    Gravity gravity = Gravity::ByLevel;
    int level = 1;
    Levelling levelling = Levelling::Fixed;
    int top_level = 9999;
    LockDown lock_down = LockDown::Extended;
    int lock_delay = 500; // ms, like the other delays
    int lock_delay_cut = 0;
    int entry_delay = 0;
    int clear_delay = 0;
    Goal goal = Goal::None;
    int goal_amount = 40;

    // With nothing to hurry the player, a full well is emptied instead of ending the game.
    constexpr bool forgiving() const { return gravity == Gravity::None && lock_down == LockDown::Manual; }

    bool operator==(const Rules&) const = default;
};

constexpr int instant_soft_drop = 0;

struct Handling {
    int das = 167;
    int arr = 33;
    int soft_drop = 20; // times gravity
    int round_trip = 0; // ms; lengthens the time in which a late hard drop is ignored
    bool operator==(const Handling&) const = default;
};

// The order of both tables is part of the replay format: add at the end only.
std::span<const Field<Rules>> rule_fields();
std::span<const Field<Handling>> handling_fields();

// Microseconds a row; 0 is 20G.
int fall_interval(int level);
Tick lock_delay_at(const Rules& rules, int level);

} // namespace wallkick
