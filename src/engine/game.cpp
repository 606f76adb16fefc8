// The life of a piece: it enters, settles after each move, and locks.
#include "wallkick/engine/game.hpp"

#include <bit>

namespace wallkick {

constexpr int most_dig_rows = 9;
constexpr int lines_a_level = 10;

Game::Game(const Setup& setup)
    : rules_(setup.rules), matrix_(setup.matrix), dealer_(setup), garbage_(setup.seed), held_(setup.hold) {
    stats_.level = rules_.level;
    matrix_.remove(board().full_rows());
    if (!refill_dig_rows())
        lose(Outcome::TopOut);
    if (!over())
        spawn_next();
}

void Game::place(Placement placement) {
    piece_ = placement.piece;
    spin_ = rules_.spins ? placement.spin : Spin::None;
    lock_piece();
    advance_to(now_);
}

void Game::spawn_next() {
    spawn_at_ = never;
    hold_spent_ = false;
    enter(dealer_.deal());
}

void Game::enter(Shape shape) {
    piece_ = spawn(board(), shape);
    if (!piece_) {
        lose(Outcome::BlockOut);
        if (over())
            return;
        piece_ = spawn(board(), shape);
    }
    spin_ = Spin::None;
    lock_timer_ = LockTimer(rules_.lock_down, lock_delay_at(rules_, stats_.level));
    settle(false);
    restart_gravity();
}

void Game::settle(bool moved) {
    if (sinks_at_once())
        descend(board_height, at_20g() ? 0 : 1);
    const bool was_resting = resting_;
    resting_ = resting(board(), *piece_);
    // Classic gravity never restarts, or stepping on and off a ledge would put off the lock for ever.
    if (was_resting && !resting_ && rules_.lock_down != LockDown::Classic)
        restart_gravity();
    lock_timer_.update(now_, bottom_of(*piece_), resting_, moved);
}

void Game::lock_piece() {
    const Piece piece = *piece_;
    piece_.reset();
    last_lock_ = {.tick = now_, .piece = piece, .clear = {}, .under_roof = under_roof(board(), piece)};

    Board after = board();
    const RowSet rows = last_lock_.cleared_rows = lock(after, piece);
    for (const Point cell : cells_of(piece))
        matrix_.fill(cell, mino_of(piece.shape));
    matrix_.remove(rows);
    last_lock_.dug = std::popcount(rows & ((RowSet{1} << dig_rows_) - 1));
    last_lock_.clear = judge(streak_, std::popcount(rows), spin_, rows != 0 && after == Board{});
    count(last_lock_.clear);

    if (goal_reached())
        end(Outcome::Won);
    else if (locks_out(piece))
        lose(Outcome::LockOut);
    else if (!exchange_garbage() || !refill_dig_rows())
        lose(Outcome::TopOut);
    if (!over())
        spawn_at_ = now_ + rules_.entry_delay + (rows != 0 ? rules_.clear_delay : 0);
}

void Game::count(const Clear& clear) {
    last_lock_.points = points_for(clear, stats_.level);
    dig_rows_ -= last_lock_.dug;

    stats_.score += last_lock_.points;
    stats_.pieces += 1;
    stats_.lines += clear.lines;
    stats_.dug += last_lock_.dug;
    stats_.attack += attack_for(clear);
    stats_.longest_combo = std::max(stats_.longest_combo, clear.combo);
    stats_.back_to_backs += int{clear.back_to_back};
    stats_.perfect_clears += int{clear.perfect};
    stats_.locks[index_of(clear.spin)][clear.lines] += 1;
    if (rules_.levelling == Levelling::Lines)
        stats_.level = std::max(stats_.level, std::min(1 + stats_.lines / lines_a_level, rules_.top_level));
}

bool Game::exchange_garbage() {
    last_lock_.sent = garbage_.cancel(attack_for(last_lock_.clear));
    return last_lock_.clear.lines > 0 || garbage_.rise(matrix_);
}

bool Game::refill_dig_rows() {
    if (rules_.goal != Goal::Garbage)
        return true;
    bool had_room = true;
    for (; dig_rows_ < std::min(most_dig_rows, rules_.goal_amount - stats_.dug); ++dig_rows_)
        had_room &= garbage_.rise_for_digging(matrix_);
    return had_room;
}

bool Game::goal_reached() const {
    return (rules_.goal == Goal::Lines && stats_.lines >= rules_.goal_amount) ||
           (rules_.goal == Goal::Garbage && stats_.dug >= rules_.goal_amount);
}

void Game::lose(Outcome how) {
    if (!rules_.forgiving())
        return end(how);
    matrix_ = {};
    dig_rows_ = 0;
}

void Game::end(Outcome how) {
    outcome_ = how;
    piece_.reset();
}

std::uint64_t Game::digest() const {
    Hash hash;
    hash.add(now_, outcome_, stats_.score, stats_.level, stats_.pieces, stats_.lines, stats_.attack);
    hash.add(streak_.combo, streak_.back_to_back, incoming(), dealt(), preview(0), held_ ? index_of(*held_) + 1 : 0);
    if (piece_)
        hash.add(piece_->shape, piece_->facing, piece_->x, piece_->y);
    for (const Row row : board().rows)
        hash.add(row);
    return hash.value;
}

} // namespace wallkick
