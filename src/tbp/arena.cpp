#include "wallkick/tbp/arena.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/posix/signals.hpp"
#include "wallkick/posix/wait.hpp"

#include <fmt/core.h>

#include <cmath>

namespace wallkick {
namespace {

// So many times its CPU time may pass on the clock before a pondering bot is asked anyway: it may be idle.
constexpr int ponder_slack = 10;

void wait_for(int fd, Millis deadline) {
    Wait wait;
    wait.for_reading(fd);
    wait.until(deadline);
    wait.block();
    Signals signals = take_signals();
    if (signals.suspend && !signals.terminate)
        signals = stop_job();
    if (signals.terminate)
        throw std::runtime_error("the match was interrupted");
}

// One bot, and its totals.
class Contestant {
public:
    Contestant(char letter, const std::string& command, int ponder_ms, Millis timeout)
        : letter_(letter), command_(command), ponder_ms_(ponder_ms), remote_(command, timeout) {}

    void greet() {
        await_answer();
        remote_.child().freeze();
        cpu_at_start_ = remote_.child().cpu_time();
    }

    void take_turn(Game& game) {
        remote_.child().thaw();
        // Told only now, so that the bot's work on it falls into its own turn.
        if (last_move_ && game.stats().pieces > 0)
            remote_.play(*last_move_);
        remote_.show(game);
        ponder();
        remote_.ask(game.incoming());
        await_answer();
        remote_.child().freeze();
        cpu_ms_ = cpu_used();
        if (remote_.moves().empty())
            return game.apply(Action::Resign);
        place(game, remote_.moves().front());
    }

    std::string title() const {
        return fmt::format("{} {}", letter_, excerpt(remote_.name().empty() ? command_ : remote_.name()));
    }

    std::string totals() const {
        const double pieces = std::max(pieces_, 1);
        const std::string cpu =
            cpu_ms_ ? fmt::format("{:.2f} ms of CPU a piece", *cpu_ms_ / pieces) : "CPU time unknown";
        return fmt::format("{} pieces, {:.3f} attack a piece, {}", pieces_, attack_ / pieces, cpu);
    }

private:
    void await_answer() {
        for (remote_.pump(); remote_.busy(); remote_.pump())
            wait_for(remote_.child().output(), remote_.next_pump());
    }

    std::optional<double> cpu_used() const {
        const auto now = remote_.child().cpu_time();
        return now && cpu_at_start_ ? std::optional(*now - *cpu_at_start_) : std::nullopt;
    }

    // Another process's CPU clock moves in steps, so what one turn overruns comes off the next.
    void ponder() {
        const double allowed =
            std::clamp(1.0 * ponder_ms_ * (pieces_ + 1) - cpu_ms_.value_or(0), ponder_ms_ / 2.0, ponder_ms_ * 1.5);
        const Millis start = steady_now();
        const auto left = [&] {
            const auto passed = static_cast<double>(steady_now() - start);
            const auto used = cpu_used();
            if (!used)
                return ponder_ms_ - passed;
            return std::min(allowed - (*used - cpu_ms_.value_or(0)), ponder_slack * ponder_ms_ - passed);
        };
        for (double ms = left(); ms > 0; ms = left()) {
            wait_for(remote_.child().output(), steady_now() + std::lround(std::ceil(ms)));
            remote_.pump();
        }
    }

    void place(Game& game, Move move) {
        if (move.hold)
            game.apply(Action::Hold);
        game.place(move.placement);
        last_move_ = move.placement;
        pieces_ += 1;
        attack_ += attack_for(game.last_lock().clear);
    }

    char letter_;
    std::string command_;
    int ponder_ms_;
    tbp::Remote remote_;
    std::optional<Placement> last_move_;
    int pieces_ = 0;
    int attack_ = 0;
    std::optional<double> cpu_at_start_;
    std::optional<double> cpu_ms_;
};

class Match {
public:
    Match(const std::string& a, const std::string& b, const ArenaOptions& options)
        : options_(options), bots_{{{'A', a, options.ponder_ms[0], options.timeout},
                                    {'B', b, options.ponder_ms[1], options.timeout}}} {}

    // False after a forfeit.
    bool play() {
        try {
            for (mover_ = 0; mover_ < 2; ++mover_)
                bots_[mover_].greet();
            for (int game = 0; game < options_.games; ++game) {
                const std::string ending = play_game(options_.seed + game / 2, game % 2);
                fmt::print(stderr, "game {} of {}: {}; A {}, B {}\n", game + 1, options_.games, ending, wins_[0],
                           wins_[1]);
            }
            return true;
        } catch (const tbp::Forfeit& forfeit) {
            ++wins_[1 - mover_];
            fmt::print("{} forfeits: it {}\n", bots_[mover_].title(), forfeit.what());
            return false;
        }
    }

    void print_results() const {
        for (const int side : {0, 1})
            fmt::print("{}: {} wins, {}\n", bots_[side].title(), wins_[side], bots_[side].totals());
        const int decided = wins_[0] + wins_[1];
        const Interval interval = win_interval(wins_[0], wins_[1]);
        if (decided > 0)
            fmt::print("A won {:.1f}% of {} decided games (95% interval {:.1f}% to {:.1f}%)\n",
                       100.0 * wins_[0] / decided, decided, 100 * interval.low, 100 * interval.high);
        if (draws_ > 0)
            fmt::print("{} drawn after {} pieces each\n", draws_, options_.most_pieces);
    }

private:
    // Returns how it ended.
    std::string play_game(std::uint64_t seed, int first) {
        std::array games{Game(Setup{.seed = seed}), Game(Setup{.seed = seed})};
        for (int turn = 0; turn < 2 * options_.most_pieces; ++turn) {
            mover_ = (first + turn) % 2;
            Game& game = games[mover_];
            bots_[mover_].take_turn(game);
            if (game.over()) {
                ++wins_[1 - mover_];
                return fmt::format("{} {} after {} pieces", "AB"[mover_],
                                   game.outcome() == Outcome::Resigned ? "gave up" : "topped out", game.stats().pieces);
            }
            if (const int sent = game.last_lock().sent; sent > 0)
                games[1 - mover_].apply(Input{Action::Garbage, static_cast<std::uint16_t>(sent)});
        }
        ++draws_;
        return "drawn";
    }

    ArenaOptions options_;
    std::array<Contestant, 2> bots_;
    int mover_ = 0;
    std::array<int, 2> wins_{};
    int draws_ = 0;
};

} // namespace

bool run_arena(const std::string& command_a, const std::string& command_b, const ArenaOptions& options) {
    catch_signals();
    Match match(command_a, command_b, options);
    const bool finished = match.play();
    match.print_results();
    return finished;
}

Interval win_interval(int wins, int losses) {
    constexpr double z = 1.96;
    const double games = wins + losses;
    if (games == 0)
        return {};
    const double centre = wins + z * z / 2;
    const double spread = z * std::sqrt(1.0 * wins * losses / games + z * z / 4);
    return {std::max(0.0, centre - spread) / (games + z * z), std::min(1.0, (centre + spread) / (games + z * z))};
}

} // namespace wallkick
