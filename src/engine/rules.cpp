#include "wallkick/engine/rules.hpp"

#include "wallkick/engine/input.hpp"

#include <algorithm>

namespace wallkick {
namespace {

using namespace std::string_view_literals;

constexpr std::array randomizer_names{"bag"sv, "random"sv};
constexpr std::array gravity_names{"level"sv, "none"sv, "20g"sv};
constexpr std::array levelling_names{"never"sv, "lines"sv, "time"sv};
constexpr std::array lock_down_names{"extended"sv, "infinite"sv, "step"sv, "classic"sv, "manual"sv};
constexpr std::array goal_names{"none"sv, "lines"sv, "seconds"sv, "garbage"sv};

constexpr std::array rule_table{
    choice_field<&Rules::randomizer>("pieces", "Shuffled bags of all seven, or any piece at any time",
                                     randomizer_names),
    number_field<&Rules::previews>("previews", "How many of the next pieces are shown", 0, most_previews),
    switch_field<&Rules::hold>("hold", "Whether a piece can be put aside"),
    switch_field<&Rules::ghost>("ghost", "Whether the landing place is shown"),
    switch_field<&Rules::kicks>("kicks", "Whether a blocked turn tries nearby places"),
    switch_field<&Rules::spins>("spins", "Whether T-spins score"),
    choice_field<&Rules::gravity>("gravity", "Set by the level, absent, or instant", gravity_names),
    number_field<&Rules::level>("level", "The first level; from 19 on gravity is 20G", 1, 20),
    choice_field<&Rules::levelling>("level_up", "Never, every 10 lines, or every 30 seconds", levelling_names),
    number_field<&Rules::top_level>("top_level", "Where levels stop", 1, 9999),
    choice_field<&Rules::lock_down>("lock_down", "What gives a landed piece more time", lock_down_names),
    number_field<&Rules::lock_delay>("lock_delay", "Milliseconds until a landed piece locks", 50, 10000, 50),
    number_field<&Rules::lock_delay_cut>("lock_delay_cut", "Percent of the lock delay lost by level 15", 0, 90, 5),
    number_field<&Rules::entry_delay>("entry_delay", "Milliseconds between pieces", 0, 2000, 50),
    number_field<&Rules::clear_delay>("clear_delay", "Milliseconds that a line clear adds", 0, 2000, 50),
    choice_field<&Rules::goal>("goal", "What ends the game in a win", goal_names),
    number_field<&Rules::goal_amount>("goal_amount", "How many lines, seconds or garbage rows", 1, 100000, 5),
};

constexpr std::array handling_table{
    number_field<&Handling::das>("das", "Milliseconds before a held key starts to repeat", 0, 1000, 5),
    number_field<&Handling::arr>("arr", "Milliseconds between repeats; 0 slides to the wall", 0, 500),
    number_field<&Handling::soft_drop>("soft_drop", "Speed of a held soft drop, times gravity; 0 is instant", 0, 100),
    number_field<&Handling::round_trip>("round_trip", "Milliseconds to the terminal and back", 0, 2000),
};

// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds.
constexpr std::array fall_intervals{1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882,
                                    64152,   42976,  28218,  18153,  11439,  7059,   4264,   2520,   1457};

} // namespace

std::span<const Field<Rules>> rule_fields() {
    return rule_table;
}

std::span<const Field<Handling>> handling_fields() {
    return handling_table;
}

int fall_interval(int level) {
    return level <= std::ssize(fall_intervals) ? fall_intervals[level - 1] : 0;
}

Tick lock_delay_at(const Rules& rules, int level) {
    constexpr int levels_to_15 = 14;
    const int gained = std::min(level - 1, levels_to_15);
    return rules.lock_delay - rules.lock_delay * rules.lock_delay_cut * gained / (100 * levels_to_15);
}

bool valid(Input input) {
    if (!carries_value(input.action))
        return input.value == 0;
    if (input.action >= Action::Garbage)
        return input.action == Action::Garbage && input.value >= 1 && input.value <= board_height;
    return handling_table[index_of(input.action) - index_of(Action::SetDas)].allows(input.value);
}

} // namespace wallkick
