#include "wallkick/play/session.hpp"

namespace wallkick {

Session::Session(Recording recording) : recording_(std::move(recording)), last_key_(game().now()) {
    for (std::size_t seat = 0; seat < recording_.sides.size(); ++seat)
        delivered_[seat] = recording_.sides[seat].landings().size();
    technique_.update(timeline());
}

void Session::set_driver(std::shared_ptr<Driver> driver) {
    driver_ = std::move(driver);
    driver_->reset();
}

void Session::apply(Action action) {
    if (finished())
        return;
    last_key_ = game().now();
    own().apply({action});
    after_change();
}

void Session::release_keys() {
    if (game().keys_down() && !finished())
        own().apply({Action::ReleaseAll});
}

void Session::set_handling(const Handling& handling) {
    std::size_t action = index_of(Action::SetDas);
    for (const auto& field : handling_fields()) {
        const int value = std::clamp(field.get(handling), field.min, field.max);
        if (value != field.get(game().handling()) && !finished())
            own().apply({static_cast<Action>(action), static_cast<std::uint16_t>(value)});
        ++action;
    }
}

void Session::advance_to(Tick tick) {
    if (finished())
        return;
    own().advance_to(tick);
    if (driver_) {
        recording_.sides.back().advance_to(tick);
        drive();
    }
    after_change();
}

void Session::drive() {
    Timeline& side = recording_.sides.back();
    if (side.game().over() || finished())
        return;
    if (const auto action = driver_->poll(side.game()))
        side.apply({*action});
    if (!driver_->failure().empty())
        side.apply({Action::Resign});
}

Tick Session::next_deadline() const {
    if (finished())
        return never;
    const Game& other = recording_.sides.back().game();
    // A verdict needs the survivor to get past the tick at which the other ended.
    if (other.over())
        return other.now() + 1;
    if (!driver_)
        return game().next_deadline();
    if (game().over())
        return game().now() + 1;
    return std::min({game().next_deadline(), other.next_deadline(), driver_->next_poll(other)});
}

void Session::follow_opponent(const Stream& update) {
    recording_.sides.back().follow(update);
    after_change();
}

void Session::forfeit_opponent() {
    recording_.sides.back().apply({Action::Resign});
}

void Session::after_change() {
    technique_.update(timeline());
    if (!recording_.versus())
        return;
    for (std::size_t seat = 0; seat < 2; ++seat) {
        // A remote opponent's own process records what reaches them.
        const bool receiver_is_here = seat == 1 || driver_;
        const auto& landings = recording_.sides[seat].landings();
        for (; delivered_[seat] < landings.size(); ++delivered_[seat])
            if (const std::uint8_t sent = landings[delivered_[seat]].sent; sent > 0 && receiver_is_here)
                recording_.sides[1 - seat].apply({Action::Garbage, sent});
    }
}

void Session::cut(std::size_t seat, Mark mark) {
    recording_.sides[seat].cut(mark);
    delivered_[seat] = recording_.sides[seat].landings().size();
    last_key_ = std::min(last_key_, mark.tick);
    technique_.update(timeline());
}

void Session::rewind(Tick tick) {
    tick = std::max(tick, last_key_);
    for (std::size_t seat = 0; seat < (driver_ ? recording_.sides.size() : 1); ++seat)
        cut(seat, recording_.sides[seat].mark_at(tick));
    if (driver_)
        driver_->reset();
}

bool Session::undo() {
    const std::size_t pieces = timeline().landings().size();
    if (pieces == 0)
        return false;
    if (pieces != pieces_after_undo_)
        undone_.clear();
    cut(0, timeline().mark_after(pieces));
    const Mark start = timeline().mark_after(pieces - 1);
    const auto& inputs = timeline().inputs();
    undone_.push_back({start.inputs, {inputs.begin() + start.inputs, inputs.end()}, game().now(), game().digest()});
    cut(0, start);
    pieces_after_undo_ = timeline().landings().size();
    release_keys();
    return true;
}

bool Session::redo() {
    if (undone_.empty() || timeline().landings().size() != pieces_after_undo_)
        return false;
    own().follow(undone_.back());
    undone_.pop_back();
    pieces_after_undo_ = timeline().landings().size();
    last_key_ = game().now();
    release_keys();
    after_change();
    return true;
}

} // namespace wallkick
