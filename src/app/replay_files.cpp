// Replays as files.
#include "commands.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/posix/files.hpp"
#include "wallkick/replay/format.hpp"
#include "wallkick/store/records.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

// The flag in a file is only a claim; this is what it claims.
bool has_standard_start(const Header& header) {
    return header.ranked && header.setup == standard_game(mode_of(header).name, header.setup.seed).setup;
}

} // namespace

Recording open_replay(const std::string& path) {
    try {
        return Recording(decode_replay(read_file(path, most_replay_bytes)));
    } catch (const BadInput& error) {
        throw std::runtime_error(fmt::format("{} is not a valid replay: {}", path, error.what()));
    }
}

void verify_replay(const std::string& path) {
    const Recording recording = open_replay(path);
    const Header& header = recording.header;
    Technique technique;
    technique.update(recording.sides.front());
    const Summary summary = summarize(recording, technique.total());

    std::vector<Figure> figures{{"Mode", std::string(mode_of(header).title)},
                                {"Ranked", has_standard_start(header) ? "yes" : "no"},
                                {"Seed", std::to_string(header.setup.seed)},
                                {"Outcome", summary.outcome}};
    if (recording.versus())
        figures.push_back({"Opponent", summary.opponent});
    for (const auto& more : {main_figures(summary), clear_figures(recording.game().stats())})
        figures.insert(figures.end(), more.begin(), more.end());
    fmt::print("Valid replay\n");
    for (const Figure& figure : figures)
        fmt::print("{:<20}{}\n", figure.label, figure.value);
}

void export_game(Store& store, const Options& options) {
    const auto latest = recent_games(store, "", 1);
    if (latest.empty())
        throw std::runtime_error("there are no stored games");
    create_file(options.file, encode_replay(load_replay(store, options.game.value_or(latest.front().id))));
}

} // namespace wallkick
