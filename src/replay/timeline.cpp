#include "wallkick/replay/timeline.hpp"

#include "wallkick/engine/error.hpp"

namespace wallkick {
namespace {

constexpr std::size_t keyframe_gap = 1024;

// The tick from which an update differs from the inputs that it follows.
Tick first_tick(const Stream& update, const std::vector<TimedInput>& earlier) {
    const Tick first = update.inputs.empty() ? update.end : update.inputs.front().tick;
    if (update.keep > earlier.size() || (update.keep > 0 && first < earlier[update.keep - 1].tick))
        throw BadInput("its inputs are out of order");
    return first;
}

} // namespace

void Stream::merge(const Stream& update) {
    first_tick(update, inputs);
    inputs.resize(update.keep);
    inputs.insert(inputs.end(), update.inputs.begin(), update.inputs.end());
    end = update.end;
    digest = update.digest;
}

Timeline::Timeline(const Setup& setup) : game_(setup), keyframes_{game_} {}

void Timeline::apply(Input input) {
    if (game_.over())
        return;
    if (inputs_.size() + 1 == most_inputs)
        input = {Action::Resign};
    inputs_.push_back({game_.now(), input});
    game_.apply(input);
    note_landing();
    if (inputs_.size() % keyframe_gap == 0)
        keyframes_.push_back(game_);
}

void Timeline::advance_to(Tick tick) {
    while (game_.step_to(tick))
        note_landing();
}

void Timeline::note_landing() {
    if (game_.stats().pieces == std::ssize(landings_))
        return;
    const Lock& lock = game_.last_lock();
    const int progress = game_.rules().goal == Goal::Garbage ? lock.dug : lock.clear.lines;
    const bool open_road =
        !lock.under_roof && !game_.at_20g() && game_.board().height() + lock.clear.lines <= visible_height - 3;
    landings_.push_back(
        {now(), lock.piece, static_cast<std::uint8_t>(progress), static_cast<std::uint8_t>(lock.sent), open_road});
}

Mark Timeline::mark_at(Tick tick) const {
    const auto later = std::ranges::upper_bound(inputs_, tick, {}, &TimedInput::tick);
    return {static_cast<std::uint32_t>(later - inputs_.begin()), std::min(tick, game_.now())};
}

Game Timeline::game_at(Mark mark) const {
    Game game = keyframes_[mark.inputs / keyframe_gap];
    for (std::size_t i = mark.inputs / keyframe_gap * keyframe_gap; i < mark.inputs; ++i) {
        game.advance_to(inputs_[i].tick);
        game.apply(inputs_[i].input);
    }
    game.advance_to(mark.tick);
    return game;
}

void Timeline::cut(Mark mark) {
    game_ = game_at(mark);
    inputs_.resize(mark.inputs);
    landings_.resize(game_.stats().pieces);
    keyframes_.resize(mark.inputs / keyframe_gap + 1, game_);
    cuts_.push_back(mark.inputs);
}

Stream Timeline::since(Cursor& cursor) const {
    std::size_t keep = cursor.inputs;
    for (std::size_t i = cursor.cuts; i < cuts_.size(); ++i)
        keep = std::min<std::size_t>(keep, cuts_[i]);
    cursor = {inputs_.size(), cuts_.size()};
    return {keep, {inputs_.begin() + static_cast<std::ptrdiff_t>(keep), inputs_.end()}, game_.now(), game_.digest()};
}

void Timeline::follow(const Stream& update) {
    const Tick first = first_tick(update, inputs_);
    if (update.keep < inputs_.size() || first < game_.now())
        cut({static_cast<std::uint32_t>(update.keep), update.keep == 0 ? 0 : inputs_[update.keep - 1].tick});
    for (const auto& [tick, input] : update.inputs) {
        advance_to(tick);
        if (game_.over())
            throw BadInput("it has inputs after the end of the game");
        apply(input);
    }
    advance_to(update.end);
    if (game_.now() != update.end || game_.digest() != update.digest)
        throw BadInput("its inputs do not lead to the result that it claims");
}

} // namespace wallkick
