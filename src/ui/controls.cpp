#include "wallkick/ui/controls.hpp"

#include <algorithm>
#include <utility>

namespace wallkick {
namespace {

static_assert(index_of(Command::HardDrop) == index_of(Action::HardDrop));

bool is_movement(Command command) {
    return command <= Command::SoftDrop;
}

Action press_of(Command command) {
    return static_cast<Action>(index_of(Action::PressLeft) + index_of(command));
}

Action release_of(Command command) {
    return static_cast<Action>(index_of(Action::ReleaseLeft) + index_of(command));
}

Intent single(Command command, Millis now) {
    return command <= Command::HardDrop ? Intent{static_cast<Action>(command), now} : Intent{command, now};
}

RepeatFilter::Policy policy_of(std::optional<Command> command) {
    if (command == Command::HardDrop)
        return RepeatFilter::Policy::Once;
    const bool repeats = !command || *command <= Command::Floor || command == Command::Undo || command == Command::Redo;
    return repeats ? RepeatFilter::Policy::Always : RepeatFilter::Policy::Twice;
}

} // namespace

std::vector<Intent> Controls::on_key(const Key& key, const KeyMap& map, bool releases, Millis now) {
    if (releases)
        return on_stroke(key, map.find(key), now);
    return key.down() ? on_tap(key, map.find(key), now) : std::vector<Intent>{};
}

std::vector<Intent> Controls::on_stroke(const Key& key, std::optional<Command> command, Millis now) {
    const auto held = std::ranges::find(held_, key.identity, &Held::identity);
    if (held != held_.end() && key.stroke == Stroke::Repeat)
        return {};
    std::vector<Intent> intents;
    // Also for a press: then the release got lost.
    if (held != held_.end()) {
        const Command released = held->command;
        held_.erase(held);
        if (std::ranges::count(held_, released, &Held::command) == 0)
            intents.push_back({release_of(released), now});
    }
    if (!command || !key.down())
        return intents;
    if (is_movement(*command)) {
        held_.push_back({key.identity, *command});
        intents.push_back({press_of(*command), now});
    } else if (key.stroke == Stroke::Press || command == Command::Undo || command == Command::Redo) {
        intents.push_back(single(*command, now));
    }
    return intents;
}

std::vector<Intent> Controls::on_tap(const Key& key, std::optional<Command> command, Millis now) {
    const auto decision = filter_.press(key.identity, policy_of(command), now);
    std::vector<Intent> intents(decision.earlier, {Action::HardDrop, std::exchange(last_tap_, now)});
    if (command && decision.acts)
        intents.push_back(single(*command, now));
    return intents;
}

std::vector<Intent> Controls::expire(Millis now) {
    return std::vector<Intent>(filter_.expire(now), {Action::HardDrop, last_tap_});
}

std::vector<Action> Controls::held() const {
    std::vector<Action> presses;
    for (const Held& key : held_)
        presses.push_back(press_of(key.command));
    return presses;
}

} // namespace wallkick
