#include "wallkick/bot/cpu.hpp"

#include "wallkick/bot/hands.hpp"
#include "wallkick/bot/search.hpp"

namespace wallkick {
namespace {

struct Level {
    Tick piece_time = 0;
    Effort effort;
};

// Each is a quarter faster than the one before, and sees further or errs less.
constexpr std::array<Level, cpu_levels> levels{{
    {2700, {.depth = 1, .width = 1, .error = 45}},
    {2130, {.depth = 1, .width = 1, .error = 23}},
    {1680, {.depth = 1, .width = 1, .error = 12}},
    {1330, {.depth = 1, .width = 1, .error = 6}},
    {1050, {.depth = 1, .width = 1, .error = 3}},
    {830, {.depth = 2, .width = 3, .error = 3}},
    {660, {.depth = 2, .width = 4, .error = 1.5}},
    {520, {.depth = 3, .width = 6, .error = 1}},
    {420, {.depth = 5, .width = 16, .error = 0.25}},
    {330, {.depth = full_depth, .width = 250}},
}};

// From this level of gravity on, a high stack is in the way of the pieces.
constexpr int steep_level = 11;

class Cpu final : public Driver {
public:
    Cpu(Level level, std::uint64_t seed) : hands_(level.piece_time), search_(level.effort, seed) {}

    std::optional<Action> poll(const Game& game) override {
        if (!game.piece())
            return std::nullopt;
        notice(game);
        if (game.now() < hands_.due(game))
            return std::nullopt;
        if (hands_.aiming())
            return hands_.press(game);
        think(game);
        return std::nullopt;
    }

    Tick next_poll(const Game& game) const override { return hands_.due(game); }

    void reset() override {
        hands_.reset();
        attacked_at_ = 0;
    }

private:
    // A new piece or a new attack voids the plan.
    void notice(const Game& game) {
        if (hands_.notice(game) || game.incoming() != incoming_) {
            hands_.aim(std::nullopt);
            thinking_ = false;
        }
        incoming_ = game.incoming();
        if (incoming_ > 0)
            attacked_at_ = game.stats().pieces;
    }

    void think(const Game& game) {
        if (!thinking_) {
            Situation situation = situation_of(game);
            situation.calm = game.stats().pieces - attacked_at_ >= pieces_until_calm &&
                             game.stats().level < steep_level && game.rules().gravity != Gravity::Instant;
            search_.start(situation, hands_.moves_in_reach(game));
            thinking_ = true;
        } else if (!search_.run_slice()) {
            hands_.aim(search_.best()->placement);
            thinking_ = false;
        }
    }

    Hands hands_;
    Search search_;
    bool thinking_ = false;
    int incoming_ = 0;
    int attacked_at_ = 0; // in pieces
};

} // namespace

std::unique_ptr<Driver> make_cpu(int level, std::uint64_t seed) {
    return std::make_unique<Cpu>(levels.at(level - 1), seed);
}

} // namespace wallkick
