// What happens unprompted. Time jumps from event to event, so idle ticks cost nothing.
#include "wallkick/engine/game.hpp"

namespace wallkick {

constexpr Tick ticks_a_level = 30'000;
constexpr Tick late_drop_window = 50;
constexpr std::int64_t us_a_tick = 1000;

void Game::advance_to(Tick tick) {
    while (step_to(tick)) {
    }
}

bool Game::step_to(Tick tick) {
    if (over())
        return false;
    const Event event = next_event();
    now_ = std::max(now_, std::min(tick, event.tick));
    if (event.tick > now_)
        return false;
    (this->*event.run)();
    return true;
}

Game::Event Game::next_event() const {
    Event first;
    if (over())
        return first;
    // Of the events of one tick, the one named first runs first.
    const auto consider = [&](Tick tick, void (Game::*run)()) {
        if (std::max(tick, now_) < first.tick)
            first = {std::max(tick, now_), run};
    };
    consider(rules_.goal == Goal::Seconds ? rules_.goal_amount * 1000 : longest_game, &Game::time_up);
    consider(next_level_up(), &Game::level_up);
    consider(spawn_at_, &Game::spawn_next);
    if (!piece_)
        return first;
    // A piece that has used up its moves locks before auto-shift can give it another.
    consider(lock_timer_.spent() ? lock_timer_.deadline() : never, &Game::lock_unprompted);
    consider(next_auto_shift(), &Game::auto_shift);
    consider(next_fall(), &Game::fall);
    consider(lock_timer_.deadline(), &Game::lock_unprompted);
    consider(buffered_ > 0 ? now_ : never, &Game::act_buffered);
    return first;
}

Tick Game::next_auto_shift() const {
    return direction_ != 0 && fits(board(), moved(*piece_, direction_, 0)) ? shift_at_ : never;
}

Tick Game::next_fall() const {
    const bool pulled = rules_.gravity != Gravity::None || (soft_dropping_ && !resting_);
    if (!pulled || (resting_ && rules_.lock_down != LockDown::Classic))
        return never;
    return static_cast<Tick>((next_fall_us_ + us_a_tick - 1) / us_a_tick);
}

Tick Game::next_level_up() const {
    if (rules_.levelling != Levelling::Time || stats_.level >= rules_.top_level)
        return never;
    return (stats_.level - rules_.level + 1) * ticks_a_level;
}

void Game::level_up() {
    ++stats_.level;
    if (piece_)
        settle(false);
}

void Game::auto_shift() {
    shift_at_ = now_ + handling_.arr;
    slide(direction_, handling_.arr == 0 ? board_width : 1);
}

void Game::fall() {
    if (resting_)
        return lock_unprompted();
    descend(1, int{soft_dropping_});
    settle(false);
    next_fall_us_ += row_interval_us();
}

void Game::lock_unprompted() {
    lock_piece();
    ignore_drops_until_ = std::max(now_ + late_drop_window + handling_.round_trip, spawn_at_);
}

void Game::act_buffered() {
    const Action action = buffer_.front();
    std::copy(buffer_.begin() + 1, buffer_.end(), buffer_.begin());
    --buffered_;
    act(action);
}

bool Game::at_20g() const {
    return rules_.gravity == Gravity::Instant ||
           (rules_.gravity == Gravity::ByLevel && fall_interval(stats_.level) == 0);
}

bool Game::sinks_at_once() const {
    return at_20g() || (soft_dropping_ && handling_.soft_drop == instant_soft_drop);
}

std::int64_t Game::row_interval_us() const {
    // At least a tick, so that classic lock down at 20G still lets time pass.
    const std::int64_t natural = std::max<std::int64_t>(fall_interval(stats_.level), us_a_tick);
    return soft_dropping_ && !resting_ ? natural / std::max(handling_.soft_drop, 1) : natural;
}

void Game::restart_gravity() {
    next_fall_us_ = now_ * us_a_tick + row_interval_us();
}

} // namespace wallkick
