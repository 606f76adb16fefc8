// What each input does to a game.
#include "wallkick/engine/game.hpp"

#include <utility>

namespace wallkick {

void Game::apply(Input input) {
    if (over())
        return;
    switch (input.action) {
    case Action::PressLeft: press(-1); break;
    case Action::PressRight: press(1); break;
    case Action::PressDown: set_soft_drop(true); break;
    case Action::ReleaseLeft: release(-1); break;
    case Action::ReleaseRight: release(1); break;
    case Action::ReleaseDown: set_soft_drop(false); break;
    case Action::ReleaseAll:
        release(-1);
        release(1);
        set_soft_drop(false);
        break;
    case Action::Resign: end(Outcome::Resigned); break;
    case Action::SetDas: handling_.das = input.value; break;
    case Action::SetArr: handling_.arr = input.value; break;
    case Action::SetSoftDrop:
        set_soft_drop(false);
        handling_.soft_drop = input.value;
        break;
    case Action::SetRoundTrip: handling_.round_trip = input.value; break;
    case Action::Garbage: garbage_.receive(input.value); break;
    default: act(input.action);
    }
    advance_to(now_);
}

void Game::act(Action action) {
    if (action == Action::HardDrop && drop_is_late(now_))
        return;
    if (!piece_) {
        if (buffered_ < std::ssize(buffer_))
            buffer_[buffered_++] = action;
        return;
    }
    switch (action) {
    case Action::Left: return slide(-1, 1);
    case Action::Right: return slide(1, 1);
    case Action::WallLeft: return slide(-1, board_width);
    case Action::WallRight: return slide(1, board_width);
    case Action::Clockwise: return turn(Turn::Clockwise);
    case Action::Anticlockwise: return turn(Turn::Anticlockwise);
    case Action::HalfTurn: return turn(Turn::Half);
    case Action::Hold: return hold();
    case Action::HardDrop: descend(board_height, 2); return lock_piece();
    default:
        if (resting_)
            return;
        descend(action == Action::Floor ? board_height : 1, 1);
        settle(false);
        restart_gravity();
    }
}

void Game::press(int direction) {
    (direction < 0 ? left_down_ : right_down_) = true;
    direction_ = direction;
    shift_at_ = now_ + handling_.das;
    act(direction < 0 ? Action::Left : Action::Right);
}

void Game::release(int direction) {
    (direction < 0 ? left_down_ : right_down_) = false;
    if (direction_ != direction)
        return;
    // If the other key is still down, it takes over and charges anew.
    direction_ = int{right_down_} - int{left_down_};
    shift_at_ = now_ + handling_.das;
}

void Game::set_soft_drop(bool down) {
    if (std::exchange(soft_dropping_, down) == down)
        return;
    if (down)
        act(Action::Down);
    else if (!resting_)
        restart_gravity();
}

// However far it goes, this is one move for the lock timer.
void Game::slide(int direction, int columns) {
    int travelled = 0;
    for (; travelled < columns && fits(board(), moved(*piece_, direction, 0)); ++travelled) {
        piece_ = moved(*piece_, direction, 0);
        spin_ = Spin::None;
        if (sinks_at_once())
            descend(board_height, at_20g() ? 0 : 1);
    }
    if (travelled > 0)
        settle(true);
}

void Game::descend(int rows, int points_a_row) {
    for (; rows > 0 && !resting(board(), *piece_); --rows) {
        --piece_->y;
        spin_ = Spin::None;
        stats_.score += points_a_row;
    }
}

void Game::turn(Turn way) {
    const auto rotation = rotate(board(), *piece_, way, rules_.kicks);
    if (!rotation)
        return;
    piece_ = rotation->piece;
    spin_ = rules_.spins ? rotation->spin : Spin::None;
    settle(true);
}

void Game::hold() {
    if (!can_hold())
        return;
    hold_spent_ = true;
    const std::optional<Shape> returning = std::exchange(held_, piece_->shape);
    enter(returning ? *returning : dealer_.deal());
}

} // namespace wallkick
