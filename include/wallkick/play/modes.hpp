// The modes: each is a row of data for the one engine.
#pragma once

#include "wallkick/bot/cpu.hpp"
#include "wallkick/replay/replay.hpp"

namespace wallkick {

enum class Ranking : std::uint8_t { None, Score, Time };

struct Mode {
    std::string_view name;
    std::string_view title;
    std::string_view summary;
    Ranking ranking = Ranking::None;
    Rules rules;

    // Whether the clock is part of the contest: a pause then hides the stack, and a retry needs no second thought.
    constexpr bool timed() const { return ranking == Ranking::Time || rules.goal == Goal::Seconds; }
};

std::span<const Mode> all_modes();
// Those that one player can simply start.
std::span<const Mode> solo_modes();
// In any letter case. Null if there is none.
const Mode* find_mode(std::string_view name);
// A mode that this version does not know is shown as a custom game.
const Mode& mode_of(const Header& header);

constexpr int wins_a_match = 3;
constexpr int highest_start_level = 15;

// The mode as it is ranked.
Header standard_game(std::string_view mode, std::uint64_t seed);
// Any level but the mode's own makes the game practice.
void start_at_level(Header& header, int level);
// The same for everyone on that day, given as YYYY-MM-DD.
Header daily_game(const std::string& day);
// `opponent` is a CPU level, "bot" or "human".
Header versus_game(std::string opponent, std::string own_name, std::string other_name, std::uint64_t seed);
// Of the game's CPU opponent, if it has one.
std::optional<int> cpu_level(const Header& header);
// Another person, or an outside bot, cannot be brought back.
bool resumable(const Header& header);

} // namespace wallkick
