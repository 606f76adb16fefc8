#include "wallkick/play/technique.hpp"

#include "wallkick/bot/finesse.hpp"

namespace wallkick {
namespace {

KeyCount count_keys(const Timeline& timeline, std::size_t piece) {
    const Landing& landing = timeline.landings()[piece];
    KeyCount count;
    std::vector<Action> actions;
    bool dropped = false;
    for (std::size_t i = timeline.mark_after(piece).inputs; i < landing.mark.inputs; ++i) {
        const Action action = timeline.inputs()[i].input.action;
        if (action > Action::PressDown)
            continue;
        ++count.keys;
        if (action == Action::Hold)
            actions.clear();
        // Keys typed ahead in a delay, past this piece's own drop, are the next piece's.
        dropped |= action == Action::HardDrop && !actions.empty();
        if (!dropped)
            actions.push_back(action);
    }
    count.faults =
        int{landing.open_road && finesse_cost(landing.piece.shape, actions) > std::ssize(finesse_keys(landing.piece))};
    return count;
}

} // namespace

void Technique::update(const Timeline& timeline) {
    const std::size_t pieces = timeline.landings().size();
    totals_.resize(std::min(totals_.size(), pieces));
    while (totals_.size() < pieces) {
        const KeyCount count = count_keys(timeline, totals_.size());
        totals_.push_back({total().keys + count.keys, total().faults + count.faults});
    }
}

std::vector<Tick> split_times(const Timeline& timeline) {
    constexpr int parts = 4;
    const int goal = timeline.game().rules().goal_amount;
    std::vector<Tick> splits;
    int progress = 0;
    for (const Landing& landing : timeline.landings()) {
        progress += landing.progress;
        while (std::ssize(splits) < std::min(progress * parts / goal, parts))
            splits.push_back(landing.mark.tick);
    }
    return splits;
}

} // namespace wallkick
