// A game's result in figures and in words, the same on screen, in the records and on the command line.
#pragma once

#include "wallkick/play/modes.hpp"
#include "wallkick/play/technique.hpp"
#include "wallkick/replay/recording.hpp"

namespace wallkick {

struct Summary {
    std::string mode{};
    std::string detail{};
    std::string opponent{};
    std::string outcome{}; // unfinished, won, lost, drawn or abandoned
    std::int64_t time = 0; // ms
    std::int64_t score = 0;
    int lines = 0;
    int pieces = 0;
    int attack = 0;
    KeyCount keys{};
    std::optional<std::int64_t> merit{}; // lower is better; only for a game that enters the ranking
    std::optional<bool> match_won{};     // only for the round that decides a match
};

// `lost_time` is added to a time that ranks.
Summary summarize(const Recording& recording, KeyCount keys, std::int64_t lost_time = 0);

// The match as it stands after this round.
std::vector<Seat> standings(const Recording& recording);

// 1:42, or 1:42.318 if exact.
std::string format_time(std::int64_t ms, bool exact = true);
// +0.42 or -1.10
std::string format_gap(std::int64_t ms);
// 12,400
std::string format_count(std::int64_t count);
// The time or the score, whichever the mode goes by.
std::string format_result(const Summary& summary);
double pieces_a_second(int pieces, std::int64_t ms);
double attack_a_minute(int attack, std::int64_t ms);

// "T-spin double"; empty for a lock that did nothing.
std::string clear_name(Spin spin, int lines);

struct Figure {
    std::string label;
    std::string value;
};

std::vector<Figure> main_figures(const Summary& summary, bool with_finesse = true);
// Clears by kind and the like, leaving out what did not happen.
std::vector<Figure> clear_figures(const Stats& stats);

} // namespace wallkick
