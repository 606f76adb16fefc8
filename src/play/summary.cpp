#include "wallkick/play/summary.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

std::string outcome_name(const Recording& recording) {
    constexpr std::array names{"unfinished", "won", "lost", "drawn"};
    const bool gave_up = recording.game().outcome() == Outcome::Resigned && !recording.versus();
    return gave_up ? "abandoned" : names[index_of(recording.verdict())];
}

std::optional<std::int64_t> merit_of(const Header& header, const Summary& summary) {
    const Ranking ranking = header.ranked ? mode_of(header).ranking : Ranking::None;
    if (ranking == Ranking::Time && summary.outcome == "won")
        return summary.time;
    if (ranking == Ranking::Score && (summary.outcome == "won" || summary.outcome == "lost"))
        return -summary.score;
    return std::nullopt;
}

double ratio(double amount, double per) {
    return per > 0 ? amount / per : 0;
}

} // namespace

Summary summarize(const Recording& recording, KeyCount keys, std::int64_t lost_time) {
    const Header& header = recording.header;
    const Stats& stats = recording.game().stats();
    Summary summary{.mode = header.mode,
                    .detail = header.detail,
                    .outcome = outcome_name(recording),
                    .time = recording.game().now() + (mode_of(header).ranking == Ranking::Time ? lost_time : 0),
                    .score = stats.score,
                    .lines = stats.lines,
                    .pieces = stats.pieces,
                    .attack = stats.attack,
                    .keys = keys};
    summary.merit = merit_of(header, summary);
    if (recording.versus()) {
        summary.opponent = header.seats.back().name;
        const auto seats = standings(recording);
        // A forfeit ends the match, whatever its score.
        const auto beaten = [&](std::size_t seat, Verdict verdict) {
            return recording.verdict() == verdict && (seats[1 - seat].wins >= wins_a_match ||
                                                      recording.sides[seat].game().outcome() == Outcome::Resigned);
        };
        if (beaten(0, Verdict::Lost) || beaten(1, Verdict::Won))
            summary.match_won = recording.verdict() == Verdict::Won;
    }
    return summary;
}

std::vector<Seat> standings(const Recording& recording) {
    std::vector<Seat> seats = recording.header.seats;
    seats.front().wins += int{recording.verdict() == Verdict::Won};
    seats.back().wins += int{recording.verdict() == Verdict::Lost};
    return seats;
}

std::string format_time(std::int64_t ms, bool exact) {
    const std::int64_t seconds = ms / 1000;
    const std::string whole = seconds < 3600
                                  ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
                                  : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return exact ? fmt::format("{}.{:03}", whole, ms % 1000) : whole;
}

std::string format_gap(std::int64_t ms) {
    return fmt::format("{:+.2f}", static_cast<double>(ms) / 1000);
}

std::string format_count(std::int64_t count) {
    return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", format_count(count / 1000), count % 1000);
}

std::string format_result(const Summary& summary) {
    const Mode* const mode = find_mode(summary.mode);
    const bool by_time = mode != nullptr && (mode->ranking == Ranking::Time || !summary.opponent.empty());
    return by_time ? format_time(summary.time) : format_count(summary.score);
}

double pieces_a_second(int pieces, std::int64_t ms) {
    return ratio(pieces * 1000.0, static_cast<double>(ms));
}

double attack_a_minute(int attack, std::int64_t ms) {
    return ratio(attack * 60000.0, static_cast<double>(ms));
}

std::string clear_name(Spin spin, int lines) {
    constexpr std::array plain{"", "Single", "Double", "Triple", "Quad"};
    constexpr std::array spun{"", " single", " double", " triple", " quad"};
    if (spin == Spin::None)
        return plain[lines];
    return std::string(spin == Spin::Mini ? "Mini T-spin" : "T-spin") + spun[lines];
}

std::vector<Figure> main_figures(const Summary& summary, bool with_finesse) {
    std::vector<Figure> figures{
        {"Time", format_time(summary.time)},
        {"Score", format_count(summary.score)},
        {"Lines", format_count(summary.lines)},
        {"Pieces", format_count(summary.pieces)},
        {"Pieces/second", fmt::format("{:.2f}", pieces_a_second(summary.pieces, summary.time))},
        {"Attack/minute", fmt::format("{:.1f}", attack_a_minute(summary.attack, summary.time))},
    };
    if (with_finesse) {
        figures.push_back({"Keys/piece", fmt::format("{:.2f}", ratio(summary.keys.keys, summary.pieces))});
        figures.push_back({"Finesse faults", format_count(summary.keys.faults)});
    }
    return figures;
}

std::vector<Figure> clear_figures(const Stats& stats) {
    std::vector<Figure> figures;
    const auto add = [&](const std::string& label, int count) {
        if (count > 0 && !label.empty())
            figures.push_back({label, format_count(count)});
    };
    for (const Spin spin : {Spin::None, Spin::Full, Spin::Mini})
        for (int lines = 0; lines <= 4; ++lines)
            add(clear_name(spin, lines), stats.locks[index_of(spin)][lines]);
    add("Back-to-back", stats.back_to_backs);
    add("Perfect clear", stats.perfect_clears);
    add("Longest combo", stats.longest_combo);
    return figures;
}

} // namespace wallkick
