#include "wallkick/play/drills.hpp"

#include "wallkick/engine/notation.hpp"
#include "wallkick/play/summary.hpp"

#include <fmt/core.h>

namespace wallkick {

std::string goal_of(const Drill& drill) {
    if (drill.lines == 0)
        return "Perfect clear";
    if (drill.spin != Spin::None)
        return clear_name(drill.spin, drill.lines);
    return fmt::format("Clear {} line{}", drill.lines, drill.lines == 1 ? "" : "s");
}

Header drill_game(const Drill& drill) {
    Header header = standard_game("zen", 0);
    header.mode = "drill";
    header.detail = drill.name;
    header.setup.rules.hold = false;
    header.setup.rules.previews = static_cast<int>(drill.queue.size()) - 1;
    header.setup.matrix = parse_rows(drill.board);
    header.setup.queue = parse_queue(drill.queue);
    return header;
}

Verdict judge_drill(const Drill& drill, const Game& game) {
    const Clear& clear = game.last_lock().clear;
    if (drill.lines == 0 && clear.perfect)
        return Verdict::Won;
    if (game.stats().pieces < std::ssize(drill.queue))
        return Verdict::Open;
    return drill.lines > 0 && clear.lines == drill.lines && clear.spin == drill.spin ? Verdict::Won : Verdict::Lost;
}

Recording solution_of(const Drill& drill) {
    constexpr std::string_view letters = "<>vxz!";
    constexpr std::array actions{Action::Left,      Action::Right,         Action::Floor,
                                 Action::Clockwise, Action::Anticlockwise, Action::HardDrop};
    Recording recording(drill_game(drill));
    Timeline& timeline = recording.sides.front();
    for (const char letter : drill.solution) {
        timeline.advance_to(timeline.game().now() + (letter == '<' || letter == '>' ? 250 : 700));
        timeline.apply({actions.at(letters.find(letter))});
    }
    return recording;
}

} // namespace wallkick
