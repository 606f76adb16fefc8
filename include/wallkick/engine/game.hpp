// One player's game in time. A plain value: undo, seeking and rewinding are copies.
#pragma once

#include "wallkick/engine/dealer.hpp"
#include "wallkick/engine/garbage.hpp"
#include "wallkick/engine/input.hpp"
#include "wallkick/engine/lock_timer.hpp"
#include "wallkick/engine/moves.hpp"
#include "wallkick/engine/score.hpp"

namespace wallkick {

enum class Outcome : std::uint8_t { Playing, Won, BlockOut, LockOut, TopOut, Resigned };

// What one piece did when it locked.
struct Lock {
    RowSet cleared_rows = 0;
    Tick tick = 0;
    Piece piece;
    Clear clear;
    int points = 0; // without drop points
    int sent = 0;   // garbage lines, after cancelling
    int dug = 0;    // rows of the garbage goal
    bool under_roof = false;
};

struct Stats {
    std::int64_t score = 0;
    int level = 1;
    int pieces = 0;
    int lines = 0;
    int dug = 0;
    int attack = 0; // before cancelling
    int longest_combo = 0;
    int back_to_backs = 0;
    int perfect_clears = 0;
    std::array<std::array<int, 5>, 3> locks{}; // by Spin, then by lines
};

class Game {
public:
    explicit Game(const Setup& setup);

    // Acts now. The input must be valid(). Locks at most one piece.
    void apply(Input input);
    void apply(Action action) { apply(Input{action}); }
    // Locks the live piece at a placement that the caller knows it can reach. Gives no drop points.
    void place(Placement placement);

    // The result does not depend on how time is sliced. The clock stops when the game ends.
    void advance_to(Tick tick);
    // Runs one event that is due by `tick`, so locks at most one piece. False, with the clock at `tick`, if none is.
    bool step_to(Tick tick);
    // When something next happens unprompted.
    Tick next_deadline() const { return next_event().tick; }

    Tick now() const { return now_; }
    Outcome outcome() const { return outcome_; }
    bool over() const { return outcome_ != Outcome::Playing; }
    const Rules& rules() const { return rules_; }
    const Handling& handling() const { return handling_; }
    const Matrix& matrix() const { return matrix_; }
    const Board& board() const { return matrix_.board(); }
    // Nothing during a delay, and after the end.
    const std::optional<Piece>& piece() const { return piece_; }
    const std::optional<Shape>& held() const { return held_; }
    bool can_hold() const { return rules_.hold && !hold_spent_; }
    // 0 is the next piece. A player sees rules().previews of them.
    Shape preview(int ahead) const { return dealer_.peek(ahead); }
    // Pieces taken from the queue so far, the live and the held one included.
    unsigned dealt() const { return dealer_.dealt(); }
    int incoming() const { return garbage_.queued(); }
    const Streak& streak() const { return streak_; }
    const Stats& stats() const { return stats_; }
    // Meaningful once stats().pieces is above 0.
    const Lock& last_lock() const { return last_lock_; }
    bool at_20g() const;
    bool keys_down() const { return left_down_ || right_down_ || soft_dropping_; }
    // Whether a hard drop pressed at that tick was meant for a piece that has since locked by itself.
    bool drop_is_late(Tick pressed) const { return pressed < ignore_drops_until_; }
    // Part of the replay format.
    std::uint64_t digest() const;

private:
    struct Event {
        Tick tick = never;
        void (Game::*run)() = nullptr;
    };

    // game.cpp: the life of a piece
    void spawn_next();
    void enter(Shape shape);
    void settle(bool moved);
    void lock_piece();
    void count(const Clear& clear);
    bool exchange_garbage();
    bool refill_dig_rows();
    bool goal_reached() const;
    void lose(Outcome how);
    void end(Outcome how);

    // game_input.cpp
    void act(Action action);
    void press(int direction);
    void release(int direction);
    void set_soft_drop(bool down);
    void slide(int direction, int columns);
    void descend(int rows, int points_a_row);
    void turn(Turn way);
    void hold();

    // game_time.cpp
    Event next_event() const;
    Tick next_auto_shift() const;
    Tick next_fall() const;
    Tick next_level_up() const;
    void time_up() { end(Outcome::Won); }
    void level_up();
    void auto_shift();
    void fall();
    void lock_unprompted();
    void act_buffered();
    bool sinks_at_once() const;
    std::int64_t row_interval_us() const;
    void restart_gravity();

    Rules rules_;
    Handling handling_;
    Matrix matrix_;
    Dealer dealer_;
    Garbage garbage_;
    Streak streak_;
    Stats stats_;
    Lock last_lock_;
    Outcome outcome_ = Outcome::Playing;
    Tick now_ = 0;
    int dig_rows_ = 0; // in the well, always at its bottom

    std::optional<Piece> piece_;
    std::optional<Shape> held_;
    bool hold_spent_ = false;
    bool resting_ = false;
    Spin spin_ = Spin::None;
    LockTimer lock_timer_;
    std::int64_t next_fall_us_ = 0;
    Tick spawn_at_ = never;
    Tick ignore_drops_until_ = 0;

    bool left_down_ = false;
    bool right_down_ = false;
    bool soft_dropping_ = false;
    int direction_ = 0; // of auto-shift: -1, 0 or 1
    Tick shift_at_ = 0;
    std::array<Action, 16> buffer_{};
    int buffered_ = 0;
};

static_assert(std::is_trivially_copyable_v<Game>);

} // namespace wallkick
