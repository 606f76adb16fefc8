#include "wallkick/play/modes.hpp"

#include "wallkick/engine/text.hpp"

namespace wallkick {
namespace {

constexpr Rules sprint_rules{.goal = Goal::Lines, .goal_amount = 40};
constexpr std::size_t solo_count = 9;

constexpr std::array modes{
    Mode{"marathon",
         "Marathon",
         "Clear 150 lines as the pace rises. The highest score wins.",
         Ranking::Score,
         {.levelling = Levelling::Lines, .top_level = 15, .clear_delay = 200, .goal = Goal::Lines, .goal_amount = 150}},
    Mode{"sprint", "Sprint", "Clear 40 lines as fast as you can.", Ranking::Time, sprint_rules},
    Mode{"ultra",
         "Ultra",
         "Score as much as you can in two minutes.",
         Ranking::Score,
         {.goal = Goal::Seconds, .goal_amount = 120}},
    Mode{"dig",
         "Dig",
         "Dig through 18 rows of garbage as fast as you can.",
         Ranking::Time,
         {.goal = Goal::Garbage, .goal_amount = 18}},
    Mode{"endless",
         "Endless",
         "A Marathon that goes on until you top out.",
         Ranking::Score,
         {.levelling = Levelling::Lines, .clear_delay = 200}},
    Mode{"master",
         "Master",
         "150 lines with instant gravity and a shrinking lock delay.",
         Ranking::Score,
         {.gravity = Gravity::Instant,
          .levelling = Levelling::Lines,
          .top_level = 15,
          .lock_delay_cut = 50,
          .entry_delay = 200,
          .clear_delay = 200,
          .goal = Goal::Lines,
          .goal_amount = 150}},
    Mode{"classic",
         "Classic",
         "The old way: random pieces, one preview, no hold, ghost or kicks.",
         Ranking::Score,
         {.randomizer = Randomizer::Uniform,
          .previews = 1,
          .hold = false,
          .ghost = false,
          .kicks = false,
          .spins = false,
          .levelling = Levelling::Lines,
          .top_level = 15,
          .lock_down = LockDown::Classic,
          .clear_delay = 200}},
    Mode{"zen",
         "Zen",
         "No gravity, no end. Undo, redo and hints.",
         Ranking::None,
         {.gravity = Gravity::None, .lock_down = LockDown::Manual}},
    Mode{"custom", "Custom", "Set every rule yourself.", Ranking::None, {}},
    Mode{"versus", "Versus", "Outlast an opponent. First to three.", Ranking::None, {.levelling = Levelling::Time}},
    Mode{"daily", "Daily Sprint", "40 lines, with the same pieces for everyone today.", Ranking::Time, sprint_rules},
    Mode{"drill", "Drill", "Learn kicks, spins and perfect clears, one position at a time.", Ranking::None, {}},
};

} // namespace

std::span<const Mode> all_modes() {
    return modes;
}

std::span<const Mode> solo_modes() {
    return all_modes().first(solo_count);
}

const Mode* find_mode(std::string_view name) {
    const auto found = std::ranges::find(modes, lower_case(name), &Mode::name);
    return found == modes.end() ? nullptr : &*found;
}

const Mode& mode_of(const Header& header) {
    const Mode* const mode = find_mode(header.mode);
    return mode != nullptr ? *mode : *find_mode("custom");
}

Header standard_game(std::string_view mode, std::uint64_t seed) {
    const Mode& found = *find_mode(mode);
    return {.mode = std::string(found.name),
            .ranked = found.ranking != Ranking::None,
            .setup = {.rules = found.rules, .seed = seed}};
}

void start_at_level(Header& header, int level) {
    header.ranked &= level == header.setup.rules.level;
    header.setup.rules.level = level;
}

Header daily_game(const std::string& day) {
    Header header = standard_game("daily", hash_of(day));
    header.detail = day;
    return header;
}

Header versus_game(std::string opponent, std::string own_name, std::string other_name, std::uint64_t seed) {
    Header header = standard_game("versus", seed);
    header.detail = std::move(opponent);
    header.seats = {{std::move(own_name)}, {std::move(other_name)}};
    return header;
}

std::optional<int> cpu_level(const Header& header) {
    for (int level = 1; level <= cpu_levels; ++level)
        if (header.seats.size() == 2 && header.detail == std::to_string(level))
            return level;
    return std::nullopt;
}

bool resumable(const Header& header) {
    return header.seats.size() == 1 || cpu_level(header);
}

} // namespace wallkick
